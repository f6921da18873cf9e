#include "src/tournament/standings.h"
#include "tests/tournament/field.h"

#include <stdlib.h>

enum { SMALL = 12 }; /* few enough for brute force */

/* Counted here afresh, so that the tests do not trust the code's own history. */
typedef struct {
    guint8 met[MAX_ENTRANTS][MAX_ENTRANTS];
    int byes[MAX_ENTRANTS], balance[MAX_ENTRANTS];
    char colours[MAX_ENTRANTS][3]; /* the last two */
    gboolean broke_colours;
} Past;

static gboolean may_have(const Past *past, int player, Colour seat)
{
    return seat == COLOUR_BLACK
               ? past->balance[player] < 2 && !g_str_equal(past->colours[player], "BB")
               : past->balance[player] > -2 && !g_str_equal(past->colours[player], "WW");
}

static void remember(Past *past, const GArray *pairs)
{
    past->broke_colours = FALSE;
    for (guint i = 0; i < pairs->len; i++) {
        const int *players = g_array_index(pairs, Pair, i).players;
        past->byes[players[0]] += players[1] == NOBODY;
        for (int seat = 0; seat < 2 && players[1] != NOBODY; seat++) {
            int player = players[seat];
            past->broke_colours |= !may_have(past, player, (Colour)seat);
            past->met[player][players[!seat]]++;
            past->balance[player] += seat ? -1 : 1;
            past->colours[player][1] = past->colours[player][0];
            past->colours[player][0] = "BW"[seat];
        }
    }
}

static GArray *make_legal(const Tournament *tournament, const gboolean *free)
{
    GArray *pairs = pairing_make(tournament, free);
    g_autoptr(GError) error = NULL;
    if (pairs->len > 0)
        pairing_check(tournament, (Pair *)pairs->data, pairs->len, &error);
    g_assert_no_error(error);
    return pairs;
}

static gboolean play_round(Tournament *tournament, Past *past, GRand *random)
{
    g_autoptr(GArray) pairs = make_legal(tournament, NULL);
    remember(past, pairs);
    if (pairs->len > 0)
        field_play(tournament, pairs, random);
    return pairs->len > 0;
}

static gboolean is_in(const Tournament *tournament, int player)
{
    return tournament_entrant(tournament, player)->status == ENTRANT_IN;
}

/* Somebody may enter, withdraw or return. */
static void stir(Tournament *tournament, GRand *random, guint most)
{
    int player = g_rand_int_range(random, 0, (int)tournament->entrants->len);
    int dice = g_rand_int_range(random, 0, 6);
    if (dice == 0 && tournament->entrants->len < most)
        field_enter(tournament);
    else if (dice < 4)
        field_set_status(tournament, player, dice == 1 ? ENTRANT_WITHDREW : ENTRANT_IN);
}

/* Swiss */

static gboolean can_pair(const Past *past, guint players, gboolean mind_colours)
{
    if (!players)
        return TRUE;
    int a = g_bit_nth_lsf(players, -1);
    for (int b = a + 1; b < SMALL; b++) {
        gboolean suit = (may_have(past, a, COLOUR_BLACK) && may_have(past, b, COLOUR_WHITE)) ||
                        (may_have(past, b, COLOUR_BLACK) && may_have(past, a, COLOUR_WHITE));
        if (players >> b & 1 && !past->met[a][b] && (suit || !mind_colours) &&
            can_pair(past, players ^ 1U << a ^ 1U << b, mind_colours))
            return TRUE;
    }
    return FALSE;
}

