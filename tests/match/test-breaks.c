/* One fault at a time between two unchanged programs, with the exact result that it must have. */
#include "tests/match/breaks.h"

#include <sodium.h>

static void test_one_who_unplugs_cannot_claim(World *world, gconstpointer data)
{
    play(world, BLACK, "a3");
    hold(world, &world->nodes[BLACK].offline, 70 * SECOND);
    g_assert_false(node_claim(world, BLACK));
    lift(world, &world->nodes[BLACK].offline);
    assert_clock(world, BLACK, BASE);
    assert_clock(world, WHITE, BASE - 70 * SECOND);
}

static void test_a_claim_across_a_silent_cut_lapses(World *world, gconstpointer data)
{
    hold(world, &world->nodes[BLACK].isolated, MINUTE);
    g_assert_true(node_claim(world, BLACK));
    world_pass(world, 10 * MINUTE);
    lift(world, &world->nodes[BLACK].isolated);
    assert_clock(world, BLACK, BASE - MINUTE);
    assert_clock(world, WHITE, BASE);
}

static void test_one_who_is_cut_off_cannot_claim(World *world, gconstpointer data)
{
    world->bystanders = 1;
    hold(world, &world->nodes[WHITE].isolated, 70 * SECOND);
    g_assert_false(node_claim(world, WHITE));
    g_assert_true(node_claim(world, BLACK));
    lift(world, &world->nodes[WHITE].isolated);
    assert_clock(world, WHITE, BASE);
}

static void test_a_short_break_stops_no_clock(World *world, gconstpointer data)
{
    for (Colour seat = BLACK; seat <= WHITE; seat++) {
        hold(world, &world->nodes[seat].offline, 3 * SECOND);
        lift(world, &world->nodes[seat].offline);
    }
    world_pass(world, BASE - 7 * SECOND);
    assert_clock(world, BLACK, SECOND);
    world_pass(world, SECOND);
    assert_won(world, WHITE, ENDING_TIME);
}

static void test_a_restart_refunds_nothing(World *world, gconstpointer data)
{
    world_pass(world, 20 * SECOND);
    stay_off(world, BLACK, 10 * SECOND);
    restart(world, BLACK);
    world_pass(world, 5 * SECOND);
    assert_clock(world, BLACK, BASE - 35 * SECOND);
}

static void restart_in_a_silent_cut(World *world, Milliseconds time)
{
    hold(world, &world->nodes[BLACK].isolated, 5 * SECOND);
    stay_off(world, BLACK, 5 * SECOND);
    restart(world, BLACK);
    world_pass(world, time);
    lift(world, &world->nodes[BLACK].isolated);
}

static void test_a_restart_in_a_silent_cut_stops_no_clock(World *world, gconstpointer data)
{
    restart_in_a_silent_cut(world, 30 * SECOND);
    assert_clock(world, BLACK, BASE - 40 * SECOND);
}

static void test_no_flag_falls_on_one_who_could_not_move(World *world, gconstpointer data)
{
    begin_again(world, "gomoku clock=0.5+0");
    restart_in_a_silent_cut(world, 45 * SECOND);
    assert_clock(world, BLACK, 10 * SECOND);
}

static void test_losing_the_database_refunds_nothing(World *world, gconstpointer data)
{
    world_pass(world, 20 * SECOND);
    stay_off(world, BLACK, 5 * SECOND);
    stay_off(world, WHITE, 0);
    restart(world, WHITE);
    node_restore(world, BLACK, (Backup){0});
    restart(world, BLACK);
    assert_clock(world, BLACK, BASE - 25 * SECOND);
}

static void test_an_old_backup_refunds_nothing(World *world, gconstpointer data)
{
    play(world, BLACK, "a3");
    Backup backup = node_back_up(world, BLACK);
    world_pass(world, 10 * SECOND);
    play(world, WHITE, "o3");
    world_pass(world, 20 * SECOND);
    stay_off(world, BLACK, 0);
    node_restore(world, BLACK, backup);
    restart(world, BLACK);
    assert_clock(world, BLACK, BASE - 20 * SECOND);
}

static void test_a_move_that_waits_is_charged_to_the_absent(World *world, gconstpointer data)
{
    hold(world, &world->nodes[WHITE].asleep, 10 * SECOND);
    play(world, BLACK, "a3");
    world_pass(world, 20 * SECOND);
    lift(world, &world->nodes[WHITE].asleep);
    assert_clock(world, BLACK, BASE - 10 * SECOND);
    assert_clock(world, WHITE, BASE - 20 * SECOND);
}

