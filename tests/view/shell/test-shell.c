#include "src/view/preferences/help.h"
#include "src/view/preferences/preferences.h"
#include "src/view/shell/cues.h"
#include "src/view/shell/leave.h"
#include "src/view/shell/shell.h"
#include "src/view/shell/toast.h"
#include "tests/app/rig.h"

#include <string.h>

/* Ada and Bo, who have met. Ada's cues are kept, a line each. */
typedef struct {
    Seat *ada, *bo;
    Pool *pool;
    CueHistory history;
    GString *cues;
} Fixture;

static void note(Fixture *fixture, const char *kind, const char *text)
{
    if (text)
        g_string_append_printf(fixture->cues, "%s: %s\n", kind, text);
}

static void note_cue(Fixture *fixture, const Cue *cue)
{
    note(fixture, "sound", cue->sound);
    note(fixture, "notify", cue->summary);
    note(fixture, "body", cue->body);
    note(fixture, "news", cue->news);
    for (int i = 0; i < MOST_SPOKEN; i++)
        note(fixture, "say", cue->spoken[i]);
}

static void on_event(Fixture *fixture, const Event *event)
{
    note_cue(fixture, cue_for_event(fixture->pool, &fixture->history, event));
}

static void on_changed(Fixture *fixture)
{
    note_cue(fixture, cue_for_turn(fixture->pool, &fixture->history));
}

static void set_up(Fixture *fixture, gconstpointer unused)
{
    *fixture = (Fixture){seat_new("Ada"), seat_new("Bo"), .cues = g_string_new(NULL)};
    App *app = fixture->ada->app;
    fixture->pool = pool_new(app, AUDIENCE_OWNER);
    rig_meet(fixture->ada, fixture->bo);
    g_signal_connect_swapped(app, "event", G_CALLBACK(on_event), fixture);
    g_signal_connect_swapped(app, "changed", G_CALLBACK(on_changed), fixture);
}

static void tear_down(Fixture *fixture, gconstpointer unused)
{
    g_signal_handlers_disconnect_by_data(fixture->ada->app, fixture);
    pool_free(fixture->pool);
    seat_free(fixture->ada);
    seat_free(fixture->bo);
    g_string_free(fixture->cues, TRUE);
}

/* Ada is Black. */
static void start(Fixture *fixture, const char *options)
{
    rig_type(fixture->bo,
             pool_printf(fixture->pool, "/challenge Ada reversi colour=white %s", options));
    rig_type(fixture->ada, "/accept");
}

static const char *cues_after(Fixture *fixture, Seat *seat, const char *line)
{
    g_string_truncate(fixture->cues, 0);
    rig_type(seat, line);
    return fixture->cues->str;
}

static void press(Fixture *fixture, const Request *request)
{
    g_autoptr(GError) error = NULL;
    command_run(fixture->ada->app, AUDIENCE_OWNER, request, NULL, &error);
    g_assert_no_error(error);
    rig_settle();
}

static void assert_json(json_t *json, const char *key, const char *wanted)
{
    g_assert_cmpstr(json_string_value(json_object_get(json, key)), ==, wanted);
    json_decref(json);
}

static void test_title_and_accent_follow_the_game(Fixture *fixture, gconstpointer unused)
{
    const ShellView *view = shell_view(fixture->pool);
    g_assert_cmpstr(view->spoken, ==, "Profile: Ada, a visitor");
    g_assert_cmpint(view->accent, ==, COLOUR_NONE);
    start(fixture, "");
    assert_json(shell_json(shell_view(fixture->pool)), "title", "Your turn – Parlour");
    rig_type(fixture->ada, "/move d3");
    view = shell_view(fixture->pool);
    g_assert_cmpstr(view->title, ==, "Parlour");
    g_assert_cmpint(view->accent, ==, COLOUR_BLACK);

    rig_type(fixture->bo, "/resign");
    view = shell_view(fixture->pool);
    g_assert_cmpint(view->accent, ==, COLOUR_NONE);
    g_assert_cmpint(view->accent_at_board, ==, COLOUR_BLACK);
    g_assert_cmpstr(view->page_after, ==, "lobby");
}

static void test_a_move_is_told_and_then_whose_turn(Fixture *fixture, gconstpointer unused)
{
    start(fixture, "");
    rig_type(fixture->ada, "/move d3");
    g_assert_cmpstr(cues_after(fixture, fixture->bo, "/move c3"), ==,
                    "sound: audio-volume-change\n"
                    "say: Bo plays c3.\n"
                    "say: 1 disc flips: d4.\n"
                    "notify: Your turn\n"
                    "body: Reversi with Bo\n"
                    "say: Your turn\n");
    rig_type(fixture->ada, "/sound off");
    g_assert_null(strstr(cues_after(fixture, fixture->ada, "/move c4"), "sound:"));
    g_assert_null(cue_for_bump(fixture->pool)->sound);
}

static void test_only_private_chat_calls_for_attention(Fixture *fixture, gconstpointer unused)
{
    g_assert_cmpstr(cues_after(fixture, fixture->bo, "Hello"), ==, "say: Bo: Hello\n");
    g_assert_cmpstr(cues_after(fixture, fixture->bo, "/msg Ada Psst"), ==,
                    "sound: message\nnotify: Bo\nbody: Psst\nsay: Bo: Psst\n");
    g_assert_cmpstr(cues_after(fixture, fixture->ada, "Hi"), ==, "");
    start(fixture, "");
    g_assert_cmpstr(cues_after(fixture, fixture->bo, "To all"), ==, "");
}