/* Whether a round exists. Fails the test if somebody has a better right to the bye. */
static gboolean round_exists(const Tournament *tournament, const Past *past, guint in, int bye)
{
    int count = tournament_count_in(tournament), ranks[SMALL] = {0};
    if (count < 2 || count % 2 == 0)
        return count >= 2 && can_pair(past, in, FALSE);

    g_autoptr(GArray) standings = standings_of(tournament);
    for (guint i = 0; i < standings->len; i++)
        ranks[g_array_index(standings, Place, i).player] = g_array_index(standings, Place, i).rank;
    gboolean exists = FALSE;
    for (int other = 0; other < SMALL; other++)
        if (in >> other & 1 && can_pair(past, in ^ 1U << other, FALSE)) {
            exists = TRUE;
            g_assert_cmpint(bye, !=, NOBODY);
            g_assert_cmpint(past->byes[bye], <=, past->byes[other]);
            g_assert_true(past->byes[bye] < past->byes[other] || ranks[bye] >= ranks[other]);
        }
    return exists;
}

static gboolean play_against_brute_force(Tournament *tournament, Past *past, GRand *random)
{
    guint in = 0;
    for (int player = 0; player < (int)tournament->entrants->len; player++)
        in |= (guint)is_in(tournament, player) << player;
    g_autoptr(GArray) pairs = make_legal(tournament, NULL);
    const int *last = pairs->len ? g_array_index(pairs, Pair, pairs->len - 1).players : NULL;
    int bye = last && last[1] == NOBODY ? last[0] : NOBODY;
    g_assert_cmpint(pairs->len > 0, ==, round_exists(tournament, past, in, bye));
    if (pairs->len == 0)
        return FALSE;

    gboolean colours_can_hold = can_pair(past, bye == NOBODY ? in : in ^ 1U << bye, TRUE);
    remember(past, pairs);
    g_assert_cmpint(past->broke_colours, ==, !colours_can_hold);
    field_play(tournament, pairs, random);
    return TRUE;
}

static void test_swiss_agrees_with_brute_force(void)
{
    for (guint32 seed = 0; seed < 440; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(Tournament) swiss = field_new(FORMAT_SWISS, 2 + (int)seed % (SMALL - 1), seed);
        Past past = {0};
        swiss->rounds = MAX_ROUNDS;
        while (play_against_brute_force(swiss, &past, random))
            if (seed % 2)
                stir(swiss, random, SMALL);
    }
}

static void test_swiss_of_every_size(void)
{
    for (int players = 2; players <= MAX_ENTRANTS; players++) {
        g_autoptr(GRand) random = g_rand_new_with_seed((guint32)players);
        g_autoptr(Tournament) swiss = field_new(FORMAT_SWISS, players, (guint32)players);
        Past past = {0};
        swiss->rounds = pairing_usual_rounds(players);
        while (play_round(swiss, &past, random))
            if (players > SMALL) {
                g_assert_false(past.broke_colours);
                stir(swiss, random, MAX_ENTRANTS);
            }
        g_assert_cmpint(swiss->round, ==, swiss->rounds);
        for (int a = 0; a < MAX_ENTRANTS; a++) {
            g_assert_cmpint(past.byes[a], <=, 1);
            for (int b = 0; b < a; b++)
                g_assert_cmpint(past.met[a][b], <=, 1);
        }
    }
}

/* All have met but for one hidden pairing and a few other games, which lead into dead ends. */
static void test_swiss_finds_a_hidden_pairing(void)
{
    for (int players = 4; players <= MAX_ENTRANTS; players += 4) {
        g_autoptr(GRand) random = g_rand_new_with_seed((guint32)players);
        g_autoptr(Tournament) swiss = field_new(FORMAT_SWISS, players, (guint32)players);
        for (int a = 0; a < players; a++)
            for (int b = 0; b < a; b++)
                if ((a ^ b) != 1 && g_rand_int_range(random, 0, players) >= 2)
                    field_add(swiss, a, b, BASIS_FORFEIT, (Winner)g_rand_int_range(random, 0, 2));
        g_autoptr(GArray) pairs = make_legal(swiss, NULL);
        g_assert_cmpint(pairs->len, ==, players / 2);
    }
}

