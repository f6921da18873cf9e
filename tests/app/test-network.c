#include "src/app/roster/roster.h"
#include "src/view/network/report.h"
#include "tests/app/rig.h"

static void count_message(gpointer data, const Key *from, const json_t *message)
{
    (*(int *)data)++;
}

static void send_type(const Seat *from, const Seat *to, const char *type)
{
    network_send(from->app->network, &to->key, json_pack("{ss}", "type", type));
    rig_settle();
}

static void test_a_message_reaches_its_row_once_the_sender_is_known(void)
{
    static const MessageType usual = {"usual", count_message};
    static const MessageType early = {"early", count_message, .flags = MESSAGE_EVEN_EARLY};
    int usual_count = 0, early_count = 0;
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Seat) bo = seat_new("Bo");
    network_register(bo->app->network, &usual, 1, &usual_count);
    network_register(bo->app->network, &early, 1, &early_count);
    rig_meet(ada, bo);

    send_type(ada, bo, "usual");
    send_type(ada, bo, "from-a-later-release");
    g_assert_cmpint(usual_count, ==, 1);
    g_assert_cmpint(early_count, ==, 0);

    network_set_present(bo->app->network, &ada->key, FALSE);
    send_type(ada, bo, "usual");
    send_type(ada, bo, "early");
    g_assert_cmpint(usual_count, ==, 1);
    g_assert_cmpint(early_count, ==, 1);
}

static void test_a_game_keeps_us_in_the_room(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Seat) bo = seat_new("Bo");
    rig_meet(ada, bo);
    rig_type(ada, "/challenge Bo reversi");
    rig_type(bo, "/accept");
    rig_until(roster_self(ada->app->roster)->status == STATUS_PLAYING);

    g_autoptr(NetworkReport) report = network_report(ada->app->network);
    g_assert_true(g_str_has_prefix(report->summary, "Direct link to Bo"));
    g_autoptr(GError) error = NULL;
    g_assert_false(network_set_room(ada->app->network, "four long words here", &error));
    g_assert_nonnull(strstr(error->message, "busy with a game"));
    g_assert_false(network_in_room(ada->app->network));
    g_assert_false(roster_may_block(ada->app->roster, &bo->key, NULL));
}

static void test_changing_room_ends_the_links(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Seat) bo = seat_new("Bo");
    rig_meet(ada, bo);
    g_assert_true(network_set_room(ada->app->network, "four long words here", NULL));
    g_assert_cmpuint(roster_players(ada->app->roster)->len, ==, 0);
    rig_until(roster_players(bo->app->roster)->len == 0);
    g_assert_cmpstr(network_passphrase(ada->app->network), ==, "four long words here");
}

static void test_a_setting_is_checked_by_its_row(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    Settings *settings = ada->app->settings;
    g_assert_cmpint(settings_choice(settings, SETTING_CHAT), ==, CHAT_ALL);
    g_assert_true(settings_sound(settings));

    g_assert_true(settings_set(settings, SETTING_CHAT, "Games", NULL));
    g_autoptr(GError) error = NULL;
    g_assert_false(settings_set(settings, SETTING_CHAT, "loud", &error));
    g_assert_cmpstr(error->message, ==, "“chat” is all, games or off.");
    g_autofree char *kept = settings_own_text(settings, SETTING_CHAT);
    g_assert_cmpstr(kept, ==, "games");
    g_assert_false(settings_set(settings, SETTING_SUBNETS, "10.0.0.0/99", NULL));
}

int main(int argc, char **argv)
{
    rig_init(&argc, &argv);
    g_test_add_func("/network/registry", test_a_message_reaches_its_row_once_the_sender_is_known);
    g_test_add_func("/network/game-keeps-room", test_a_game_keeps_us_in_the_room);
    g_test_add_func("/network/changing-room", test_changing_room_ends_the_links);
    g_test_add_func("/settings/checked", test_a_setting_is_checked_by_its_row);
    return g_test_run();
}
