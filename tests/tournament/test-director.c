#include "src/tournament/director.h"
#include "tests/tournament/club.h"

#include <sodium.h>

enum { SECOND = 1000, PLAYERS = 6 };

#define MINUTES(count) ((count) * (Milliseconds)60000)

/* The tests are about players 0 and 1, who are paired, and are silent at first. The other four are
 * at their games. Everyone is on a machine of their own. */
typedef struct {
    Ledger *ledger;
    const Tournament *tournament;
    Director director;
    Milliseconds now;
    gint64 date;
    PlayerReport reports[PLAYERS]; /* what each keeps saying, unless it is REPORTED_UNKNOWN */
    gboolean beside[PLAYERS];      /* on the organiser's machine */
} Room;

static void hear_reports(Room *room)
{
    for (int player = 0; player < PLAYERS; player++) {
        const PairedGame *paired = tournament_latest_game(room->tournament, player);
        room->reports[player].game_number = paired ? paired->number : NO_GAME;
        if (room->reports[player].state != REPORTED_UNKNOWN)
            director_hear(&room->director, room->tournament, player, room->reports[player],
                          !room->beside[player], room->now);
    }
}

static void wait_for(Room *room, Milliseconds time)
{
    Signer organiser = signer_of(ORGANISER);
    for (Milliseconds end = room->now + time; room->now <= end; room->now += SECOND) {
        LedgerEntry entry;
        hear_reports(room);
        while (director_decide(&room->director, room->ledger, room->now, &entry)) {
            entry.run = room->director.run;
            g_assert_true(ledger_append(room->ledger, &entry, &organiser, room->date, NULL));
        }
    }
    room->now -= SECOND;
}

static void say(Room *room, int player, ReportedState state, gboolean reaches)
{
    room->reports[player] = (PlayerReport){.state = state, .reaches = reaches};
}

static void set_others(Room *room, ReportedState state)
{
    for (int player = 2; player < PLAYERS; player++)
        say(room, player, state, TRUE);
}

static void restart(Room *room, Milliseconds run)
{
    director_init(&room->director, room->tournament, run, room->now);
}

static void open_room(Room *room, gconstpointer options)
{
    *room = (Room){club_start(options, PLAYERS), .date = 1700000000};
    room->tournament = &room->ledger->tournament;
    restart(room, 0);
    club_append(room->ledger, &(LedgerEntry){LEDGER_ROUND, .pair_count = 3,
                                             .pairs = {{{0, 1}}, {{2, 3}}, {{4, 5}}}});
    set_others(room, REPORTED_PLAYING);
    wait_for(room, 0);
}

static void close_room(Room *room, gconstpointer unused)
{
    ledger_free(room->ledger);
}

static const PairedGame *first(const Room *room)
{
    return tournament_game(room->tournament, 0);
}

static Trouble trouble(const Room *room)
{
    return witness_trouble(director_witness(&room->director, first(room)), room->now);
}

static void rule_on_all(Room *room)
{
    for (guint game_number = 0; game_number < room->tournament->games->len; game_number++)
        if (tournament_game(room->tournament, game_number)->basis == BASIS_PENDING)
            club_append(room->ledger, &(LedgerEntry){LEDGER_RULING, .game_number = game_number,
                                                     .winner = WINNER_DRAW});
}

static void assert_pending_for(Room *room, Milliseconds time)
{
    wait_for(room, time);
    g_assert_cmpint(first(room)->basis, ==, BASIS_PENDING);
}

/* Neither much sooner, nor much later. */
static void assert_forfeit_after(Room *room, Milliseconds time, Winner winner)
{
    assert_pending_for(room, time - 2 * (Milliseconds)SECOND);
    wait_for(room, 3 * (Milliseconds)SECOND);
    g_assert_true(first(room)->basis == BASIS_FORFEIT && first(room)->winner == winner);
}

static void begin_game(Room *room)
{
    say(room, 0, REPORTED_PLAYING, TRUE);
    say(room, 1, REPORTED_PLAYING, TRUE);
    wait_for(room, MINUTES(1));
}

/* Player 0 goes, in the middle of the game. */
static void lose_black(Room *room)
{
    begin_game(room);
    say(room, 0, REPORTED_UNKNOWN, FALSE);
    say(room, 1, REPORTED_PLAYING, FALSE);
}

