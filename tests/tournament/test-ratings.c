#include "src/store/ratings.h"
#include "src/store/sql/query.h"
#include "src/tournament/ladder.h"

#define DAY(number) ((gint64)(20000 + (number)) * SECONDS_PER_DAY)

static const Key keys[] = {{{1}}, {{2}}, {{3}}};

/* The paper rounds at each step. Unrounded, the rating is 1464.0507 and the volatility 0.059996. */
static void test_glickmans_example(void)
{
    Glicko player = {1500, 200, 0.06};
    Evidence evidence = {0};
    glicko_observe(&evidence, player, (Glicko){1400, 30}, 1);
    glicko_observe(&evidence, player, (Glicko){1550, 100}, 0);
    glicko_observe(&evidence, player, (Glicko){1700, 300}, 0);
    Glicko after = glicko_update(player, evidence);
    g_assert_cmpfloat_with_epsilon(after.rating, 1464.06, 0.01);
    g_assert_cmpfloat_with_epsilon(after.deviation, 151.52, 0.005);
    g_assert_cmpfloat_with_epsilon(after.volatility, 0.05999, 0.00001);
}

/* Sixty games among three players over five days, added in steps of `stride`. */
static Glicko rate_a_week(int stride, gint64 now)
{
    g_autoptr(Ladder) ladder = ladder_new(now);
    for (int step = 0; step < 60; step++) {
        int i = step * stride % 60;
        ladder_add(ladder, game_at(0), DAY(i % 5) + i, &keys[i % 2], (Winner)(i % 7 % 3));
    }
    ladder_settle(ladder);
    return ladder_find(ladder, &keys[1], NULL)->glicko;
}

static void test_order_does_not_matter(void)
{
    Glicko one = rate_a_week(1, DAY(4)), other = rate_a_week(37, DAY(4));
    g_assert_cmpfloat_with_epsilon(one.rating, other.rating, 1e-6);
    g_assert_cmpfloat_with_epsilon(one.deviation, other.deviation, 1e-6);
}

static void test_deviation_grows_over_idle_days(void)
{
    Glicko fresh = rate_a_week(1, DAY(4)), rusty = rate_a_week(1, DAY(105));
    g_assert_cmpfloat(rusty.rating, ==, fresh.rating);
    g_assert_cmpfloat(fresh.deviation, <, 110);
    g_assert_cmpfloat(rusty.deviation, >, 110);
    g_assert_cmpfloat_with_epsilon(rusty.deviation, glicko_idle(fresh, 100).deviation, 1e-6);
    g_assert_cmpfloat(rate_a_week(1, DAY(9000)).deviation, ==, 350);
}

static void test_each_game_has_its_own_rating(void)
{
    g_autoptr(Ladder) ladder = ladder_new(DAY(0));
    ladder_add(ladder, game_at(0), DAY(0), keys, WINNER_BLACK);
    ladder_add(ladder, game_at(1), DAY(0), keys, WINNER_WHITE);
    ladder_add(ladder, game_at(1), DAY(0), keys, WINNER_DRAW);
    ladder_add(ladder, game_at(2), DAY(0), keys, WINNER_NONE);
    ladder_settle(ladder);
    g_assert_cmpfloat(ladder_find(ladder, keys, game_at(0))->glicko.rating, >, 1500);
    g_assert_cmpfloat(ladder_find(ladder, keys, game_at(1))->glicko.rating, <, 1500);
    g_assert_true(ladder_find(ladder, keys, NULL)->game == game_at(1));
    g_assert_null(ladder_find(ladder, keys, game_at(2)));
    g_assert_null(ladder_find(ladder, &keys[2], NULL));
}

