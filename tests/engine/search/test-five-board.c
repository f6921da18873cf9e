/* The incremental board, against the rules. */
#include "tests/engine/search/five-testing.h"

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
        int cell = lines_cell(position->size, point);
        for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++)
            g_assert_cmpint(!!(board->threats[colour][cell] & THREAT_FIVE), ==,
                            makes_five(position, point, colour));
        if (position->cells[point] == COLOUR_NONE)
            g_assert_cmpint(five_allowed(board, cell, COLOUR_BLACK), ==,
                            position_foul_at(&black, point) == REFUSAL_NONE);
    }
}

/* Black gets most of the stones, which makes many fouls. */
static void wander(FiveSearcher *searcher, const Game *game, int size, uint64_t *random)
{
    Board *board = &searcher->board;
    Position position = position_empty(game, size);
    five_board_set(board, &searcher->shapes, &position);
    for (int step = 1; step <= size * size; step++) {
        int point = (int)(search_random(random) % (size * size));
        if (position.cells[point] != COLOUR_NONE)
            continue;
        if (board->lines.ply == MAX_PATH)
            five_board_set(board, &searcher->shapes, &position);
        five_play(board, lines_cell(size, point));
        if (board->lines.turn == COLOUR_BLACK && search_random(random) % 3) {
            five_undo(board);
            five_play(board, CELL_NONE);
        } else {
            position.cells[point] = position.turn;
        }
        position.turn = board->lines.turn;
        if (step % 16 == 0)
            check_threats(board, &position);
    }
}

static void test_agrees(const void *data)
{
    const Game *game = data;
    FiveSearcher *searcher = open_five(game);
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