static void test_swiss_pairs_equals_and_alternates_colours(void)
{
    g_autoptr(Tournament) swiss = field_new(FORMAT_SWISS, 16, 1);
    swiss->round = 1;
    for (int black = 0; black < 16; black += 2)
        field_add(swiss, black, black + 1, BASIS_RECORD, black < 8 ? WINNER_BLACK : WINNER_WHITE);
    g_autoptr(GArray) pairs = make_legal(swiss, NULL);
    g_assert_cmpint(pairs->len, ==, 8);
    for (guint board = 0; board < pairs->len; board++)
        for (int seat = 0; seat < 2; seat++) {
            int player = g_array_index(pairs, Pair, board).players[seat];
            const PairedGame *first = tournament_latest_game(swiss, player);
            g_assert_cmpint(paired_game_seat_of(first, player), !=, seat);
            g_assert_cmpint(paired_game_score(first, (Colour)!seat), ==, board < 4 ? 2 : 0);
        }
}

static void test_swiss_of_six_lasts_five_rounds(void)
{
    for (guint32 seed = 0; seed < 50; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(Tournament) swiss = field_new(FORMAT_SWISS, 6, seed);
        Past past = {0};
        swiss->rounds = 5;
        while (play_round(swiss, &past, random))
            continue;
        g_assert_cmpint(swiss->round, ==, 5);
    }
}

static void test_the_draw_follows_the_id(void)
{
    int byes[5] = {0};
    for (guint32 seed = 0; seed < 200; seed++) {
        g_autoptr(Tournament) swiss = field_new(FORMAT_SWISS, G_N_ELEMENTS(byes), seed);
        g_autoptr(GArray) pairs = make_legal(swiss, NULL);
        byes[g_array_index(pairs, Pair, 2).players[0]]++;
    }
    for (gsize player = 0; player < G_N_ELEMENTS(byes); player++)
        g_assert_cmpint(byes[player], >, 20);
}

/* Round robin */

static void assert_all_have_met(const Tournament *tournament, const Past *past)
{
    for (int a = 0; a < (int)tournament->entrants->len; a++)
        for (int b = 0; b < a; b++)
            if (is_in(tournament, a) && is_in(tournament, b))
                g_assert_cmpint(past->met[a][b], ==, 1);
}

static void test_round_robin_follows_a_berger_table(void)
{
    for (int players = 2; players <= MAX_ENTRANTS; players += players < 33 ? 1 : 19) {
        g_autoptr(GRand) random = g_rand_new_with_seed(1);
        g_autoptr(Tournament) all = field_new(FORMAT_ROUND_ROBIN, players, (guint32)players);
        Past past = {0};
        while (play_round(all, &past, random))
            g_assert_false(past.broke_colours);
        g_assert_cmpint(all->round, ==, players - 1 + players % 2);
        assert_all_have_met(all, &past);
        for (int player = 0; player < players; player++) {
            g_assert_cmpint(past.byes[player], ==, players % 2);
            g_assert_cmpint(abs(past.balance[player]), ==, 1 - players % 2);
        }
    }
}

static void test_round_robin_survives_comings_and_goings(void)
{
    for (guint32 seed = 0; seed < 120; seed++) {
        int players = seed == 0 ? MAX_ENTRANTS - 2 : 2 + (int)seed % 20;
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(Tournament) all = field_new(FORMAT_ROUND_ROBIN, players, seed);
        Past past = {0};
        int unsettled = MIN(players / 2, 8);
        while (play_round(all, &past, random))
            if (all->round <= unsettled)
                stir(all, random, MAX_ENTRANTS);
        assert_all_have_met(all, &past);
        g_assert_cmpint(all->round, <=, unsettled + (int)all->entrants->len + 1);
    }
}

