/* The five-in-a-row engine as its callers see it. */
#include "tests/engine/search/five-testing.h"

static Winner play_game(void *searcher, Position position, const int levels[2], uint64_t seed)
{
    while (position.winner == WINNER_NONE) {
        SearchRequest request = {levels[position.turn], .depth = 3, .threads = 2, .seed = seed};
        position_apply(&position, ask(searcher, &position, request).action);
    }
    return position.winner;
}

static void test_every_board(const void *data)
{
    const Game *game = data;
    void *searcher = open_five(game);
    for (int size = game->min_size; size <= game->max_size; size++) {
        Position position = position_start(game, size);
        position.claim_fouls = true;
        if (game_has_size(game, size))
            play_game(searcher, position, (int[]){1 + size % 3, 1 + size % LEVEL_MAX}, size);
    }
    engine_five.close(searcher);
}

static void test_higher_level_wins(void)
{
    void *searcher = open_five(&game_gomoku);
    int wins = 0;
    for (int seed = 1; seed <= 10; seed++)
        wins += play_game(searcher, position_start(&game_gomoku, 15), (int[]){1, 5}, seed) ==
                WINNER_WHITE;
    g_assert_cmpint(wins, >=, 9);
    engine_five.close(searcher);
}

static int count_blocks(void *searcher, const char *three, const char *ends, int level)
{
    Position position = set_up(&game_gomoku, three, "c12 m3", COLOUR_WHITE);
    int blocks = 0;
    for (int seed = 1; seed <= 100; seed++) {
        Action action = ask(searcher, &position, (SearchRequest){level, .seed = seed}).action;
        blocks += strstr(ends, action_token(&position, action).text) != NULL;
    }
    return blocks;
}

static void test_beginner_overlooks_diagonals(void)
{
    void *searcher = open_five(&game_gomoku);
    int straight = count_blocks(searcher, "g8 h8 i8", "f8 j8", 1);
    g_assert_cmpint(straight, >, 50);
    g_assert_cmpint(count_blocks(searcher, "g7 h8 i9", "f6 j10", 1), <, straight);
    g_assert_cmpint(count_blocks(searcher, "g7 h8 i9", "f6 j10", 5), ==, 100);
    engine_five.close(searcher);
}

static void test_seed_varies(void)
{
    Position position = after(&game_gomoku_standard, "h8");
    for (int level = LEVEL_MIN; level <= LEVEL_MAX; level++) {
        SearchRequest request = {level, .depth = 2, .seed = 1};
        Action first = ask_once(&position, request).action;
        g_assert_true(action_equal(first, ask_once(&position, request).action));
        do
            g_assert_cmpuint(request.seed++, <, 20);
        while (action_equal(first, ask_once(&position, request).action));
    }
}

static void test_avoid(void)
{
    Position position = after(&game_gomoku, "h8 h9");
    SearchRequest request = {LEVEL_MAX, .depth = 4};
    Action lost = ask_once(&position, request).action;
    request.avoid = &lost;
    request.avoid_count = 1;
    g_assert_false(action_equal(ask_once(&position, request).action, lost));

    position = set_up(&game_gomoku, "e8 f8 g8 h8", "d8 a1 a3", COLOUR_WHITE);
    lost.point = point_of(&position, "i8");
    g_assert_true(action_equal(ask_once(&position, request).action, lost));
}

static void test_forbidden_block(void)
{
    Position position = set_up(&game_renju, "h8 i8 h9 i10 g3", "g4 g5 g6 g7", COLOUR_BLACK);
    position.claim_fouls = true;
    for (int level = LEVEL_MIN; level <= LEVEL_MAX; level++)
        g_assert_cmpint(ask_once(&position, (SearchRequest){level}).action.kind, ==, ACTION_POINT);
    g_assert_cmpint(ask_once(&position, (SearchRequest){LEVEL_MAX}).proven, ==, WINNER_WHITE);
}

static void test_passes_when_it_must(void)
{
    Position position = set_up(&game_renju, "a1 b1 c1 e1 f1", "g1", COLOUR_BLACK);
    for (int point = 0; point < 15 * 15; point++)
        if (position.cells[point] == COLOUR_NONE && point != point_of(&position, "d1"))
            position.cells[point] = (point % 15 / 2 + point / 15) % 2;
    position_judge(&position);
    g_assert_true(position_must_pass(&position));
    g_assert_cmpint(ask_once(&position, (SearchRequest){LEVEL_MAX}).action.kind, ==, ACTION_PASS);
}

static void test_limits_end_the_search(void)
{
    Position position = after(&game_renju, "h8 h9 j10 g7");
    atomic_bool stop = true;
    SearchRequest stopped = {LEVEL_MAX, .threads = 3, .stop = &stop};
    g_assert_cmpint(ask_once(&position, stopped).proven, ==, WINNER_NONE);
    ask_once(&position, (SearchRequest){LEVEL_MAX, .seconds = 1e-9, .threads = 3});
    ask_once(&position, (SearchRequest){LEVEL_MAX, .seconds = 0.02, .threads = 3});
}

static void test_chance_in_openings(void)
{
    SearchRequest request = {LEVEL_MAX, .depth = 4};
    Position good = after(&game_gomoku_standard, "h8 a1 i9");
    Position bad = after(&game_gomoku_standard, "a1 h8 o15");
    g_assert_cmpfloat(ask_once(&good, request).chance, <, 0.2);
    g_assert_cmpfloat(ask_once(&bad, request).chance, >, 0.8);
}

static void test_refuses_what_does_not_fit(void)
{
    Weights weights = weights_for(&engine_five);
    g_assert_null(engine_five.open(&game_gomoku, weights, 1 << 20));
    g_assert_null(engine_five.open(&game_gomoku, (Weights){weights.bytes, 64}, 8 << 20));
    g_autofree void *zeros = g_malloc0(weights.size);
    g_assert_null(engine_five.open(&game_gomoku, (Weights){zeros, weights.size}, 8 << 20));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/five/every-board/freestyle", &game_gomoku, test_every_board);
    g_test_add_data_func("/five/every-board/standard", &game_gomoku_standard, test_every_board);
    g_test_add_data_func("/five/every-board/renju", &game_renju, test_every_board);
    g_test_add_func("/five/higher-level-wins", test_higher_level_wins);
    g_test_add_func("/five/beginner-overlooks-diagonals", test_beginner_overlooks_diagonals);
    g_test_add_func("/five/seed-varies", test_seed_varies);
    g_test_add_func("/five/avoid", test_avoid);
    g_test_add_func("/five/forbidden-block", test_forbidden_block);
    g_test_add_func("/five/passes-when-it-must", test_passes_when_it_must);
    g_test_add_func("/five/limits-end-the-search", test_limits_end_the_search);
    g_test_add_func("/five/chance-in-openings", test_chance_in_openings);
    g_test_add_func("/five/refuses-what-does-not-fit", test_refuses_what_does_not_fit);
    return g_test_run();
}
