/* A guest's screen, used as the page uses it: by the buttons in its snapshots. */
#include "src/app/games/games.h"
#include "src/app/tournaments/tournaments.h"
#include "src/command/request-json.h"
#include "src/view/guest/screen.h"
#include "tests/app/rig.h"

#include <stdlib.h>
#include <string.h>

/* Zoë has the screen, and Bo a program of his own. */
typedef struct {
    Seat *zoe, *bo;
    GuestScreen *screen;
    json_t *snapshot, *cue;
} Club;

static void on_event(Club *club, const Event *event)
{
    json_t *cue = guest_screen_event(club->screen, event);
    if (cue) {
        json_decref(club->cue);
        club->cue = cue;
    }
}

static void open_club(Club *club, gconstpointer unused)
{
    *club = (Club){seat_new("Zoë"), seat_new("Bo")};
    club->screen = guest_screen_new(club->zoe->app);
    g_signal_connect_swapped(club->zoe->app, "event", G_CALLBACK(on_event), club);
    rig_meet(club->zoe, club->bo);
}

static void close_club(Club *club, gconstpointer unused)
{
    g_signal_handlers_disconnect_by_data(club->zoe->app, club);
    guest_screen_free(club->screen);
    json_decref(club->snapshot);
    json_decref(club->cue);
    seat_free(club->zoe);
    seat_free(club->bo);
}

/* What a new snapshot has at a path such as "lobby.players.0". It lasts until the next call. */
static const json_t *at(Club *club, const char *path)
{
    Milliseconds lifetime;
    rig_settle();
    json_decref(club->snapshot);
    const json_t *json = club->snapshot = guest_screen_json(club->screen, &lifetime);
    g_auto(GStrv) steps = g_strsplit(path, ".", -1);
    for (char **step = steps; *step; step++)
        json = json_is_array(json) ? json_array_get(json, strtoul(*step, NULL, 10))
                                   : json_object_get(json, *step);
    return json;
}

#define assert_text(club, path, text) g_assert_cmpstr(json_string_value(at(club, path)), ==, text)
#define assert_count(club, path, count) g_assert_cmpuint(json_array_size(at(club, path)), ==, count)

static gboolean try_local(Club *club, Request request, GError **error)
{
    g_autoptr(json_t) answer = guest_screen_request(club->screen, &request, error);
    return answer != NULL;
}

static void ask(Club *club, Request request)
{
    g_autoptr(GError) error = NULL;
    try_local(club, request, &error);
    g_assert_no_error(error);
}

/* `text`, unless it is NULL, is one more argument. */
static void press_with(Club *club, const char *path, const char *text)
{
    const json_t *button = at(club, path), *json = json_object_get(button, "request");
    g_autoptr(GError) error = NULL;
    Request request;
    g_assert_true(json_get_flag(button, "enabled") && request_from_json(json, &request, NULL));
    if (text)
        request.arguments[json_array_size(json_object_get(json, "arguments"))] = text;
    if (json_get_flag(button, "local"))
        try_local(club, request, &error);
    else
        command_run(club->zoe->app, AUDIENCE_GUESTS, &request, NULL, &error);
    g_assert_no_error(error);
    rig_settle();
}

static void press(Club *club, const char *path)
{
    press_with(club, path, NULL);
}

static void set(Club *club, const char *field, const char *value)
{
    ask(club, (Request){"terms.set", {field, value}});
}

static void start_game(Club *club)
{
    rig_type(club->bo, "/challenge Zoë reversi colour=white");
    press(club, "lobby.waiting.0.buttons.1");
    rig_until(games_is_playing(club->zoe->app->games) && games_is_playing(club->bo->app->games));
}

static void test_challenge_has_the_chosen_terms(Club *club, gconstpointer unused)
{
    press(club, "lobby.players.0.meet");
    assert_text(club, "terms.title", "Challenge Bo to…");
    g_assert_true(json_is_null(at(club, "terms.levels")));
    set(club, "game", "gomoku");
    set(club, "size", "19");
    set(club, "opening", "swap2");
    set(club, "colour", "1");
    set(club, "clock", "5");
    set(club, "minutes", "7");
    set(club, "seconds", "4");
    assert_text(club, "terms.summary", "Gomoku 19×19 · Swap2 · 7+4");
    press(club, "terms.start");
    assert_text(club, "frame.sheet", NULL);
    assert_text(club, "lobby.waiting.0.title", "Waiting for Bo to answer");
    g_assert_nonnull(strstr(club->bo->said->str, "Gomoku 19×19 · Swap2 · 7+4"));

    rig_type(club->bo, "/accept");
    rig_until(games_is_playing(club->zoe->app->games));
    assert_text(club, "frame.page", "play");
    assert_text(club, "frame.accent", "white");
    g_assert_true(json_is_null(at(club, "lobby")));
}

