#include "engine/search/five/board.h"

#include "engine/rules/fouls.h"
#include "engine/search/search.h"

#include <string.h>

enum { COLOUR_SHIFT = DIRECTIONS * SHAPE_BITS, NIBBLES = 0xf | 0xf << COLOUR_SHIFT };

static const uint64_t TURN_HASH = UINT64_C(0x6a09e667f3bcc909);

static uint64_t stone_hash(int cell, Colour colour)
{
    uint64_t state = (uint64_t)cell * 2 + colour;
    return search_random(&state);
}

KERNEL void set_threats(Board *board, const ShapeTables *tables, ptrdiff_t cell, uint32_t shapes)
{
    uint8_t empty = board->empty[cell];
    board->threats[COLOUR_BLACK][cell] = tables->threats[COLOUR_BLACK][(uint16_t)shapes] & empty;
    board->threats[COLOUR_WHITE][cell] =
        tables->threats[COLOUR_WHITE][shapes >> COLOUR_SHIFT] & empty;
}

/* Stones and the margin are updated like empty points, which costs less than telling them apart. */
KERNEL void shift_key(Board *board, const ShapeTables *tables, ptrdiff_t cell, int direction,
                      int change, bool far)
{
    uint32_t pair = tables->shapes[board->keys[cell][direction] += change];
    uint32_t spread = (pair | pair << (COLOUR_SHIFT - SHAPE_BITS)) & NIBBLES;
    int shift = direction * SHAPE_BITS;
    uint32_t shapes = (board->shapes[cell] & ~((uint32_t)NIBBLES << shift)) | spread << shift;
    if (far && shapes == board->shapes[cell]) /* as it nearly always is */
        return;
    board->shapes[cell] = shapes;
    set_threats(board, tables, cell, shapes);
}

/* Adds a stone, or with a `sign` of -1 takes it away. */
static void change_stone(Board *board, ptrdiff_t cell, Colour colour, int sign)
{
    const ShapeTables *tables = board->tables;
    board->empty[cell] = sign > 0 ? 0 : UINT8_MAX;
    board->points[five_point(board->size, cell)] = sign > 0 ? colour : COLOUR_NONE;
    board->rows[(cell - FIRST_CELL) / STRIDE] ^= 1U << cell % STRIDE;
    board->empties -= sign;
    board->hash ^= stone_hash(cell, colour);
    set_threats(board, tables, cell, board->shapes[cell]);

    int digit = sign * (1 + (int)colour);
#pragma GCC unroll 5
    for (int distance = 1; distance <= REACH; distance++, digit *= 3) {
#pragma GCC unroll 4
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int offset = distance * five_step(direction);
            shift_key(board, tables, cell + offset, direction, digit * SIDES, distance == REACH);
            shift_key(board, tables, cell - offset, direction, digit, distance == REACH);
        }
    }
}

static void note_present(Board *board)
{
    typedef uint64_t Words __attribute__((vector_size(16)));
    int step = board->size <= (int)sizeof(Words) ? STRIDE : (int)sizeof(Words);
    Words all[2] = {{0}};
    for (int cell = FIRST_CELL; cell < FIRST_CELL + board->size * STRIDE; cell += step) {
        Words black, white;
        memcpy(&black, &board->threats[COLOUR_BLACK][cell], sizeof black);
        memcpy(&white, &board->threats[COLOUR_WHITE][cell], sizeof white);
        all[COLOUR_BLACK] |= black;
        all[COLOUR_WHITE] |= white;
    }
    for (int colour = 0; colour < 2; colour++) {
        uint64_t word = all[colour][0] | all[colour][1];
        word |= word >> 32;
        word |= word >> 16;
        board->present[board->ply][colour] = word | word >> 8;
    }
}

static int empty_side(const Board *board, int cell, int step)
{
    int length = 0;
    while (length < REACH && board->empty[cell + (length + 1) * step])
        length++;
    return five_side_start(length);
}

void five_board_set(Board *board, const ShapeTables *tables, const Position *position)
{
    int size = position->size, points = size * size;
    uint64_t state = (uint64_t)size << 32;
    memset(board, 0, sizeof *board);
    board->tables = tables;
    board->size = size;
    board->empties = points;
    board->turn = position->turn;
    board->hash = search_random(&state) ^ (position->turn == COLOUR_WHITE ? TURN_HASH : 0);
    if (position->last_point != POINT_NONE)
        board->last_cell = five_cell(size, position->last_point);

    memset(board->points, COLOUR_NONE, sizeof board->points);
    for (int point = 0; point < points; point++)
        board->empty[five_cell(size, point)] = UINT8_MAX;
    for (int point = 0; point < points; point++) {
        int cell = five_cell(size, point);
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int step = five_step(direction);
            shift_key(board, tables, cell, direction,
                      empty_side(board, cell, -step) * SIDES + empty_side(board, cell, step),
                      false);
        }
    }
    for (int point = 0; point < points; point++)
        if (position->cells[point] != COLOUR_NONE)
            change_stone(board, five_cell(size, point), position->cells[point], 1);
    note_present(board);
}

void five_play(Board *board, int cell)
{
    if (cell != CELL_NONE)
        change_stone(board, cell, board->turn, 1);
    board->path[board->ply++] = cell;
    board->turn = colour_other(board->turn);
    board->hash ^= TURN_HASH;
    note_present(board);
}

void five_undo(Board *board)
{
    int cell = board->path[--board->ply];
    board->turn = colour_other(board->turn);
    board->hash ^= TURN_HASH;
    if (cell != CELL_NONE)
        change_stone(board, cell, board->turn, -1);
}

uint64_t five_hash_after(const Board *board, int cell)
{
    return board->hash ^ TURN_HASH ^ stone_hash(cell, board->turn);
}

bool five_allowed(Board *board, int cell, Colour colour)
{
    unsigned threats = board->threats[colour][cell];
    if (!(threats & THREAT_FOUL))
        return true;
    /* Only a double three can turn out to be legal, and it has other threats too. */
    return threats != THREAT_FOUL &&
           renju_foul(board->points, board->size, five_point(board->size, cell)) == REFUSAL_NONE;
}
