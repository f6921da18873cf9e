#include "src/app/chat/chat.h"
#include "src/app/roster/roster.h"
#include "tests/app/rig.h"

static void note_signal(GString *story)
{
    Roster *roster = g_dataset_get_data(story, "roster");
    g_string_append_printf(story, "%s ",
                           g_signal_name(g_signal_get_invocation_hint(roster)->signal_id));
}

static void test_signals_come_in_order(void)
{
    static const char *const signals[] = {"tally-wanted", "joined",  "arrived",
                                          "status",       "leaving", "left"};
    g_autoptr(GString) story = g_string_new(NULL);
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Seat) bo = seat_new("Bo");
    g_dataset_set_data(story, "roster", ada->app->roster);
    for (gsize i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_connect_swapped(ada->app->roster, signals[i], G_CALLBACK(note_signal), story);

    rig_meet(ada, bo);
    g_assert_true(roster_set_do_not_disturb(bo->app->roster, TRUE, NULL));
    rig_until(roster_player(ada->app->roster, &bo->key)->status == STATUS_DND);
    rig_cut(bo);
    rig_until(!roster_player(ada->app->roster, &bo->key));
    g_assert_cmpstr(story->str, ==, "tally-wanted joined arrived status status leaving left ");
    g_dataset_destroy(story);
}

static void test_a_private_game_shows_only_that_we_play(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Seat) bo = seat_new("Bo");
    rig_meet(ada, bo);
    const Player *seen = roster_player(bo->app->roster, &ada->key);
    Terms terms = terms_default(game_at(0));
    roster_set_table(ada->app->roster, &terms);
    rig_until(seen->status == STATUS_WAITING);

    Activity activity = {terms.game, .is_private = TRUE, .opponent_name = "Cy"};
    roster_set_activity(ada->app->roster, &activity);
    rig_until(seen->status == STATUS_PLAYING);
    g_assert_null(seen->opponent_name);

    activity.is_private = FALSE;
    roster_set_activity(ada->app->roster, &activity);
    rig_until(seen->playing == terms.game);
    g_assert_cmpstr(seen->opponent_name, ==, "Cy");
}

static void test_a_conversation_follows_its_players_name(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Seat) bo = seat_new("Bo");
    Chat *chat = ada->app->chat;
    rig_meet(ada, bo);
    g_assert_null(chat_conversation(chat, SCOPE_PRIVATE, &bo->key));
    g_assert_cmpuint(chat_private_conversations(chat)->len, ==, 0);

    const Conversation *conversation = chat_open_conversation(chat, &bo->key);
    g_assert_true(roster_set_name(bo->app->roster, "Ada", NULL));
    rig_until(g_str_has_prefix(conversation->label, "Ada#"));
    g_assert_true(g_str_has_prefix(roster_self(ada->app->roster)->label, "Ada#"));
}

static void test_a_private_line_waits_for_its_reader(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Seat) bo = seat_new("Bo");
    g_assert_false(chat_may_say(ada->app->chat, SCOPE_PRIVATE, &bo->key, NULL));
    rig_meet(ada, bo);
    rig_cut(bo);
    rig_until(!roster_player(ada->app->roster, &bo->key) &&
              !roster_player(bo->app->roster, &ada->key));
    g_assert_true(chat_say(ada->app->chat, SCOPE_PRIVATE, &bo->key, "Still there?", NULL));

    rig_meet(ada, bo);
    rig_until(chat_conversation(bo->app->chat, SCOPE_PRIVATE, &ada->key));
    const Conversation *conversation = chat_conversation(bo->app->chat, SCOPE_PRIVATE, &ada->key);
    g_assert_cmpuint(conversation->lines->len, ==, 1);
    g_assert_cmpuint(conversation->unread, ==, 1);
}

static void test_a_blocked_player_is_dropped_until_unblocked(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Seat) bo = seat_new("Bo");
    rig_meet(ada, bo);
    g_assert_true(roster_block(ada->app->roster, &bo->key, NULL));
    rig_until(!roster_player(ada->app->roster, &bo->key) &&
              !roster_player(bo->app->roster, &ada->key));
    g_assert_false(chat_may_say(ada->app->chat, SCOPE_PRIVATE, &bo->key, NULL));

    g_assert_true(roster_unblock(ada->app->roster, &bo->key, NULL));
    rig_meet(ada, bo);
    g_assert_cmpuint(roster_blocked(ada->app->roster)->len, ==, 0);
}

int main(int argc, char **argv)
{
    rig_init(&argc, &argv);
    g_test_add_func("/roster/signals", test_signals_come_in_order);
    g_test_add_func("/roster/private-game", test_a_private_game_shows_only_that_we_play);
    g_test_add_func("/roster/blocking", test_a_blocked_player_is_dropped_until_unblocked);
    g_test_add_func("/chat/follows-name", test_a_conversation_follows_its_players_name);
    g_test_add_func("/chat/waits", test_a_private_line_waits_for_its_reader);
    return g_test_run();
}