static void test_a_turn_lasts_until_an_offline_move_is_sent(World *world, gconstpointer data)
{
    hold(world, &world->nodes[BLACK].offline, 5 * SECOND);
    play(world, BLACK, "a3");
    world_pass(world, 25 * SECOND);
    lift(world, &world->nodes[BLACK].offline);
    assert_clock(world, BLACK, BASE - 30 * SECOND);
    assert_clock(world, WHITE, BASE);
}

static void test_a_move_lost_in_a_silent_cut_costs_nobody(World *world, gconstpointer data)
{
    hold(world, &world->nodes[BLACK].mute, 5 * SECOND);
    play(world, BLACK, "a3");
    world_pass(world, 25 * SECOND);
    lift(world, &world->nodes[BLACK].mute);
    assert_clock(world, BLACK, BASE - 5 * SECOND);
    assert_clock(world, WHITE, BASE);
}

static void test_no_flag_falls_without_a_link(World *world, gconstpointer data)
{
    hold(world, &world->nodes[BLACK].offline, BASE + SECOND);
    g_assert_false(match_has_ended(party_of(world, BLACK)->match));
    g_assert_false(node_sign(world, BLACK, ENTRY_MOVE, "a3"));
    lift(world, &world->nodes[BLACK].offline);
    assert_won(world, WHITE, ENDING_TIME);
}

static void test_time_when_both_were_away_is_free(World *world, gconstpointer data)
{
    world->nodes[WHITE].offline = TRUE;
    hold(world, &world->nodes[BLACK].offline, 40 * SECOND);
    world->nodes[WHITE].offline = FALSE;
    lift(world, &world->nodes[BLACK].offline);
    world_pass(world, SECOND);
    assert_clock(world, BLACK, BASE - SECOND);
}

static void test_clocks_wait_after_a_night(World *world, gconstpointer data)
{
    world_pass(world, 10 * SECOND);
    stay_off(world, BLACK, 30 * SECOND);
    hold(world, &world->nodes[WHITE].asleep, 10 * MINUTE);
    lift(world, &world->nodes[WHITE].asleep);
    world_pass(world, 2 * MINUTE);
    restart(world, BLACK);
    world_pass(world, 10 * MINUTE);
    g_assert_true(match_waits(party_of(world, WHITE)->match));
    g_assert_true(party_may_adjourn(party_of(world, BLACK)));
    play(world, BLACK, "a3");
    world_pass(world, SECOND);
    assert_clock(world, BLACK, BASE - 10 * SECOND);
    assert_clock(world, WHITE, BASE - SECOND);
}

static void test_an_agreed_adjournment_keeps_the_time_used(World *world, gconstpointer data)
{
    world_pass(world, 10 * SECOND);
    g_assert_false(party_may_adjourn(party_of(world, WHITE)));
    g_assert_true(node_sign(world, BLACK, ENTRY_OFFER, "adjourn"));
    node_leave_board(world, WHITE);
    g_assert_false(party_of(world, BLACK)->on_board);
    stay_off(world, BLACK, 10 * MINUTE);
    restart(world, BLACK);
    world_pass(world, MINUTE);
    assert_clock(world, BLACK, BASE - 10 * SECOND);
}

static void claim_from_black(World *world)
{
    world_pass(world, MINUTE);
    g_assert_true(node_claim(world, WHITE));
    world_pass(world, 5 * SECOND);
}

static void test_a_true_claim_survives_a_reboot(World *world, gconstpointer data)
{
    stay_off(world, BLACK, 0);
    claim_from_black(world);
    node_reboot(world, BLACK, SECOND);
    restart(world, BLACK);
    assert_won(world, WHITE, ENDING_ABSENCE);
}

static void test_a_true_claim_survives_two_reboots(World *world, gconstpointer data)
{
    stay_off(world, BLACK, 0);
    claim_from_black(world);
    stay_off(world, WHITE, 10 * MINUTE);
    for (Colour seat = BLACK; seat <= WHITE; seat++) {
        node_reboot(world, seat, SECOND);
        restart(world, seat);
    }
    assert_won(world, WHITE, ENDING_ABSENCE);
}

