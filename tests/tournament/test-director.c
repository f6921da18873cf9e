#include "src/tournament/director.h"
#include "tests/tournament/club.h"

#include <sodium.h>

enum { SECOND = 1000 };

/* Players 0 and 1 are paired; so are 2 and 3, who are always at their game. */
typedef struct {
    Ledger *ledger;
    Director director;
    Milliseconds now;
    const Tournament *tournament;
} Room;

static void wait_for(Room *room, Milliseconds time)
{
    for (Milliseconds end = room->now + time; room->now <= end; room->now += SECOND) {
        Minute minute;
        Signer organiser = signer_of(ORGANISER);
        while (
            director_decide(&room->director, room->ledger, room->now, room->now / SECOND, &minute))
            g_assert_true(
                ledger_append(room->ledger, &minute, &organiser, room->now / SECOND, NULL));
    }
    room->now -= SECOND;
}

static void say(Room *room, int player, Doing doing, gboolean reaches)
{
    room->director.players[player].here = TRUE;
    director_hear(&room->director, room->tournament, player, (guint)player / 2, doing, reaches,
                  room->now);
}

static void open_room(Room *room, gconstpointer charter)
{
    *room = (Room){club_start(charter, 4)};
    room->tournament = &room->ledger->tournament;
    director_init(&room->director, 0);
    club_append(room->ledger,
                &(Minute){MINUTE_ROUND, .pair_count = 2, .pairs = {{{0, 1}}, {{2, 3}}}});
    say(room, 2, DOING_PLAYING, TRUE);
    say(room, 3, DOING_PLAYING, TRUE);
}

static void close_room(Room *room, gconstpointer unused)
{
    ledger_free(room->ledger);
}

static const Bout *first(const Room *room)
{
    return tournament_bout(room->tournament, 0);
}

static void rule(Room *room, guint bout)
{
    club_append(room->ledger, &(Minute){MINUTE_RULING, .bout = bout, .winner = WINNER_DRAW});
}

static void test_a_no_show_forfeits_after_two_minutes(Room *room, gconstpointer unused)
{
    say(room, 1, DOING_READY, FALSE);
    wait_for(room, NO_SHOW_MS - SECOND);
    g_assert_cmpint(first(room)->basis, ==, BASIS_PENDING);
    wait_for(room, SECOND);
    g_assert_true(first(room)->basis == BASIS_FORFEIT && first(room)->winner == WINNER_WHITE);

    rule(room, 1);
    wait_for(room, 0);
    g_assert_cmpint(tournament_entrant(room->tournament, 0)->status, ==, ENTRANT_ABSENT);
    g_assert_cmpint(room->tournament->round, ==, 2);
    g_assert_cmpint(room->tournament->countdown, >, 0);
}

static void test_two_no_shows_score_nothing(Room *room, gconstpointer unused)
{
    say(room, 0, DOING_BUSY, TRUE);
    wait_for(room, NO_SHOW_MS);
    g_assert_true(first(room)->basis == BASIS_FORFEIT && first(room)->winner == WINNER_NONE);
}

static void test_a_parted_pair_is_reported_instead(Room *room, gconstpointer unused)
{
    say(room, 0, DOING_READY, FALSE);
    say(room, 1, DOING_READY, FALSE);
    wait_for(room, 3 * (Milliseconds)NO_SHOW_MS);
    g_assert_cmpint(first(room)->basis, ==, BASIS_PENDING);
    g_assert_cmpint(director_trouble(&room->director, first(room), room->now), ==,
                    TROUBLE_UNREACHABLE);
    say(room, 0, DOING_PLAYING, TRUE);
    wait_for(room, 0);
    g_assert_cmpint(director_trouble(&room->director, first(room), room->now), ==, TROUBLE_NONE);
}

static void test_a_game_out_of_sight_is_not_forfeited(Room *room, gconstpointer unused)
{
    say(room, 0, DOING_PLAYING, TRUE);
    wait_for(room, 2 * (Milliseconds)NO_SHOW_MS);
    room->director.players[0].here = FALSE;
    wait_for(room, 2 * (Milliseconds)NO_SHOW_MS);
    g_assert_cmpint(first(room)->basis, ==, BASIS_PENDING);
    g_assert_cmpint(director_trouble(&room->director, first(room), room->now), ==, TROUBLE_STALLED);

    /* Nor in favour of whichever of the two we see again first. */
    say(room, 1, DOING_PLAYING, FALSE);
    wait_for(room, NO_SHOW_MS / 2);
    g_assert_cmpint(first(room)->basis, ==, BASIS_PENDING);
}