static void test_a_result_is_spoken_once(Fixture *fixture, gconstpointer unused)
{
    start(fixture, "");
    g_auto(GStrv) parts = g_strsplit(cues_after(fixture, fixture->bo, "/resign"), "resigned", -1);
    g_assert_cmpuint(g_strv_length(parts), ==, 2);
}

static void test_leaving_asks_only_in_a_game(Fixture *fixture, gconstpointer unused)
{
    assert_json(leave_json(leave_view(fixture->pool, FALSE)), "state", "at-once");
    start(fixture, "");
    const LeaveView *view = leave_view(fixture->pool, FALSE);
    assert_json(leave_json(view), "usual", "leave");
    g_assert_cmpstr(view->answers[LEAVE_ANYWAY].label, ==, "_Finish Later");
    g_assert_null(view->answers[LEAVE_ADJOURN].label);
    press(fixture, &view->answers[LEAVE_RESIGN].request);
    g_assert_cmpint(leave_view(fixture->pool, FALSE)->state, ==, LEAVE_AT_ONCE);
    g_assert_cmpint(leave_view(fixture->pool, TRUE)->state, ==, LEAVE_NOT_NOW);
}

static void test_leaving_a_timed_game_waits_for_consent(Fixture *fixture, gconstpointer unused)
{
    start(fixture, "clock=5+0");
    rig_type(fixture->ada, "/move d3");
    rig_type(fixture->bo, "/move c3");
    const LeaveView *view = leave_view(fixture->pool, FALSE);
    g_assert_cmpint(view->usual, ==, LEAVE_ADJOURN);
    press(fixture, &view->answers[LEAVE_ADJOURN].request);
    g_assert_nonnull(strstr(leave_view(fixture->pool, TRUE)->detail, "when your opponent agrees"));
    rig_type(fixture->bo, "/adjourn");
    g_assert_cmpint(leave_view(fixture->pool, TRUE)->state, ==, LEAVE_AT_ONCE);
}

static void test_the_last_problems_stand(Fixture *fixture, gconstpointer unused)
{
    g_autoptr(Problems) problems = problems_new();
    problems_add(problems, TOAST_FAILURE, "first");
    problems_add(problems, TOAST_FAILURE, "second");
    problems_add(problems, TOAST_WARNING, "third");
    problems_add(problems, TOAST_FAILURE, "first");
    problems_add(problems, TOAST_WARNING, "fourth");
    Cards cards = problems_cards(fixture->pool, problems);
    g_assert_cmpuint(cards.count, ==, 3);
    g_assert_cmpstr(cards.at[0].title, ==, "third");

    start(fixture, "");
    cards = problems_cards(fixture->pool, problems);
    g_assert_cmpuint(cards.count, ==, 1);
    problems_dismiss(problems, cards.at[0].buttons[0].request.arguments[0]);
    g_assert_cmpuint(problems_cards(fixture->pool, problems).count, ==, 0);
}

static void test_each_preference_sends_its_command(Fixture *fixture, gconstpointer unused)
{
    rig_type(fixture->ada, "/block Bo");
    const PreferencesView *before = preferences_view(fixture->pool);
    g_assert_cmpuint(before->blocked.count, ==, 1);
    press(fixture, &before->dots.flip);
    press(fixture, &before->sound.flip);
    press(fixture, &before->do_not_disturb.flip);
    press(fixture, &before->chat_modes[1].request);
    press(fixture, &before->blocked.at[0].buttons[0].request);

    const PreferencesView *after = preferences_view(fixture->pool);
    g_assert_false(after->dots.on || after->sound.on || !after->do_not_disturb.on);
    g_assert_cmpint(after->chat_mode, ==, 1);
    g_assert_cmpuint(after->blocked.count, ==, 0);
    assert_json(preferences_json(after), "name", "Ada");
}

static void test_help_covers_every_game(void)
{
    g_autoptr(Pool) pool = pool_new(NULL, AUDIENCE_OWNER);
    assert_json(help_json(help_view_at(pool, 0)), "title", "Getting Started");
    gsize games = 0;
    const HelpView *view;
    for (gsize i = 0; (view = help_view_at(pool, i)); i++) {
        g_assert_cmpuint(view->block_count, >, 0);
        games += game_at(games) && g_str_equal(view->topic, game_at(games)->title);
    }
    g_assert_null(game_at(games));
}

#define ADD(path, test) g_test_add(path, Fixture, NULL, set_up, test, tear_down)

int main(int argc, char **argv)
{
    rig_init(&argc, &argv);
    ADD("/shell/title-and-accent-follow-the-game", test_title_and_accent_follow_the_game);
    ADD("/cues/a-move-is-told-and-then-whose-turn", test_a_move_is_told_and_then_whose_turn);
    ADD("/cues/only-private-chat-calls-for-attention", test_only_private_chat_calls_for_attention);
    ADD("/cues/a-result-is-spoken-once", test_a_result_is_spoken_once);
    ADD("/leave/asks-only-in-a-game", test_leaving_asks_only_in_a_game);
    ADD("/leave/a-timed-game-waits-for-consent", test_leaving_a_timed_game_waits_for_consent);
    ADD("/toasts/the-last-problems-stand", test_the_last_problems_stand);
    ADD("/preferences/each-sends-its-command", test_each_preference_sends_its_command);
    g_test_add_func("/help/covers-every-game", test_help_covers_every_game);
    return g_test_run();
}