static void test_form_begins_as_it_was_left(Club *club, gconstpointer unused)
{
    press(club, "lobby.starters.0");
    set(club, "game", "gomoku");
    set(club, "size", "19");
    set(club, "clock", "3");
    press(club, "terms.start");
    assert_text(club, "lobby.waiting.0.title", "Your table is open for anyone to join");
    press(club, "lobby.waiting.0.buttons.0");

    press(club, "lobby.players.0.meet");
    set(club, "game", "reversi");
    assert_text(club, "terms.summary", "Reversi · 5+3");
    set(club, "game", "gomoku");
    assert_text(club, "terms.summary", "Gomoku 19×19 · 5+3");
}

static void test_computer_has_six_levels(Club *club, gconstpointer unused)
{
    press(club, "lobby.starters.1");
    assert_count(club, "terms.levels.options", 6);
    g_assert_false(try_local(club, (Request){"terms.set", {"level", "7"}}, NULL));
    set(club, "level", "2");
    press(club, "terms.start");
    assert_text(club, "frame.page", "play");
    g_assert_cmpstr(session_computer(games_session(club->zoe->app->games)), ==, "level:2");
}

static void test_challenge_shows_everywhere(Club *club, gconstpointer unused)
{
    rig_type(club->bo, "/challenge Zoë reversi");
    assert_text(club, "lobby.waiting.0.title", "Bo challenges you");
    assert_count(club, "frame.notices", 0);
    const Request places[] = {{"rules"},           {"profile"},        {"page", {"play"}},
                              {"page", {"games"}}, {"page", {"chat"}}, {"page", {"tournament"}}};
    for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
        ask(club, places[i]);
        assert_text(club, "frame.notices.0.title", "Bo challenges you");
    }
}

static void test_chat_tab_opens_what_is_unread(Club *club, gconstpointer unused)
{
    rig_type(club->bo, "/msg Zoë psst");
    g_assert_cmpstr(json_get_text(club->cue, "chat"), ==, "Bo: psst");
    assert_text(club, "frame.tabs.4.call", "Chat, unread");
    assert_count(club, "chat.lines", 0);
    ask(club, (Request){"page", {"chat"}});
    assert_text(club, "chat.lines.0.text", "psst");
    press_with(club, "chat.send", "/room");
    assert_text(club, "chat.lines.1.text", "/room");
    press(club, "chat.close");
    assert_count(club, "chat.tabs", 1);
    assert_text(club, "chat.send.request.command", "lobby");
}

static void test_game_brings_its_chat(Club *club, gconstpointer unused)
{
    start_game(club);
    assert_text(club, "chat.send.request.command", "say");
    ask(club, (Request){"page", {"chat"}});
    assert_text(club, "chat.send.request.command", "say");
    assert_text(club, "frame.tabs.1.call", "Play · Your turn");
    ask(club, (Request){"page", {"lobby"}});
    assert_text(club, "chat.send.request.command", "lobby");
}

static void test_half_typed_line_keeps_its_chat(Club *club, gconstpointer unused)
{
    ask(club, (Request){"chat.hold", {"on"}});
    start_game(club);
    assert_text(club, "chat.send.request.command", "lobby");
}

static void test_long_chat_is_sent_in_part(Club *club, gconstpointer unused)
{
    g_autofree char *line = g_strnfill(1000, 'x');
    for (int i = 0; i < 8; i++)
        press_with(club, "chat.send", line);
    assert_count(club, "chat.lines", 7);
    press(club, "chat.more");
    assert_count(club, "chat.lines", 8);
    g_assert_true(json_is_null(at(club, "chat.more")));
}

