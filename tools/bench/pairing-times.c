/* Prints a name and a time in milliseconds on each line, for pairing.py. */
#include "src/store/ratings.h"
#include "src/store/sql/query.h"
#include "src/tournament/ladder.h"
#include "tests/tournament/field.h"

#include <stdio.h>

enum { SEEDS = 5, RATED_GAMES = 100000, RATED_PLAYERS = 200, RATED_DAYS = 1000 };

static void print_time(const char *name, gint64 *since)
{
    printf("%s %.3f\n", name, (double)(g_get_monotonic_time() - *since) / 1000);
    *since = g_get_monotonic_time();
}

static void time_rounds(Format format, int players, guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(Tournament) tournament = field_new(format, players, seed);
    for (;;) {
        gint64 since = g_get_monotonic_time();
        g_autoptr(GArray) pairs = pairing_make(tournament, NULL);
        print_time(format_word(format), &since);
        if (pairs->len == 0)
            return;
        g_assert_true(pairing_check(tournament, (Pair *)pairs->data, pairs->len, NULL));
        print_time("check", &since);
        field_play(tournament, pairs, random);
    }
}

static void add_result(const RatedResult *result, gpointer ladder)
{
    ladder_add(ladder, result->game, result->date, result->keys, result->winner);
}

/* Half are the player's own games, and half are from tournaments. */
static void fill(Store *store)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < RATED_GAMES; i++) {
        Hash match = hash_of(&i, sizeof i);
        Key own = {{0}}, other = {{(guint8)g_rand_int_range(random, 1, RATED_PLAYERS)}};
        int date = g_rand_int_range(random, 0, RATED_DAYS * SECONDS_PER_DAY);
        if (i % 2) {
            query_run(store, "INSERT INTO tournament_results VALUES (?, 'reversi', ?, ?, ?, 1)",
                      "kikk", &match, date, &own, &other);
            continue;
        }
        query_run(store, "INSERT INTO games VALUES (NULL, ?, '', '', ?, ?, 9, 'win', 1, 0)", "kkk",
                  &match, &own, &other);
        query_run(
            store,
            "INSERT INTO library (hash, deleted, date, game, black, white, winner, own, opponent) "
            "VALUES (?, 0, ?, 'reversi', '', '', 0, 0, ?)",
            "kik", &match, date, &other);
    }
}

static void time_ratings(void)
{
    g_autoptr(Store) store = store_open_in_memory();
    fill(store);
    g_autoptr(Ladder) ladder = ladder_new(RATED_DAYS * SECONDS_PER_DAY);
    RatedCursor cursor = {0};
    gint64 since = g_get_monotonic_time();
    while (store_read_rated(store, &cursor, add_result, ladder))
        print_time("ratings", &since);
    ladder_settle(ladder);
    print_time("ratings", &since);
}

int main(void)
{
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        time_rounds(FORMAT_SWISS, MAX_ENTRANTS, seed);
        time_rounds(FORMAT_SWISS, MAX_ENTRANTS - 1, seed);
    }
    time_rounds(FORMAT_ROUND_ROBIN, MAX_ENTRANTS, 0);
    time_ratings();
    return 0;
}
