#include "src/view/network/network.h"
#include "tests/app/rig.h"

static void test_the_status_counts_players(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Seat) bo = seat_new("Bo");
    g_autoptr(Pool) pool = pool_new(ada->app, AUDIENCE_OWNER);
    g_assert_true(g_str_has_suffix(network_status(pool).summary, "nobody nearby yet"));
    rig_meet(ada, bo);
    g_autoptr(json_t) json = network_status_json(network_status(pool));
    g_assert_true(g_str_has_suffix(json_get_text(json, "summary"), "1 player nearby"));
    g_assert_cmpstr(network_view(pool)->links, ==, "1");
    rig_type(ada, "/network");
    g_assert_nonnull(strstr(ada->said->str, ", 1 link\n"));
}

static void test_only_the_owner_sees_the_passphrase(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Pool) pool = pool_new(ada->app, AUDIENCE_OWNER);
    g_autoptr(Pool) guest = pool_new(ada->app, AUDIENCE_GUESTS);
    rig_type(ada, "/room join red fox nine");
    g_autoptr(json_t) json = network_view_json(network_view(pool));
    g_assert_true(json_get_flag(json, "in_room"));
    g_assert_cmpstr(json_get_text(json, "passphrase"), ==, "red fox nine");
    g_assert_null(network_view(guest)->passphrase);

    rig_refused(ada, "/room elsewhere", "[join PASSPHRASE|new|leave]");
    rig_type(ada, "/room leave");
    g_assert_false(network_view(pool)->in_room);
}

static void test_subnets_are_shown_and_cleared(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Pool) pool = pool_new(ada->app, AUDIENCE_OWNER);
    rig_type(ada, "/subnets 10.88.0.0/16");
    g_assert_cmpstr(network_view(pool)->subnets, ==, "10.88.0.0/16");
    rig_type(ada, "/subnets none");
    g_assert_cmpstr(network_view(pool)->subnets, ==, "");
    rig_refused(ada, "/admit", "Nobody is waiting");
}

int main(int argc, char **argv)
{
    rig_init(&argc, &argv);
    g_test_add_func("/network/status", test_the_status_counts_players);
    g_test_add_func("/network/passphrase", test_only_the_owner_sees_the_passphrase);
    g_test_add_func("/network/subnets", test_subnets_are_shown_and_cleared);
    return g_test_run();
}