static void test_a_no_show_forfeits_after_two_minutes(Room *room, gconstpointer unused)
{
    say(room, 1, REPORTED_READY, FALSE);
    assert_forfeit_after(room, NO_SHOW_MS, WINNER_WHITE);
    g_assert_false(first(room)->begun);

    rule_on_all(room);
    wait_for(room, 0);
    g_assert_cmpint(tournament_entrant(room->tournament, 0)->status, ==, ENTRANT_ABSENT);
    g_assert_cmpint(room->tournament->round, ==, 2);
    g_assert_cmpint(room->tournament->countdown, >, 0);
}

static void test_two_no_shows_score_nothing(Room *room, gconstpointer unused)
{
    say(room, 0, REPORTED_BUSY, TRUE);
    assert_forfeit_after(room, NO_SHOW_MS, WINNER_NONE);
}

static void test_a_claim_counts_after_a_minute(Room *room, gconstpointer unused)
{
    lose_black(room);
    room->reports[1].claims = TRUE;
    assert_forfeit_after(room, ABSENCE_MS, WINNER_WHITE);
    g_assert_true(first(room)->begun);
}

static void test_one_who_unplugs_cannot_claim(Room *room, gconstpointer unused)
{
    lose_black(room);
    wait_for(room, ABSENCE_MS + 5 * (Milliseconds)SECOND);
    room->reports[0] = (PlayerReport){.state = REPORTED_PLAYING, .claims = TRUE};
    assert_pending_for(room, MINUTES(5));
    g_assert_cmpint(trouble(room), ==, TROUBLE_UNREACHABLE);
}

static void test_a_parted_pair_is_reported_instead(Room *room, gconstpointer unused)
{
    say(room, 0, REPORTED_READY, FALSE);
    say(room, 1, REPORTED_READY, FALSE);
    assert_pending_for(room, MINUTES(6));
    g_assert_cmpint(trouble(room), ==, TROUBLE_UNREACHABLE);
    say(room, 0, REPORTED_PLAYING, TRUE);
    wait_for(room, 0);
    g_assert_cmpint(trouble(room), ==, TROUBLE_NONE);
}

static void test_a_game_out_of_sight_is_not_forfeited(Room *room, gconstpointer unused)
{
    say(room, 0, REPORTED_PLAYING, TRUE);
    wait_for(room, MINUTES(4));
    say(room, 0, REPORTED_UNKNOWN, FALSE);
    assert_pending_for(room, MINUTES(60));
    g_assert_cmpint(trouble(room), ==, TROUBLE_STALLED);

    /* Nor in favour of whichever of the two we see again first. */
    say(room, 1, REPORTED_PLAYING, FALSE);
    assert_forfeit_after(room, NO_SHOW_MS, WINNER_WHITE);
}

static void test_a_timed_game_that_both_have_left_ends(Room *room, gconstpointer unused)
{
    begin_game(room);
    say(room, 0, REPORTED_UNKNOWN, FALSE);
    say(room, 1, REPORTED_UNKNOWN, FALSE);
    assert_forfeit_after(room, REPORT_LASTS_MS + NO_SHOW_MS + MINUTES(2 * 5), WINNER_NONE);
}

static void test_no_time_counts_in_a_pause(Room *room, gconstpointer unused)
{
    say(room, 1, REPORTED_READY, FALSE);
    club_append(room->ledger, &(LedgerEntry){LEDGER_PAUSE});
    wait_for(room, MINUTES(4));
    club_append(room->ledger, &(LedgerEntry){LEDGER_RESUME});
    assert_forfeit_after(room, NO_SHOW_MS, WINNER_WHITE);
}

static void test_a_bot_beside_the_organiser_is_no_company(Room *room, gconstpointer unused)
{
    for (int player = 1; player < PLAYERS; player++)
        room->beside[player] = TRUE;
    lose_black(room);
    room->reports[1].claims = TRUE;
    assert_pending_for(room, MINUTES(30));
    g_assert_cmpint(room->director.roll.hold, ==, HOLD_ALONE);

    roll_go_on(&room->director.roll);
    assert_forfeit_after(room, ABSENCE_MS, WINNER_WHITE);
}

static void test_a_restart_remembers_that_there_was_company(Room *room, gconstpointer unused)
{
    room->beside[1] = TRUE;
    lose_black(room);
    set_others(room, REPORTED_UNKNOWN);
    restart(room, 0);
    assert_pending_for(room, MINUTES(30));
    set_others(room, REPORTED_PLAYING);
    assert_forfeit_after(room, NO_SHOW_MS, WINNER_WHITE);
}