static void test_a_true_claim_survives_a_week_of_reboots(World *world, gconstpointer data)
{
    stay_off(world, BLACK, 0);
    claim_from_black(world);
    stay_off(world, WHITE, 10 * MINUTE);
    for (int day = 0; day < 7; day++) {
        stay_off(world, BLACK, 2 * MINUTE);
        node_reboot(world, BLACK, MINUTE);
        restart(world, BLACK);
        world_pass(world, 5 * MINUTE);
    }
    node_reboot(world, WHITE, SECOND);
    restart(world, WHITE);
    assert_won(world, WHITE, ENDING_ABSENCE);
}

static void test_the_opponent_measures_a_change_of_machine(World *world, gconstpointer data)
{
    stay_off(world, BLACK, 20 * SECOND);
    node_reboot(world, BLACK, 1000 * MINUTE);
    restart(world, BLACK);
    assert_clock(world, BLACK, BASE - 20 * SECOND);
}

static void test_a_true_claim_survives_a_move_made_offline(World *world, gconstpointer data)
{
    world->nodes[BLACK].offline = TRUE;
    claim_from_black(world);
    play(world, BLACK, "a3");
    stay_off(world, BLACK, SECOND);
    world->nodes[BLACK].offline = FALSE;
    restart(world, BLACK);
    assert_won(world, WHITE, ENDING_ABSENCE);
}

static void test_no_game_is_won_offline(World *world, gconstpointer data)
{
    static const char *const moves[] = {"a2", "o3", "a3", "o5", "a4", "o7"};
    for (gsize i = 0; i < G_N_ELEMENTS(moves); i++)
        play(world, (Colour)(i % 2), moves[i]);
    hold(world, &world->nodes[BLACK].offline, SECOND);
    g_assert_false(node_sign(world, BLACK, ENTRY_MOVE, "a5"));
    lift(world, &world->nodes[BLACK].offline);
    play(world, BLACK, "a5");
    assert_won(world, BLACK, ENDING_BOARD);
}

static void test_refusing_a_game_escapes_nothing(World *world, gconstpointer data)
{
    stay_off(world, BLACK, 5 * SECOND);
    world->nodes[BLACK].board = BOARD_TAKEN;
    restart(world, BLACK);
    claim_from_black(world);
    assert_won(world, WHITE, ENDING_ABSENCE);
}

static void test_losing_the_database_escapes_no_claim(World *world, gconstpointer data)
{
    stay_off(world, BLACK, 0);
    claim_from_black(world);
    node_restore(world, BLACK, (Backup){0});
    restart(world, BLACK);
    assert_won(world, WHITE, ENDING_ABSENCE);
}

static void test_a_local_game_gives_way(World *world, gconstpointer data)
{
    stay_off(world, BLACK, 5 * SECOND);
    world->nodes[BLACK].board = BOARD_YIELDS;
    restart(world, BLACK);
    assert_clock(world, BLACK, BASE - 5 * SECOND);
}

static void test_putting_a_game_aside_stops_no_clock(World *world, gconstpointer data)
{
    hold(world, &world->nodes[BLACK].offline, 5 * SECOND);
    node_leave_board(world, BLACK);
    g_assert_false(party_of(world, BLACK)->on_board);
    world_pass(world, 35 * SECOND);
    lift(world, &world->nodes[BLACK].offline);
    assert_clock(world, BLACK, BASE - 40 * SECOND);
}

static void test_takebacks_earn_and_cost_nothing(World *world, gconstpointer data)
{
    begin_again(world, "gomoku clock=1+10");
    for (int i = 0; i < 3; i++) {
        world_pass(world, SECOND);
        play(world, BLACK, "a3");
        world_pass(world, 5 * SECOND);
        g_assert_true(node_sign(world, BLACK, ENTRY_OFFER, "takeback:2"));
        g_assert_true(node_sign(world, WHITE, ENTRY_AGREE, "takeback:2"));
        assert_clock(world, BLACK, MINUTE);
        assert_clock(world, WHITE, MINUTE);
    }
}

static void test_a_held_up_move_earns_no_increment(World *world, gconstpointer data)
{
    begin_again(world, "gomoku clock=0.25+10");
    hold(world, &world->nodes[BLACK].offline, 5 * SECOND);
    play(world, BLACK, "a3");
    world_pass(world, 12 * SECOND);
    lift(world, &world->nodes[BLACK].offline);
    assert_won(world, WHITE, ENDING_TIME);
}