static void test_wild_dates_and_upsets_do_no_harm(void)
{
    const gint64 dates[] = {G_MININT64, DAY(-9000), DAY(-2), DAY(-1), G_MAXINT64};
    g_autoptr(Ladder) ladder = ladder_new(DAY(0));
    for (int i = 0; i < 5000; i++)
        ladder_add(ladder, game_at(0), dates[i / 1000], keys, (Winner)(i / 1000 % 2));
    ladder_settle(ladder);
    const Rung *rung = ladder_find(ladder, keys, NULL);
    g_assert_cmpint(rung->games, ==, 5000);
    g_assert_true(rung->glicko.rating >= 100 && rung->glicko.rating <= 4000);
    g_assert_true(rung->glicko.deviation > 0 && rung->glicko.deviation <= 350);
}

static void add_own(Store *store, int number, const Key *opponent, const char *result, int final)
{
    Hash match = hash_of(&number, sizeof number);
    g_assert_true(query_run(store,
                            "INSERT INTO games VALUES (NULL, ?, x'00', x'00', ?, ?, 9, ?, ?, 0)",
                            "kkkti", &match, &keys[0], opponent, result, final));
    g_assert_true(query_run(
        store,
        "INSERT INTO library (hash, deleted, date, game, black, white, winner, own, opponent) "
        "VALUES (?, 0, 0, 'reversi', '', '', 0, 0, ?)",
        "kk", &match, opponent));
}

static void add_logged(Store *store, int number)
{
    Hash match = hash_of(&number, sizeof number);
    g_assert_true(query_run(store,
                            "INSERT INTO tournament_results VALUES (?, 'reversi', 0, ?, ?, 0)",
                            "kkk", &match, &keys[0], &keys[1]));
}

static void count_result(const RatedResult *result, gpointer count)
{
    *(int *)count +=
        result->game == game_find("reversi") && result->winner == WINNER_BLACK ? 1 : -1;
}

static int count_wins(Store *store)
{
    int count = 0;
    RatedCursor cursor = {0};
    while (store_read_rated(store, &cursor, count_result, &count))
        continue;
    return count;
}

static void test_only_final_network_games_count(void)
{
    g_autoptr(Store) store = store_open_in_memory();
    gint64 revision = store_rated_revision(store);
    query_run(store, "INSERT INTO rivals VALUES (?, 'friend')", "k", &keys[2]);
    add_own(store, 1, &keys[2], "win", TRUE);
    add_own(store, 2, &keys[1], "none", TRUE);
    add_own(store, 3, &keys[1], "win", FALSE);
    add_own(store, 4, &keys[1], NULL, FALSE);
    g_assert_cmpint(count_wins(store), ==, 0);
    g_assert_cmpint(store_rated_revision(store), ==, revision);

    query_run(store, "UPDATE games SET final = 1", "");
    g_assert_cmpint(count_wins(store), ==, 1);
    g_assert_cmpint(store_rated_revision(store), ==, revision + 1);

    query_run(store, "UPDATE library SET deleted = 1", "");
    g_assert_cmpint(count_wins(store), ==, 0);
    g_assert_cmpint(store_rated_revision(store), >, revision + 1);
}

static void test_each_match_counts_once(void)
{
    g_autoptr(Store) store = store_open_in_memory();
    for (int number = 0; number < 1200; number++)
        add_own(store, number, &keys[1], "win", TRUE);
    gint64 revision = store_rated_revision(store);
    for (int number = 1100; number < 2300; number++)
        add_logged(store, number);
    g_assert_cmpint(count_wins(store), ==, 2300);
    g_assert_cmpint(store_rated_revision(store), !=, revision);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ratings/glickmans-example", test_glickmans_example);
    g_test_add_func("/ratings/order-does-not-matter", test_order_does_not_matter);
    g_test_add_func("/ratings/deviation-grows-over-idle-days", test_deviation_grows_over_idle_days);
    g_test_add_func("/ratings/each-game-has-its-own-rating", test_each_game_has_its_own_rating);
    g_test_add_func("/ratings/wild-dates-and-upsets-do-no-harm",
                    test_wild_dates_and_upsets_do_no_harm);
    g_test_add_func("/ratings/only-final-network-games-count", test_only_final_network_games_count);
    g_test_add_func("/ratings/each-match-counts-once", test_each_match_counts_once);
    return g_test_run();
}