static void test_no_time_counts_in_a_pause_or_a_blackout(Room *room, gconstpointer unused)
{
    room->director.players[2].here = room->director.players[3].here = FALSE;
    wait_for(room, 2 * (Milliseconds)NO_SHOW_MS);
    say(room, 1, DOING_READY, FALSE);
    club_append(room->ledger, &(Minute){MINUTE_PAUSE});
    wait_for(room, 2 * (Milliseconds)NO_SHOW_MS);
    club_append(room->ledger, &(Minute){MINUTE_RESUME});
    wait_for(room, NO_SHOW_MS - SECOND);
    g_assert_cmpuint(tournament_count_pending(room->tournament), ==, 2);
}

static void test_a_manual_round_waits_for_the_organiser(Room *room, gconstpointer unused)
{
    say(room, 0, DOING_READY, TRUE);
    say(room, 1, DOING_READY, TRUE);
    rule(room, 0);
    rule(room, 1);
    wait_for(room, 10 * (Milliseconds)SECOND);
    g_assert_cmpint(room->tournament->round, ==, 1);
    room->director.round_is_wanted = TRUE;
    wait_for(room, 0);
    rule(room, 2);
    rule(room, 3);
    wait_for(room, 0);
    g_assert_cmpint(room->tournament->state, ==, TOURNAMENT_FINISHED);
}

static void test_an_arena_waits_for_its_last_games(Room *room, gconstpointer unused)
{
    say(room, 0, DOING_PLAYING, TRUE);
    wait_for(room, 60 * (Milliseconds)SECOND);
    for (int player = 0; player < 4; player++)
        room->director.players[player].here = room->director.players[player].free = TRUE;
    rule(room, 0);
    wait_for(room, SECOND);
    g_assert_cmpint(room->tournament->state, ==, TOURNAMENT_RUNNING);
    rule(room, 1);
    wait_for(room, 0);
    g_assert_true(room->tournament->state == TOURNAMENT_FINISHED && room->tournament->round == 1);
}

static void test_a_winners_word_alone_is_not_taken(Room *room, gconstpointer unused)
{
    g_autoptr(Match) claimed = club_game(room->ledger, 0, FALSE);
    g_autoptr(Match) final = club_game(room->ledger, 0, TRUE);
    g_assert_false(director_accepts(first(room), claimed, BLACK));
    g_assert_true(director_accepts(first(room), claimed, WHITE));
    g_assert_true(director_accepts(first(room), final, BLACK));
}

int main(int argc, char **argv)
{
    static const char swiss[] = "gomoku format=swiss rounds=3";
    static const struct {
        const char *name, *charter;
        void (*run)(Room *room, gconstpointer unused);
    } tests[] = {
        {"/director/a-no-show-forfeits-after-two-minutes", swiss,
         test_a_no_show_forfeits_after_two_minutes},
        {"/director/two-no-shows-score-nothing", swiss, test_two_no_shows_score_nothing},
        {"/director/a-parted-pair-is-reported-instead", swiss,
         test_a_parted_pair_is_reported_instead},
        {"/director/a-game-out-of-sight-is-not-forfeited", swiss,
         test_a_game_out_of_sight_is_not_forfeited},
        {"/director/no-time-counts-in-a-pause-or-a-blackout", swiss,
         test_no_time_counts_in_a_pause_or_a_blackout},
        {"/director/a-manual-round-waits-for-the-organiser",
         "gomoku format=swiss rounds=2 pace=manual", test_a_manual_round_waits_for_the_organiser},
        {"/director/an-arena-waits-for-its-last-games", "gomoku format=arena minutes=1",
         test_an_arena_waits_for_its_last_games},
        {"/director/a-winners-word-alone-is-not-taken", swiss,
         test_a_winners_word_alone_is_not_taken},
    };
    g_test_init(&argc, &argv, NULL);
    g_assert_cmpint(sodium_init(), >=, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].name, Room, tests[i].charter, open_room, tests[i].run, close_room);
    return g_test_run();
}