static void test_who_left_before_the_start_adds_no_round(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Tournament) all = field_new(FORMAT_ROUND_ROBIN, 12, 1);
    for (int player = 0; player < 12; player += 3)
        field_set_status(all, player, ENTRANT_WITHDREW);
    Past past = {0};
    while (play_round(all, &past, random))
        continue;
    g_assert_cmpint(all->round, ==, 7);
}

/* Arena */

static void assert_fresh_opponent(const Tournament *arena, int waiting, int player, int opponent)
{
    const PairedGame *last = tournament_latest_game(arena, player);
    if (last && waiting > 2)
        g_assert_cmpint(paired_game_seat_of(last, opponent), ==, COLOUR_NONE);
}

static void test_arena_of_every_size(void)
{
    for (int players = 2; players <= MAX_ENTRANTS; players++) {
        g_autoptr(GRand) random = g_rand_new_with_seed((guint32)players);
        g_autoptr(Tournament) arena = field_new(FORMAT_ARENA, players, 1);
        for (int batch = 0; batch < 6; batch++) {
            gboolean free[MAX_ENTRANTS] = {0};
            int waiting = 0;
            for (int player = 0; player < (int)arena->entrants->len; player++) {
                free[player] = g_rand_int_range(random, 0, 3) > 0;
                waiting += free[player] && is_in(arena, player);
            }
            g_autoptr(GArray) pairs = make_legal(arena, free);
            g_assert_cmpint(pairs->len, >=, waiting / 2 - 1);
            for (guint i = 0; i < 2 * pairs->len; i++) {
                const int *sides = g_array_index(pairs, Pair, i / 2).players;
                g_assert_true(free[sides[i % 2]]);
                assert_fresh_opponent(arena, waiting, sides[i % 2], sides[1 - i % 2]);
            }
            field_play(arena, pairs, random);
            stir(arena, random, MAX_ENTRANTS);
        }
    }
}

static void test_arena_takes_turns(void)
{
    const gboolean free[] = {TRUE, TRUE, TRUE, TRUE, TRUE};
    for (int players = 2; players <= 5; players++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(1);
        g_autoptr(Tournament) arena = field_new(FORMAT_ARENA, players, 1);
        Past past = {0};
        while (arena->round < 30) {
            g_autoptr(GArray) pairs = make_legal(arena, free);
            g_assert_cmpint(pairs->len, ==, players / 2);
            remember(&past, pairs);
            field_play(arena, pairs, random);
            for (int player = 0; player < players && arena->round > 1; player++)
                g_assert_cmpint(tournament_latest_game(arena, player)->round, >=, arena->round - 1);
        }
        for (int player = 0; player < players; player++) {
            g_assert_cmpint(abs(past.balance[player]), <=, 2);
            g_assert_cmpint(past.met[player][(player + 1) % players], >=, 3);
        }
    }
}

static void test_arena_pairs_close_scores(void)
{
    g_autoptr(Tournament) arena = field_new(FORMAT_ARENA, 6, 1);
    field_add(arena, 0, 1, BASIS_RECORD, WINNER_BLACK);
    field_add(arena, 2, 3, BASIS_RECORD, WINNER_BLACK);
    field_add(arena, 4, 5, BASIS_PENDING, WINNER_NONE);
    g_autoptr(GArray) pairs = make_legal(arena, (gboolean[]){TRUE, TRUE, TRUE, TRUE, TRUE, TRUE});
    g_assert_cmpint(pairs->len, ==, 2);
    const int *top = g_array_index(pairs, Pair, 0).players;
    g_assert_cmpint(MIN(top[0], top[1]), ==, 0);
    g_assert_cmpint(MAX(top[0], top[1]), ==, 2);
}

/* Checking */

static void assert_refused(const Tournament *tournament, const Pair *pairs, guint count,
                           const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_assert_false(pairing_check(tournament, pairs, count, &error));
    if (!strstr(error->message, cause))
        g_error("expected “%s”, got “%s”", cause, error->message);
}