static void test_a_held_up_takeback_loses_no_increment(World *world, gconstpointer data)
{
    begin_again(world, "gomoku clock=1+10");
    play(world, BLACK, "a3");
    g_assert_true(node_sign(world, BLACK, ENTRY_OFFER, "takeback:2"));
    world->nodes[WHITE].mute = TRUE;
    g_assert_true(node_sign(world, WHITE, ENTRY_AGREE, "takeback:2"));
    hold(world, &world->nodes[WHITE].offline, 55 * SECOND);
    world->nodes[WHITE].mute = FALSE;
    lift(world, &world->nodes[WHITE].offline);
    assert_clock(world, WHITE, 5 * SECOND);
}

static void test_only_a_witnessed_absence_is_charged(World *world, gconstpointer data)
{
    stay_off(world, WHITE, 0);
    play(world, BLACK, "a3");
    world_pass(world, 20 * SECOND);
    world->witness = FALSE;
    world_pass(world, 50 * SECOND);
    g_assert_true(node_claim(world, BLACK));
    g_assert_null(match_claim(party_of(world, BLACK)->match));
    restart(world, WHITE);
    assert_clock(world, WHITE, BASE - 20 * SECOND - SILENCE_MS);
}

/* White keeps a move waiting for 20 s. Returns that time, of which the organiser has not spoken. */
static Interval hold_up_a_move(World *world)
{
    world->witness = FALSE;
    world->nodes[WHITE].offline = TRUE;
    play(world, BLACK, "a3");
    world_pass(world, 20 * SECOND);
    return (Interval){world->now - 20 * SECOND, world->now};
}

static void test_a_move_before_the_account_escapes_nothing(World *world, gconstpointer data)
{
    node_hear_witness(world, BLACK, hold_up_a_move(world));
    world->slow = TRUE;
    lift(world, &world->nodes[WHITE].offline);
    while (match_ply(party_of(world, WHITE)->match) < 3)
        world_pass(world, TICK_MS);
    play(world, WHITE, "o3");
    g_assert_cmpint(match_time_left(party_of(world, WHITE)->match, WHITE), ==, BASE);
    world_pass(world, 5 * SECOND);
    g_assert_cmpint(match_time_left(party_of(world, BLACK)->match, WHITE), ==,
                    BASE - 20 * SECOND + 2 * TICK_MS); /* less the account's round trip */
}

static void test_a_word_after_the_return_is_charged_once(World *world, gconstpointer data)
{
    Interval missing = hold_up_a_move(world);
    lift(world, &world->nodes[WHITE].offline);
    world_pass(world, 3 * SECOND);
    assert_clock(world, WHITE, BASE - 3 * SECOND);
    for (int words = 0; words < 2; words++) {
        node_hear_witness(world, BLACK, missing);
        world_pass(world, 0);
        assert_clock(world, WHITE, BASE - 23 * SECOND);
    }
}

static void test_a_word_after_the_next_move_is_charged(World *world, gconstpointer data)
{
    Interval missing = hold_up_a_move(world);
    node_hear_witness(world, BLACK, (Interval){missing.from, missing.from + 5 * SECOND});
    lift(world, &world->nodes[WHITE].offline);
    play(world, WHITE, "o3");
    assert_clock(world, WHITE, BASE - 5 * SECOND - SILENCE_MS);
    stay_off(world, WHITE, 3 * SECOND);
    restart(world, WHITE);
    node_hear_witness(world, BLACK, missing);
    world_pass(world, 0);
    assert_clock(world, WHITE, BASE - 20 * SECOND);
    assert_clock(world, BLACK, BASE - 3 * SECOND);
}

static void test_waiting_clocks_start_by_themselves(World *world, gconstpointer data)
{
    stay_off(world, WHITE, 0);
    stay_off(world, BLACK, 2 * MINUTE);
    restart(world, WHITE);
    restart(world, BLACK);
    world_pass(world, 15 * SECOND);
    assert_clock(world, BLACK, BASE - 5 * SECOND);
}