static void test_an_event_on_one_machine_needs_no_company(Room *room, gconstpointer unused)
{
    for (int player = 0; player < PLAYERS; player++)
        room->beside[player] = TRUE;
    lose_black(room);
    set_others(room, REPORTED_UNKNOWN);
    assert_forfeit_after(room, NO_SHOW_MS, WINNER_WHITE);
}

static void test_losing_most_at_once_forfeits_nobody(Room *room, gconstpointer unused)
{
    lose_black(room);
    set_others(room, REPORTED_UNKNOWN);
    assert_pending_for(room, MINUTES(30));
    g_assert_cmpint(room->director.roll.hold, ==, HOLD_LOST_MOST);
    set_others(room, REPORTED_PLAYING);
    assert_forfeit_after(room, NO_SHOW_MS, WINNER_WHITE);
}

/* Their programs run beside the organiser's, so they go on reporting when it is cut off. */
static void test_guests_are_company_only_while_their_browsers_are_heard(Room *room,
                                                                        gconstpointer unused)
{
    lose_black(room);
    for (int player = 2; player < PLAYERS; player++)
        room->reports[player].silent = TRUE;
    assert_pending_for(room, MINUTES(30));
    g_assert_cmpint(room->director.roll.hold, ==, HOLD_LOST_MOST);
    set_others(room, REPORTED_PLAYING);
    assert_forfeit_after(room, NO_SHOW_MS, WINNER_WHITE);
}

static void test_a_silent_guest_is_not_absent(Room *room, gconstpointer unused)
{
    say(room, 0, REPORTED_PLAYING, FALSE);
    say(room, 1, REPORTED_PLAYING, FALSE);
    room->reports[0].silent = room->reports[1].claims = TRUE;
    assert_pending_for(room, MINUTES(30));
}

static void test_waits_start_again_after_a_sleep(Room *room, gconstpointer unused)
{
    lose_black(room);
    wait_for(room, MINUTES(1));
    room->now += 135 * (Milliseconds)SECOND;
    assert_forfeit_after(room, NO_SHOW_MS, WINNER_WHITE);
}

static void test_a_cut_that_is_not_yet_noticed_does_not_count(Room *room, gconstpointer unused)
{
    room->beside[1] = TRUE;
    lose_black(room);
    wait_for(room, NO_SHOW_MS - 3 * (Milliseconds)SECOND);
    set_others(room, REPORTED_UNKNOWN);
    assert_pending_for(room, MINUTES(5));
}

static void test_leaving_does_not_give_up_a_game_under_way(Room *room, gconstpointer unused)
{
    begin_game(room);
    club_append(room->ledger, &(LedgerEntry){LEDGER_LEAVE, .status = ENTRANT_WITHDREW});
    restart(room, 0);
    say(room, 0, REPORTED_UNKNOWN, FALSE);
    say(room, 1, REPORTED_UNKNOWN, FALSE);
    assert_pending_for(room, MINUTES(3));
    begin_game(room);
    assert_pending_for(room, MINUTES(3));
}

static void test_a_ruling_that_is_undone_starts_the_wait_again(Room *room, gconstpointer unused)
{
    lose_black(room);
    club_append(room->ledger, &(LedgerEntry){LEDGER_RULING, .winner = WINNER_DRAW});
    wait_for(room, MINUTES(5));
    club_append(room->ledger, &(LedgerEntry){LEDGER_UNDO});
    assert_forfeit_after(room, NO_SHOW_MS, WINNER_WHITE);
}

static void test_a_manual_round_waits_for_the_organiser(Room *room, gconstpointer unused)
{
    begin_game(room);
    rule_on_all(room);
    wait_for(room, MINUTES(1));
    g_assert_cmpint(room->tournament->round, ==, 1);
    room->director.round_is_wanted = TRUE;
    wait_for(room, 0);
    rule_on_all(room);
    wait_for(room, 0);
    g_assert_cmpint(room->tournament->state, ==, TOURNAMENT_FINISHED);
}

static void test_an_arena_waits_for_its_last_games(Room *room, gconstpointer unused)
{
    begin_game(room);
    wait_for(room, MINUTES(10));
    g_assert_cmpint(room->tournament->state, ==, TOURNAMENT_RUNNING);
    set_others(room, REPORTED_READY);
    rule_on_all(room);
    wait_for(room, 0);
    g_assert_true(room->tournament->state == TOURNAMENT_FINISHED && room->tournament->round == 1);
}