static void test_mute_and_block(Club *club, gconstpointer unused)
{
    press(club, "lobby.players.0.details");
    g_autofree char *sheet = json_write(at(club, "player"), 0);
    g_assert_null(strstr(sheet, "127.0.0.1"));
    press(club, "player.mute.flip");
    g_assert_true(json_is_true(at(club, "player.mute.on")));
    rig_type(club->bo, "hello");
    assert_count(club, "chat.lines", 0);

    press(club, "player.block");
    assert_text(club, "frame.sheet", NULL);
    assert_count(club, "lobby.players", 0);
    ask(club, (Request){"profile"});
    assert_text(club, "profile.blocked.0.name", "Bo");
    press(club, "profile.blocked.0.buttons.0");
    assert_count(club, "profile.blocked", 0);
}

static void test_tournament(Club *club, gconstpointer unused)
{
    ask(club, (Request){"page", {"tournament"}});
    assert_text(club, "tournament.none.title", "No Tournament Yet");
    ask(club, (Request){"page", {"lobby"}});
    rig_until(network_key_is_settled(club->bo->app->network));
    rig_type(club->bo, "/tournament create Cup reversi format=swiss");
    rig_type(club->bo, "/tournament join");
    rig_until(at(club, "lobby.waiting.0"));
    press(club, "lobby.waiting.0.buttons.1");
    rig_until(at(club, "tournament.table.rows.1"));
    assert_text(club, "tournament.advice.title",
                "You are in. Your first game will start by itself.");

    rig_type(club->bo, "/tournament start");
    press(club, "tournament.tabs.1.show");
    rig_until(at(club, "tournament.table.rows.0"));
    g_assert_true(json_is_true(at(club, "tournament.table.rows.0.own")));
    g_assert_nonnull(strstr(json_get_text(club->cue, "news"), "Bo"));
    press(club, "tournament.leave");
    assert_text(club, "tournament.advice.title", "Leave this tournament?");
    press(club, "tournament.advice.buttons.1");
    rig_until(!tournaments_entered(club->zoe->app->tournaments));
}

static void test_rules_of_each_game(Club *club, gconstpointer unused)
{
    press(club, "lobby.starters.2");
    assert_text(club, "rules.help.title", "How to Play Reversi");
    press(club, "rules.games.3.show");
    assert_text(club, "rules.help.title", "How to Play Renju");
    ask(club, (Request){"close"});
    g_assert_true(json_is_null(at(club, "rules")));
}

static void test_nonsense_changes_nothing(Club *club, gconstpointer unused)
{
    const Request requests[] = {
        {"engine", {"add"}},
        {"page", {"network"}},
        {"player", {"Bo"}},
        {"rules", {"chess"}},
        {"terms.start"},
        {"terms.set", {"size", "9"}},
        {"terms.open", {"local"}},
        {"chat.show", {"lobby"}},
        {"chat.write", {"#"}},
        {"tournament.open", {""}},
        {"tournament.join", {"0"}},
        {"tournament.table", {"wall"}},
    };
    g_autoptr(json_t) before = json_deep_copy(at(club, ""));
    for (gsize i = 0; i < G_N_ELEMENTS(requests); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(try_local(club, requests[i], &error));
        g_assert_nonnull(error);
        g_assert_true(json_equal(before, at(club, "")));
    }
}

static void add(const char *path, void (*test)(Club *, gconstpointer))
{
    g_test_add(path, Club, NULL, open_club, test, close_club);
}

int main(int argc, char **argv)
{
    rig_init(&argc, &argv);
    add("/screen/challenge-has-the-chosen-terms", test_challenge_has_the_chosen_terms);
    add("/screen/form-begins-as-it-was-left", test_form_begins_as_it_was_left);
    add("/screen/computer-has-six-levels", test_computer_has_six_levels);
    add("/screen/challenge-shows-everywhere", test_challenge_shows_everywhere);
    add("/screen/chat-tab-opens-what-is-unread", test_chat_tab_opens_what_is_unread);
    add("/screen/game-brings-its-chat", test_game_brings_its_chat);
    add("/screen/half-typed-line-keeps-its-chat", test_half_typed_line_keeps_its_chat);
    add("/screen/long-chat-is-sent-in-part", test_long_chat_is_sent_in_part);
    add("/screen/mute-and-block", test_mute_and_block);
    add("/screen/tournament", test_tournament);
    add("/screen/rules-of-each-game", test_rules_of_each_game);
    add("/screen/nonsense-changes-nothing", test_nonsense_changes_nothing);
    return g_test_run();
}
