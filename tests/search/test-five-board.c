/* The incremental board and network, against the rules and against starting afresh. */
#include "engine/search/five/searcher.h"
#include "tests/search/five-testing.h"

static bool makes_five(const Position *position, int point, Colour colour)
{
    Position next = *position;
    next.turn = colour;
    return position_apply(&next, (Action){ACTION_POINT, point}) == REFUSAL_NONE &&
           next.winner == (Winner)colour;
}

static void check_threats(Board *board, const Position *position)
{
    Position black = *position;
    black.turn = COLOUR_BLACK;
    for (int point = 0; point < position->size * position->size; point++) {
        int cell = five_cell(position->size, point);
        for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++)
            g_assert_cmpint(!!(board->threats[colour][cell] & THREAT_FIVE), ==,
                            makes_five(position, point, colour));
        if (position->cells[point] == COLOUR_NONE)
            g_assert_cmpint(five_allowed(board, cell, COLOUR_BLACK), ==,
                            position_foul_at(&black, point) == REFUSAL_NONE);
    }
}

static void check_network(Searcher *searcher, const Position *position)
{
    Worker *worker = &searcher->worker;
    Moves kept, fresh;
    five_moves_all(&worker->board, &kept);
    fresh = kept;
    int score = five_evaluate(&worker->evaluator, &worker->board);
    five_rank(&worker->evaluator, &worker->board, &kept);

    Worker *other = aligned_alloc(_Alignof(Worker), sizeof *other);
    bool avx2 = searcher->network.avx2;
    searcher->network.avx2 = false;
    five_board_set(&other->board, &searcher->shapes, position);
    five_evaluator_set(&other->evaluator, &searcher->network, &other->board);
    g_assert_cmpuint(other->board.hash, ==, worker->board.hash);
    g_assert_cmpint(five_evaluate(&other->evaluator, &other->board), ==, score);
    five_rank(&other->evaluator, &worker->board, &fresh);
    g_assert_cmpmem(kept.items, kept.count * sizeof(int), fresh.items, fresh.count * sizeof(int));
    searcher->network.avx2 = avx2;
    free(other);
}

/* Black gets most of the stones, which makes many fouls. */
static void wander(Searcher *searcher, const Game *game, int size, uint64_t *random)
{
    Board *board = &searcher->worker.board;
    Position position = position_empty(game, size);
    five_board_set(board, &searcher->shapes, &position);
    five_evaluator_set(&searcher->worker.evaluator, &searcher->network, board);
    for (int step = 1; step <= size * size; step++) {
        int point = (int)(search_random(random) % (size * size));
        if (position.cells[point] != COLOUR_NONE)
            continue;
        five_play(board, five_cell(size, point));
        five_evaluate(&searcher->worker.evaluator, board);
        if (board->turn == COLOUR_BLACK && search_random(random) % 3) {
            five_undo(board);
            five_play(board, CELL_NONE);
        } else {
            position.cells[point] = position.turn;
        }
        position.turn = board->turn;
        if (step % 16 == 0) {
            check_threats(board, &position);
            check_network(searcher, &position);
        }
    }
}

static void test_agrees(const void *data)
{
    const Game *game = data;
    Searcher *searcher = open_five(game);
    uint64_t random = 1;
    for (int size = game->min_size; size <= game->max_size; size++)
        for (int round = 0; game_has_size(game, size) && round < (game->foul ? 20 : 1); round++)
            wander(searcher, game, size, &random);
    engine_five.close(searcher);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/five/board/freestyle", &game_gomoku, test_agrees);
    g_test_add_data_func("/five/board/standard", &game_gomoku_standard, test_agrees);
    g_test_add_data_func("/five/board/renju", &game_renju, test_agrees);
    return g_test_run();
}
