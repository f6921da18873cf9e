#include "engine/search/lines/board.h"

#include <string.h>

static int empty_side(const Lines *board, int cell, int step)
{
    int length = 0;
    while (length < REACH && board->empty[cell + (length + 1) * step])
        length++;
    return lines_side_start(length);
}

void lines_clear(Lines *board, const Position *position)
{
    int size = position->size;
    memset(board, 0, sizeof *board);
    board->size = size;
    board->empties = size * size;
    board->turn = position->turn;
    if (position->last_point != POINT_NONE)
        board->last_cell = lines_cell(size, position->last_point);

    for (int row = 0; row < size; row++)
        memset(&board->empty[FIRST_CELL + row * STRIDE], UINT8_MAX, size);
    for (int cell = FIRST_CELL; cell < FIRST_CELL + size * STRIDE; cell++)
        for (int direction = 0; board->empty[cell] && direction < DIRECTIONS; direction++) {
            int step = lines_step(direction);
            board->keys[cell][direction] =
                empty_side(board, cell, -step) * SIDES + empty_side(board, cell, step);
        }
}

int lines_side_length(int side)
{
    int length = REACH;
    while (side < lines_side_start(length))
        length--;
    return length;
}

unsigned lines_side_view(int side, Colour colour, int reach)
{
    int length = lines_side_length(side), digits = side - lines_side_start(length), at = 0;
    unsigned view = 0;
    for (; at < length && at < reach && digits % 3 != 1 + (int)colour_other(colour); at++) {
        view |= (unsigned)(digits % 3 != 0) << at;
        digits /= 3;
    }
    return view | 1U << at;
}

static void list_rows(const Lines *board, const uint32_t *rows, Moves *moves)
{
    int count = 0;
    for (int row = 0; row < board->size; row++) {
        uint32_t bits = rows[row] & ~board->rows[row] & ((1U << board->size) - 1);
        for (; bits; bits &= bits - 1)
            moves->items[count++] = FIRST_CELL + row * STRIDE + __builtin_ctz(bits);
    }
    moves->count = count;
}

void lines_moves_near(const Lines *board, int radius, Moves *moves)
{
    uint32_t padded[BOARD_MAX_SIZE + 2 * REACH] = {0}, *near = padded + REACH;
    int far = radius + 1;
    for (int row = 0; row < board->size; row++) {
        uint32_t stones = board->rows[row], wide = stones;
        if (!stones)
            continue;
        for (int i = 0; i < radius; i++)
            wide |= wide << 1 | wide >> 1;
        for (int i = -radius; i <= radius; i++)
            near[row + i] |= wide;
        uint32_t star = stones | stones << far | stones >> far;
        near[row - far] |= star;
        near[row] |= star;
        near[row + far] |= star;
    }
    list_rows(board, near, moves);
    if (moves->count == 0)
        lines_moves_all(board, moves);
}

void lines_moves_all(const Lines *board, Moves *moves)
{
    uint32_t rows[BOARD_MAX_SIZE];
    memset(rows, UINT8_MAX, sizeof rows);
    list_rows(board, rows, moves);
}

int lines_moves_take(Moves *moves)
{
    int best = moves->items[0], at = 0;
    for (int i = 1; i < moves->count; i++) {
        at = moves->items[i] > best ? i : at;
        best = moves->items[i] > best ? moves->items[i] : best;
    }
    moves->items[at] = moves->items[--moves->count];
    return best;
}