static void test_illegal_rounds_are_refused(void)
{
    static const struct {
        const char *cause;
        Format format;
        guint count;
        Pair pairs[4];
    } cases[] = {
        {"not entered", FORMAT_SWISS, 1, {{{0, 6}}}},
        {"not entered", FORMAT_SWISS, 1, {{{NOBODY, 0}}}},
        {"not entered", FORMAT_ARENA, 1, {{{0, G_MININT}}}},
        {"P5 is paired, but is out", FORMAT_SWISS, 1, {{{0, 5}}}},
        {"P2 is paired twice", FORMAT_ARENA, 2, {{{0, 2}}, {{2, 3}}}},
        {"P2 is on both sides", FORMAT_SWISS, 1, {{{2, 2}}}},
        {"P1 and P0 have already met", FORMAT_SWISS, 1, {{{1, 0}}}},
        {"P0 and P1 have already met", FORMAT_ROUND_ROBIN, 1, {{{0, 1}}}},
        {"P4 is left out", FORMAT_SWISS, 2, {{{0, 2}}, {{1, 3}}}},
        {"one bye at most", FORMAT_SWISS, 3, {{{0, 2}}, {{1, NOBODY}}, {{3, NOBODY}}}},
        {"P1 and P3 have byes", FORMAT_ROUND_ROBIN, 3, {{{0, 2}}, {{1, NOBODY}}, {{3, NOBODY}}}},
        {"no byes", FORMAT_ARENA, 2, {{{0, 2}}, {{1, NOBODY}}}},
        {"no games", FORMAT_ARENA, 0},
        {"no games", FORMAT_ROUND_ROBIN, 1, {{{0, NOBODY}}}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Tournament) tournament = field_new(cases[i].format, 6, 1);
        field_set_status(tournament, 5, ENTRANT_ABSENT);
        field_add(tournament, 0, 1, BASIS_FORFEIT, WINNER_BLACK);
        assert_refused(tournament, cases[i].pairs, cases[i].count, cases[i].cause);
    }

    g_autoptr(Tournament) swiss = field_new(FORMAT_SWISS, 4, 1);
    const Pair pairs[] = {{{0, 1}}, {{2, NOBODY}}};
    assert_refused(swiss, pairs, 2, "even number");
    field_add(swiss, 1, 3, BASIS_PENDING, WINNER_NONE);
    assert_refused(swiss, pairs, 1, "P1 is paired, but has a game to finish");
    swiss->round = swiss->rounds = 1;
    assert_refused(swiss, pairs, 1, "last round");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/swiss/agrees-with-brute-force", test_swiss_agrees_with_brute_force);
    g_test_add_func("/swiss/of-every-size", test_swiss_of_every_size);
    g_test_add_func("/swiss/finds-a-hidden-pairing", test_swiss_finds_a_hidden_pairing);
    g_test_add_func("/swiss/pairs-equals-and-alternates-colours",
                    test_swiss_pairs_equals_and_alternates_colours);
    g_test_add_func("/swiss/of-six-lasts-five-rounds", test_swiss_of_six_lasts_five_rounds);
    g_test_add_func("/swiss/the-draw-follows-the-id", test_the_draw_follows_the_id);
    g_test_add_func("/round-robin/follows-a-berger-table", test_round_robin_follows_a_berger_table);
    g_test_add_func("/round-robin/survives-comings-and-goings",
                    test_round_robin_survives_comings_and_goings);
    g_test_add_func("/round-robin/who-left-before-the-start-adds-no-round",
                    test_who_left_before_the_start_adds_no_round);
    g_test_add_func("/arena/of-every-size", test_arena_of_every_size);
    g_test_add_func("/arena/takes-turns", test_arena_takes_turns);
    g_test_add_func("/arena/pairs-close-scores", test_arena_pairs_close_scores);
    g_test_add_func("/check/illegal-rounds-are-refused", test_illegal_rounds_are_refused);
    return g_test_run();
}
