/* The inside of the Reversi engine, against plain searches that are easy to believe. */
#include "engine/search/processor.h"
#include "engine/search/reversi/engine.h"
#include "engine/search/reversi/think.h"
#include "src/ai/weights.h"

#include <glib.h>

enum { MEMORY = 8 << 20 };

static Searcher *open_with(const Kernel *kernel)
{
    Searcher *searcher = searcher_open(weights_for(&engine_reversi), MEMORY);
    g_assert_nonnull(searcher);
    if (kernel)
        searcher->kernel = kernel;
    return searcher;
}

/* From a random game. The player on move has a move. */
static Discs random_board(int empties, uint64_t *random)
{
    for (;;) {
        Discs discs = {UINT64_C(0x0000000810000000), UINT64_C(0x0000001008000000)};
        while (discs_moves(discs) && empties_of(discs) > empties) {
            int square = (int)(search_random(random) % SQUARES);
            if (discs_moves(discs) >> square & 1)
                discs = discs_played(discs, square);
        }
        if (discs_moves(discs))
            return discs;
    }
}

/* Alpha-beta and nothing else. */
static int plain_search(Searcher *searcher, Discs discs, int depth, int alpha, int beta)
{
    uint64_t moves = discs_moves(discs);
    if (!moves)
        return discs_moves(discs_passed(discs))
                   ? -plain_search(searcher, discs_passed(discs), depth, -beta, -alpha)
                   : final_margin(discs) * DISC;
    if (depth == 0)
        return searcher->kernel->evaluate(searcher->workers, discs);
    for (; moves && alpha < beta; moves &= moves - 1) {
        Discs next = discs_played(discs, bitboard_first(moves));
        alpha = greater(alpha, -plain_search(searcher, next, depth - 1, -beta, -alpha));
    }
    return alpha;
}

static void assert_like_plain_search(Searcher *searcher, Discs discs, int depth)
{
    Verdict verdict = think(searcher, discs, &(Plan){.depth = depth, .caution = CAUTION_EXACT});
    int score = plain_search(searcher, discs, depth, -SCORE_INFINITE, SCORE_INFINITE);
    g_assert_cmpint(verdict.score, ==, score);
    g_assert_cmpint(verdict.exact, ==, depth == empties_of(discs));
    Discs next = discs_played(discs, verdict.square);
    g_assert_cmpint(-plain_search(searcher, next, depth - 1, -score - 1, -score + 1), ==, score);
}

static void test_solves_like_plain_search(void)
{
    Searcher *searcher = open_with(NULL);
    uint64_t random = 1;
    for (int i = 0; i < 240; i++) {
        int empties = 1 + i % 12;
        assert_like_plain_search(searcher, random_board(empties, &random), empties);
    }
    searcher_close(searcher);
}

static void test_searches_like_plain_search(void)
{
    Searcher *searcher = open_with(NULL);
    uint64_t random = 2;
    for (int empties = 8; empties < 52; empties++)
        assert_like_plain_search(searcher, random_board(empties, &random), 1 + empties % 5);
    searcher_close(searcher);
}

/* Equal node counts show that every move, flip and evaluation on the way was the same. */
static void test_agrees_with_portable(gconstpointer kernel)
{
    if (processor_best() < (kernel == &reversi_kernel_avx2 ? PROCESSOR_AVX2 : PROCESSOR_AVX512)) {
        g_test_skip("this processor lacks those instructions");
        return;
    }
    Searcher *fast = open_with(kernel);
    Searcher *portable = open_with(&reversi_kernel_portable);
    uint64_t random = 3;
    for (int i = 0; i < 120; i++) {
        int empties = 1 + i % 60;
        Discs discs = random_board(empties, &random);
        Plan plan = {.depth = empties <= 16 ? empties : 6};
        Verdict expected = think(portable, discs, &plan), verdict = think(fast, discs, &plan);
        g_assert_cmpint(verdict.square, ==, expected.square);
        g_assert_cmpint(verdict.score, ==, expected.score);
        g_assert_cmpuint(verdict.nodes, ==, expected.nodes);
    }
    searcher_close(fast);
    searcher_close(portable);
}

static void test_threads_agree_with_one(void)
{
    Searcher *alone = open_with(NULL), *team = open_with(NULL);
    uint64_t random = 4;
    for (int i = 0; i < 8; i++) {
        Discs discs = random_board(i % 2 ? 17 : 40, &random);
        Plan plan = {.depth = i % 2 ? 17 : 7, .caution = CAUTION_EXACT};
        int score = think(alone, discs, &plan).score;
        plan.threads = 4;
        g_assert_cmpint(think(team, discs, &plan).score, ==, score);
        g_assert_cmpint(team->team.size, ==, 4);
    }
    searcher_close(alone);
    searcher_close(team);
}

static uint64_t mirrored(uint64_t squares, int symmetry)
{
    uint64_t image = 0;
    for (; squares; squares &= squares - 1)
        image |= bitboard_bit(point_mirrored(8, bitboard_first(squares), symmetry));
    return image;
}

static void test_evaluation_is_symmetric(void)
{
    Searcher *searcher = open_with(NULL);
    uint64_t random = 5;
    for (int empties = 2; empties < 60; empties++) {
        Discs discs = random_board(empties, &random);
        int score = think(searcher, discs, &(Plan){.depth = 1}).score;
        for (int symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
            Discs image = {mirrored(discs.own, symmetry), mirrored(discs.other, symmetry)};
            g_assert_cmpint(think(searcher, image, &(Plan){.depth = 1}).score, ==, score);
        }
    }
    searcher_close(searcher);
}

static void assert_never_flipped(Discs discs, uint64_t stable, bool passed)
{
    uint64_t moves = discs_moves(discs);
    if (!moves && !passed)
        assert_never_flipped(discs_passed(discs), stable, true);
    for (; moves; moves &= moves - 1) {
        g_assert_cmphex(discs_flips(discs, bitboard_first(moves)) & stable, ==, 0);
        assert_never_flipped(discs_played(discs, bitboard_first(moves)), stable, false);
    }
}

static void test_stable_discs_never_flip(void)
{
    g_assert_cmphex(stable_discs(0x0307, ~UINT64_C(0x0307)), ==, 0x0307);
    uint64_t random = 6;
    for (int i = 0; i < 200; i++) {
        Discs discs = random_board(7, &random);
        assert_never_flipped(discs, stable_discs(discs.other, discs_empty(discs)), false);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/reversi-kernel/solves-like-plain-search", test_solves_like_plain_search);
    g_test_add_func("/reversi-kernel/searches-like-plain-search", test_searches_like_plain_search);
    g_test_add_data_func("/reversi-kernel/avx2-agrees-with-portable", &reversi_kernel_avx2,
                         test_agrees_with_portable);
    g_test_add_data_func("/reversi-kernel/avx512-agrees-with-portable", &reversi_kernel_avx512,
                         test_agrees_with_portable);
    g_test_add_func("/reversi-kernel/threads-agree-with-one", test_threads_agree_with_one);
    g_test_add_func("/reversi-kernel/evaluation-is-symmetric", test_evaluation_is_symmetric);
    g_test_add_func("/reversi-kernel/stable-discs-never-flip", test_stable_discs_never_flip);
    return g_test_run();
}
