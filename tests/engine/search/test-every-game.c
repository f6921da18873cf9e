/* The computer plays both seats of every game and opening. */
#include "engine/rules/opening.h"
#include "src/ai/weights.h"
#include "tests/engine/rules/playing.h"

enum { MEMORY = 8 << 20 };

static SearchResult think(const Position *position, void *searcher, int level, uint64_t seed)
{
    SearchRequest request = {.level = level, .threads = 1, .seed = seed};
    SearchResult result;
    engine_think(engine_for(position->game), searcher, position, &request, &result);
    g_assert_true(result.chance >= 0 && result.chance <= 1);
    g_assert_true(result.line_length > 0 && action_equal(result.line[0], result.action));
    Position after_line = *position;
    for (int i = 0; i < result.line_length; i++)
        g_assert_cmpint(position_apply(&after_line, result.line[i]), ==, REFUSAL_NONE);
    return result;
}

static void *open_for(const Game *game)
{
    void *searcher = engine_for(game)->open(game, weights_for(engine_for(game)), MEMORY);
    g_assert_nonnull(searcher);
    return searcher;
}

static void test_every_opening_is_played_to_the_end(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (gsize i = 0; game_at(i); i++) {
        const Game *game = game_at(i);
        void *searcher = open_for(game);
        for (const Opening *const *opening = game->openings; *opening; opening++) {
            Position position =
                position_start(game, g_rand_boolean(random) ? game->size : game->min_size);
            position.opening = *opening;
            position.seed = g_rand_int(random);
            position.claim_fouls = game->foul && g_rand_boolean(random);
            while (position.winner == WINNER_NONE) {
                int level = LEVEL_MIN + (int)position_actor(&position);
                position_apply(&position,
                               think(&position, searcher, level, g_rand_int(random)).action);
                g_assert_cmpint(position.foul, ==, REFUSAL_NONE);
            }
        }
        engine_for(game)->close(searcher);
    }
}

static void assert_plays(Position position, const char *expected)
{
    void *searcher = open_for(position.game);
    Action action = think(&position, searcher, LEVEL_DEFAULT, 1).action;
    g_assert_cmpstr(action_token(&position, action).text, ==, expected);
    engine_for(position.game)->close(searcher);
}

static void test_it_takes_the_better_side(void)
{
    assert_plays(opened(&game_gomoku_standard, "swap2", "h8 a1 h9"), "swap");
    assert_plays(opened(&game_gomoku_standard, "swap2", "a1 h8 o15"), "stay");
    assert_plays(opened(&game_gomoku, "swap2", "h8 a1 h9 add2 o1 i8"), "stay");
    assert_plays(opened(&game_gomoku, "swap1", "h8"), "swap");
    assert_plays(opened(&game_renju, "rif", "h8 h9 i8 stay o1 offer:g8 offer:a1"), "pick:a1");
}

static void test_it_sets_out_even_stones(void)
{
    void *searcher = open_for(&game_gomoku_standard);
    double unevenness = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Position position = opened(&game_gomoku_standard, "swap2", "");
        while (position_phase(&position) == PHASE_MOVE)
            position_apply(&position, think(&position, searcher, LEVEL_DEFAULT, seed).action);
        unevenness += ABS(think(&position, searcher, LEVEL_DEFAULT, seed).chance - 0.5) / 4;
    }
    g_assert_cmpfloat(unevenness, <, 0.15);
    engine_for(&game_gomoku_standard)->close(searcher);
}

static void test_it_claims_a_foul(void)
{
    Position position = position_start(&game_renju, 15);
    position.claim_fouls = true;
    play(&position, "f8 a1 g8 a3 h9 a5 h10 a7 h8");
    assert_plays(position, "claim");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/computer/every-opening-is-played-to-the-end",
                    test_every_opening_is_played_to_the_end);
    g_test_add_func("/computer/takes-the-better-side", test_it_takes_the_better_side);
    g_test_add_func("/computer/sets-out-even-stones", test_it_sets_out_even_stones);
    g_test_add_func("/computer/claims-a-foul", test_it_claims_a_foul);
    return g_test_run();
}