static void test_an_arenas_last_two_meet_again(Room *room, gconstpointer unused)
{
    say(room, 0, REPORTED_READY, TRUE);
    say(room, 1, REPORTED_READY, TRUE);
    set_others(room, REPORTED_UNKNOWN);
    wait_for(room, REPORT_LASTS_MS);
    for (guint games = 4; games < 8; games++) {
        rule_on_all(room);
        wait_for(room, SECOND);
        g_assert_cmpuint(room->tournament->games->len, ==, games);
    }
}

static void test_an_arenas_length_ignores_the_date(Room *room, gconstpointer unused)
{
    say(room, 0, REPORTED_READY, TRUE);
    say(room, 1, REPORTED_READY, TRUE);
    set_others(room, REPORTED_READY);
    for (int passed = 1; passed <= 10; passed++) {
        g_assert_cmpint(room->tournament->state, ==, TOURNAMENT_RUNNING);
        room->date += passed % 2 ? 400000 : -900000;
        wait_for(room, MINUTES(1));
        rule_on_all(room);
        room->now += MINUTES(60);
        restart(room, room->director.run);
        wait_for(room, 0);
    }
    g_assert_cmpint(room->tournament->state, ==, TOURNAMENT_FINISHED);
}

static void test_a_winners_word_alone_is_not_taken(Room *room, gconstpointer unused)
{
    g_autoptr(Match) claimed = club_game(room->ledger, 0, FALSE);
    g_autoptr(Match) final = club_game(room->ledger, 0, TRUE);
    begin_game(room);
    g_assert_false(director_accepts(&room->director, first(room), claimed, BLACK));
    g_assert_true(director_accepts(&room->director, first(room), claimed, WHITE));
    g_assert_true(director_accepts(&room->director, first(room), final, BLACK));

    /* Until the loser has been gone for long enough to lose anyway. */
    say(room, 0, REPORTED_ENDED, FALSE);
    say(room, 1, REPORTED_UNKNOWN, FALSE);
    wait_for(room, ABSENCE_MS);
    g_assert_true(director_accepts(&room->director, first(room), claimed, BLACK));
}

#define TEST(name, options)                                                                        \
    {                                                                                              \
        "/director/" #name, options, test_##name                                                   \
    }

int main(int argc, char **argv)
{
    static const char swiss[] = "gomoku format=swiss rounds=3";
    static const char arena[] = "gomoku format=arena minutes=10";
    static const struct {
        const char *name, *options;
        void (*run)(Room *room, gconstpointer unused);
    } tests[] = {
        TEST(a_no_show_forfeits_after_two_minutes, swiss),
        TEST(two_no_shows_score_nothing, swiss),
        TEST(a_claim_counts_after_a_minute, swiss),
        TEST(one_who_unplugs_cannot_claim, swiss),
        TEST(a_parted_pair_is_reported_instead, swiss),
        TEST(a_game_out_of_sight_is_not_forfeited, swiss),
        TEST(a_timed_game_that_both_have_left_ends, "gomoku format=swiss rounds=3 clock=5+0"),
        TEST(no_time_counts_in_a_pause, swiss),
        TEST(a_bot_beside_the_organiser_is_no_company, swiss),
        TEST(a_restart_remembers_that_there_was_company, swiss),
        TEST(an_event_on_one_machine_needs_no_company, swiss),
        TEST(losing_most_at_once_forfeits_nobody, swiss),
        TEST(guests_are_company_only_while_their_browsers_are_heard, swiss),
        TEST(a_silent_guest_is_not_absent, swiss),
        TEST(waits_start_again_after_a_sleep, swiss),
        TEST(a_cut_that_is_not_yet_noticed_does_not_count, swiss),
        TEST(leaving_does_not_give_up_a_game_under_way, swiss),
        TEST(a_ruling_that_is_undone_starts_the_wait_again, swiss),
        TEST(a_manual_round_waits_for_the_organiser, "gomoku format=swiss rounds=2 pace=manual"),
        TEST(an_arena_waits_for_its_last_games, arena),
        TEST(an_arenas_last_two_meet_again, arena),
        TEST(an_arenas_length_ignores_the_date, arena),
        TEST(a_winners_word_alone_is_not_taken, swiss),
    };
    g_test_init(&argc, &argv, NULL);
    g_assert_cmpint(sodium_init(), >=, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(tests); i++) {
        g_autofree char *name = g_strdelimit(g_strdup(tests[i].name), "_", '-');
        g_test_add(name, Room, tests[i].options, open_room, tests[i].run, close_room);
    }
    return g_test_run();
}