static void test_a_forfeit_stops_the_clocks(World *world, gconstpointer data)
{
    Party *black = party_of(world, BLACK);
    world->nodes[BLACK].board = BOARD_CLOSED;
    party_observe(black, (Surroundings){BOARD_CLOSED}, node_time(world, BLACK));
    world_pass(world, 2 * BASE);
    g_assert_false(node_sign(world, BLACK, ENTRY_RESIGN, ""));
    g_assert_false(party_of(world, WHITE)->on_board);
    g_assert_false(match_has_ended(black->match));
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*test)(World *world, gconstpointer data);
    } tests[] = {
        {"/breaks/one-who-unplugs-cannot-claim", test_one_who_unplugs_cannot_claim},
        {"/breaks/a-claim-across-a-silent-cut-lapses", test_a_claim_across_a_silent_cut_lapses},
        {"/breaks/one-who-is-cut-off-cannot-claim", test_one_who_is_cut_off_cannot_claim},
        {"/breaks/a-short-break-stops-no-clock", test_a_short_break_stops_no_clock},
        {"/breaks/a-restart-refunds-nothing", test_a_restart_refunds_nothing},
        {"/breaks/a-restart-in-a-silent-cut-stops-no-clock",
         test_a_restart_in_a_silent_cut_stops_no_clock},
        {"/breaks/no-flag-falls-on-one-who-could-not-move",
         test_no_flag_falls_on_one_who_could_not_move},
        {"/breaks/losing-the-database-refunds-nothing", test_losing_the_database_refunds_nothing},
        {"/breaks/tournament/an-old-backup-refunds-nothing", test_an_old_backup_refunds_nothing},
        {"/breaks/a-move-that-waits-is-charged-to-the-absent",
         test_a_move_that_waits_is_charged_to_the_absent},
        {"/breaks/a-turn-lasts-until-an-offline-move-is-sent",
         test_a_turn_lasts_until_an_offline_move_is_sent},
        {"/breaks/a-move-lost-in-a-silent-cut-costs-nobody",
         test_a_move_lost_in_a_silent_cut_costs_nobody},
        {"/breaks/no-flag-falls-without-a-link", test_no_flag_falls_without_a_link},
        {"/breaks/time-when-both-were-away-is-free", test_time_when_both_were_away_is_free},
        {"/breaks/clocks-wait-after-a-night", test_clocks_wait_after_a_night},
        {"/breaks/an-agreed-adjournment-keeps-the-time-used",
         test_an_agreed_adjournment_keeps_the_time_used},
        {"/breaks/a-true-claim-survives-a-reboot", test_a_true_claim_survives_a_reboot},
        {"/breaks/a-true-claim-survives-two-reboots", test_a_true_claim_survives_two_reboots},
        {"/breaks/a-true-claim-survives-a-week-of-reboots",
         test_a_true_claim_survives_a_week_of_reboots},
        {"/breaks/the-opponent-measures-a-change-of-machine",
         test_the_opponent_measures_a_change_of_machine},
        {"/breaks/a-true-claim-survives-a-move-made-offline",
         test_a_true_claim_survives_a_move_made_offline},
        {"/breaks/no-game-is-won-offline", test_no_game_is_won_offline},
        {"/breaks/refusing-a-game-escapes-nothing", test_refusing_a_game_escapes_nothing},
        {"/breaks/losing-the-database-escapes-no-claim", test_losing_the_database_escapes_no_claim},
        {"/breaks/a-local-game-gives-way", test_a_local_game_gives_way},
        {"/breaks/putting-a-game-aside-stops-no-clock", test_putting_a_game_aside_stops_no_clock},
        {"/breaks/takebacks-earn-and-cost-nothing", test_takebacks_earn_and_cost_nothing},
        {"/breaks/a-held-up-move-earns-no-increment", test_a_held_up_move_earns_no_increment},
        {"/breaks/a-held-up-takeback-loses-no-increment",
         test_a_held_up_takeback_loses_no_increment},
        {"/breaks/tournament/only-a-witnessed-absence-is-charged",
         test_only_a_witnessed_absence_is_charged},
        {"/breaks/tournament/a-move-before-the-account-escapes-nothing",
         test_a_move_before_the_account_escapes_nothing},
        {"/breaks/tournament/a-word-after-the-return-is-charged-once",
         test_a_word_after_the_return_is_charged_once},
        {"/breaks/tournament/a-word-after-the-next-move-is-charged",
         test_a_word_after_the_next_move_is_charged},
        {"/breaks/tournament/waiting-clocks-start-by-themselves",
         test_waiting_clocks_start_by_themselves},
        {"/breaks/tournament/a-forfeit-stops-the-clocks", test_a_forfeit_stops_the_clocks},
    };
    g_test_init(&argc, &argv, NULL);
    g_assert_cmpint(sodium_init(), >=, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].name, World, strstr(tests[i].name, "/tournament/"), set_up,
                   tests[i].test, tear_down);
    return g_test_run();
}
