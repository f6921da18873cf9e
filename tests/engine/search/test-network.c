/* The network's running sums, on each kind of processor, against starting afresh. */
#include "engine/search/five/five.h"
#include "engine/search/grid/engine.h"
#include "src/ai/weights.h"
#include "tests/engine/rules/playing.h"

enum { MEMORY = 8 << 20, DEEPEST = 110, STEPS = 700 };

static void set_board(void *searcher, const Position *position)
{
    FiveSearcher *five = searcher;
    GridSearcher *grid = searcher;
    if (engine_for(position->game) == &engine_five)
        five_board_set(&five->board, &five->shapes, position);
    else
        grid_board_set(&grid->board, grid->tactics, position);
    lines_evaluator_reset(&five->lines.worker.evaluator, &five->lines.network);
}

static void check(Worker *worker, LinesSearcher *fresh, const Position *position)
{
    Worker *other = &fresh->worker;
    set_board(fresh, position);
    g_assert_cmpuint(other->board->hash, ==, worker->board->hash);
    g_assert_cmpint(lines_evaluate(&other->evaluator, other->board), ==,
                    lines_evaluate(&worker->evaluator, worker->board));

    /* Only one of the boards knows the move before the last. */
    Moves kept, expected;
    lines_moves_all(worker->board, &kept);
    lines_moves_all(other->board, &expected);
    lines_rank(&worker->evaluator, worker->board, &kept);
    lines_evaluator_reset(&other->evaluator, &fresh->network);
    lines_rank(&other->evaluator, worker->board, &expected);
    g_assert_cmpmem(kept.items, kept.count * sizeof(int), expected.items,
                    expected.count * sizeof(int));
}

/* Mostly forwards, and far enough to fill the stack of sums. Returns the greatest ply. */
static int wander(LinesSearcher *searcher, LinesSearcher *fresh, Position *path, GRand *random)
{
    Worker *worker = &searcher->worker;
    Lines *board = worker->board;
    int deepest = 0;
    set_board(searcher, path);
    for (int step = 0; step < STEPS; step++) {
        Position next = path[board->ply];
        int point = g_rand_int_range(random, 0, next.size * next.size);
        if (board->ply == DEEPEST || g_rand_int_range(random, 0, 12) == 0) {
            for (int back = g_rand_int_range(random, 1, 8); back > 0 && board->ply > 0; back--)
                worker->rules->undo(board);
        } else if (position_apply(&next, (Action){ACTION_POINT, point}) == REFUSAL_NONE &&
                   next.winner == WINNER_NONE) {
            worker->rules->play(board, lines_cell(next.size, point));
            path[board->ply] = next;
        }
        deepest = MAX(deepest, board->ply);
        if (step % 10 == 0)
            check(worker, fresh, &path[board->ply]);
        else if (g_rand_boolean(random))
            lines_evaluate(&worker->evaluator, board);
    }
    return deepest;
}

static void test_sums_agree(gconstpointer game)
{
    const Engine *engine = engine_for(game);
    LinesSearcher *searcher = engine->open(game, weights_for(engine), MEMORY);
    LinesSearcher *fresh = engine->open(game, weights_for(engine), MEMORY);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree Position *path = g_new(Position, DEEPEST + 1);
    fresh->network.processor = PROCESSOR_PLAIN;
    for (Processor processor = PROCESSOR_PLAIN; processor <= processor_best(); processor++) {
        searcher->network.processor = processor;
        path[0] = position_empty(game, processor == PROCESSOR_AVX2 ? 19 : 15);
        g_assert_cmpint(wander(searcher, fresh, path, random), >, MAX_FRAMES);
    }
    engine->close(searcher);
    engine->close(fresh);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/network/sums-agree/gomoku", &game_gomoku, test_sums_agree);
    g_test_add_data_func("/network/sums-agree/renju", &game_renju, test_sums_agree);
    g_test_add_data_func("/network/sums-agree/connect6", &game_connect6, test_sums_agree);
    g_test_add_data_func("/network/sums-agree/pente", &game_pente, test_sums_agree);
    return g_test_run();
}
