/* The rules for guests, whose browser can fall silent while their program runs on. Black is one. */
#include "tests/match/breaks.h"

#include <sodium.h>

enum { MOST = 3, NOTICED = 8 * SECOND };

static void fall_silent(World *world, guint how_many)
{
    world_pass(world, NOTICED);
    node_set_browsers(world, BLACK, how_many, NOTICED);
}

static void come_back(World *world)
{
    node_set_browsers(world, BLACK, 0, 0);
}

static void test_a_silent_guests_clock_runs(World *world, gconstpointer data)
{
    fall_silent(world, 1);
    world_pass(world, 110 * SECOND);
    assert_clock(world, BLACK, BASE - 118 * SECOND);
    world_pass(world, 30 * SECOND);
    g_assert_false(party_of(world, WHITE)->together);
    come_back(world);
    assert_clock(world, BLACK, BASE - 148 * SECOND);
    play(world, BLACK, "a3");
}

static void test_a_silent_guests_flag_falls(World *world, gconstpointer data)
{
    fall_silent(world, 1);
    world_pass(world, BASE - NOTICED);
    assert_won(world, WHITE, ENDING_TIME);
}

static void test_a_guest_is_away_after_two_minutes(World *world, gconstpointer data)
{
    begin_again(world, "gomoku");
    fall_silent(world, 1);
    world_pass(world, GUEST_AWAY_MS - NOTICED + MINUTE - SECOND);
    g_assert_false(node_claim(world, WHITE));
    world_pass(world, SECOND);
    g_assert_true(node_claim(world, WHITE));
    assert_won(world, WHITE, ENDING_ABSENCE);
}

static void test_a_guest_is_away_only_on_their_own_turn(World *world, gconstpointer data)
{
    begin_again(world, "gomoku");
    play(world, BLACK, "a3");
    fall_silent(world, 1);
    world_pass(world, 10 * MINUTE);
    g_assert_true(world_is_calm(world));
    play(world, WHITE, "o3");
    world_pass(world, MINUTE - SECOND);
    g_assert_false(node_claim(world, WHITE));
    world_pass(world, SECOND);
    g_assert_true(node_claim(world, WHITE));
    assert_won(world, WHITE, ENDING_ABSENCE);
}

static void test_an_outage_costs_nothing(World *world, gconstpointer data)
{
    world_pass(world, 10 * SECOND);
    fall_silent(world, MOST);
    world_pass(world, 10 * MINUTE);
    g_assert_false(node_claim(world, WHITE));
    come_back(world);
    world_pass(world, SECOND);
    assert_clock(world, BLACK, BASE - 11 * SECOND);
}

static void test_an_outage_leaves_the_opponents_clock_running(World *world, gconstpointer data)
{
    play(world, BLACK, "a3");
    fall_silent(world, MOST);
    world_pass(world, 12 * SECOND);
    play(world, WHITE, "o3");
    world_pass(world, MINUTE);
    assert_clock(world, BLACK, BASE);
    assert_clock(world, WHITE, BASE - 20 * SECOND);
}

static void test_a_hosts_lost_network_costs_its_guests_nothing(World *world, gconstpointer data)
{
    world->nodes[BLACK].offline = TRUE;
    fall_silent(world, MOST);
    world_pass(world, 5 * MINUTE);
    g_assert_true(node_claim(world, WHITE));
    lift(world, &world->nodes[BLACK].offline);
    come_back(world);
    g_assert_false(match_has_ended(party_of(world, WHITE)->match));
    assert_clock(world, BLACK, BASE);
}

static void test_a_long_outage_is_left_to_the_organiser(World *world, gconstpointer data)
{
    fall_silent(world, MOST);
    world_pass(world, 100 * SECOND);
    assert_clock(world, BLACK, BASE);
    world_pass(world, 5 * MINUTE);
    g_assert_false(party_of(world, WHITE)->together);
    come_back(world);
    world_pass(world, SECOND);
    assert_clock(world, BLACK, BASE - SECOND);
}

static void test_an_outage_takes_most_at_one_moment(void)
{
    static const struct {
        guint count;
        Milliseconds silent_for[5];
        gboolean outage;
    } cases[] = {
        {1, {9000}, FALSE},
        {2, {9000, 1000}, TRUE},
        {3, {0, 9000, 9000}, FALSE},
        {4, {9000, 9000, 0, 0}, FALSE},
        {3, {20000, 5000, 35000}, TRUE},
        {3, {30000, 1000, 0}, FALSE},
        {3, {9000, 60000, 60000}, FALSE},
        {5, {9000, 9000, 60000, 90000, 0}, TRUE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        Browsers browsers = {0};
        browsers_update(&browsers, cases[i].silent_for, cases[i].count, 0, BASE);
        g_assert_cmpint(browsers.outage, ==, cases[i].outage);
    }
}

static void test_two_minutes_start_again_after_an_outage(void)
{
    enum { END = 10 * MINUTE };
    Browsers browsers = {0};
    browsers_update(&browsers, (Milliseconds[]){BASE, BASE, BASE}, 3, 0, END - SECOND);
    browsers_update(&browsers, (Milliseconds[]){BASE + SECOND, 0, 0}, 3, 0, END);
    g_assert_false(browsers_own_is_gone(&browsers, END + GUEST_AWAY_MS - 1));
    g_assert_true(browsers_own_is_gone(&browsers, END + GUEST_AWAY_MS));
}

static void test_each_browser_is_a_machine(void)
{
    const Browsers heard = {.heard = 1}, silent = {.silent = 1};
    Company company = {0};
    company_lose(&company, 2, TRUE, FALSE, MINUTE);
    company_follow_browsers(&company, &heard, &silent, TRUE, MINUTE + SECOND);
    g_assert_true(company.cut_off);
    company_follow_browsers(&company, &silent, &heard, TRUE, 2 * MINUTE);
    g_assert_false(company.cut_off);
    company_follow_browsers(&company, &heard, &silent, TRUE, 3 * MINUTE);
    g_assert_false(company.cut_off);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*test)(World *world, gconstpointer data);
    } tests[] = {
        {"/guests/a-silent-guests-clock-runs", test_a_silent_guests_clock_runs},
        {"/guests/a-silent-guests-flag-falls", test_a_silent_guests_flag_falls},
        {"/guests/a-guest-is-away-after-two-minutes", test_a_guest_is_away_after_two_minutes},
        {"/guests/a-guest-is-away-only-on-their-own-turn",
         test_a_guest_is_away_only_on_their_own_turn},
        {"/guests/an-outage-costs-nothing", test_an_outage_costs_nothing},
        {"/guests/an-outage-leaves-the-opponents-clock-running",
         test_an_outage_leaves_the_opponents_clock_running},
        {"/guests/a-hosts-lost-network-costs-its-guests-nothing",
         test_a_hosts_lost_network_costs_its_guests_nothing},
        {"/guests/tournament/a-long-outage-is-left-to-the-organiser",
         test_a_long_outage_is_left_to_the_organiser},
    };
    g_test_init(&argc, &argv, NULL);
    g_assert_cmpint(sodium_init(), >=, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].name, World, strstr(tests[i].name, "/tournament/"), set_up,
                   tests[i].test, tear_down);
    g_test_add_func("/guests/an-outage-takes-most-at-one-moment",
                    test_an_outage_takes_most_at_one_moment);
    g_test_add_func("/guests/two-minutes-start-again-after-an-outage",
                    test_two_minutes_start_again_after_an_outage);
    g_test_add_func("/guests/each-browser-is-a-machine", test_each_browser_is_a_machine);
    return g_test_run();
}
