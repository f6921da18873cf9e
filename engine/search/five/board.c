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
    uint8_t empty = board->lines.empty[cell];
    board->threats[COLOUR_BLACK][cell] = tables->threats[COLOUR_BLACK][(uint16_t)shapes] & empty;
    board->threats[COLOUR_WHITE][cell] =
        tables->threats[COLOUR_WHITE][shapes >> COLOUR_SHIFT] & empty;
}

/* Stones and the margin are updated like empty points, which costs less than telling them apart. */
KERNEL void shift_key(Board *board, const ShapeTables *tables, ptrdiff_t cell, int direction,
                      int change, bool far)
{
    uint32_t pair = tables->shapes[board->lines.keys[cell][direction] += change];
    uint32_t spread = (pair | pair << (COLOUR_SHIFT - SHAPE_BITS)) & NIBBLES;
    int shift = direction * SHAPE_BITS;
    uint32_t shapes = (board->shapes[cell] & ~((uint32_t)NIBBLES << shift)) | spread << shift;
    if (far && shapes == board->shapes[cell]) /* as it nearly always is */
        return;
    board->shapes[cell] = shapes;
    set_threats(board, tables, cell, shapes);
}

/* Adds a stone, or with a `sign` of -1 takes away the last that was added at this ply. */
KERNEL void change_stone(Board *board, ptrdiff_t cell, Colour colour, int sign)
{
    const ShapeTables *tables = board->tables;
    Before *before = &board->before[board->lines.ply];
    lines_mark(&board->lines, cell, sign);
    board->points[lines_point(board->lines.size, cell)] = sign > 0 ? colour : COLOUR_NONE;
    board->lines.hash ^= stone_hash(cell, colour);
    set_threats(board, tables, cell, board->shapes[cell]);

    int digit = sign * (1 + (int)colour);
#pragma GCC unroll 5
    for (int step = 0; step < REACH; step++, digit *= 3) {
#pragma GCC unroll 8
        for (int way = 0; way < 2 * DIRECTIONS; way++) {
            int direction = way / 2, back = way % 2, change = back ? digit : digit * SIDES;
            ptrdiff_t other = cell + (back ? -1 : 1) * (step + 1) * lines_step(direction);
            if (sign > 0) {
                before->shapes[step][way] = board->shapes[other];
                before->threats[step][way][COLOUR_BLACK] = board->threats[COLOUR_BLACK][other];
                before->threats[step][way][COLOUR_WHITE] = board->threats[COLOUR_WHITE][other];
                shift_key(board, tables, other, direction, change, step == REACH - 1);
            } else {
                board->lines.keys[other][direction] += change;
                board->shapes[other] = before->shapes[step][way];
                board->threats[COLOUR_BLACK][other] = before->threats[step][way][COLOUR_BLACK];
                board->threats[COLOUR_WHITE][other] = before->threats[step][way][COLOUR_WHITE];
            }
        }
    }
}

static void note_present(Board *board)
{
    typedef uint64_t Words __attribute__((vector_size(16)));
    int step = board->lines.size <= (int)sizeof(Words) ? STRIDE : (int)sizeof(Words);
    Words all[2] = {{0}};
    for (int cell = FIRST_CELL; cell < FIRST_CELL + board->lines.size * STRIDE; cell += step) {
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
        board->present[board->lines.ply][colour] = word | word >> 8;
    }
}

void five_board_set(Board *board, const ShapeTables *tables, const Position *position)
{
    int size = position->size, points = size * size;
    uint64_t state = (uint64_t)size << 32;
    lines_clear(&board->lines, position);
    board->tables = tables;
    board->lines.hash = search_random(&state) ^ (position->turn == COLOUR_WHITE ? TURN_HASH : 0);
    board->lines.state = five_role(tables->rule, position->turn);

    memset(board->threats, 0, sizeof board->threats);
    memset(board->shapes, 0, sizeof board->shapes);
    memset(board->points, COLOUR_NONE, sizeof board->points);
    for (int cell = FIRST_CELL; cell < FIRST_CELL + size * STRIDE; cell++)
        for (int direction = 0; board->lines.empty[cell] && direction < DIRECTIONS; direction++)
            shift_key(board, tables, cell, direction, 0, false);
    for (int point = 0; point < points; point++)
        if (position->cells[point] != COLOUR_NONE)
            change_stone(board, lines_cell(size, point), position->cells[point], 1);
    note_present(board);
}

static void change_turn(Board *board)
{
    board->lines.turn = colour_other(board->lines.turn);
    board->lines.state = five_role(board->tables->rule, board->lines.turn);
    board->lines.hash ^= TURN_HASH;
}

void five_play(Board *board, int cell)
{
    if (cell != CELL_NONE)
        change_stone(board, cell, board->lines.turn, 1);
    board->lines.path[board->lines.ply++] = cell;
    change_turn(board);
    note_present(board);
}

void five_undo(Board *board)
{
    int cell = board->lines.path[--board->lines.ply];
    change_turn(board);
    if (cell != CELL_NONE)
        change_stone(board, cell, board->lines.turn, -1);
}

uint64_t five_hash_after(const Board *board, int cell)
{
    return board->lines.hash ^ TURN_HASH ^ stone_hash(cell, board->lines.turn);
}

bool five_allowed(Board *board, int cell, Colour colour)
{
    unsigned threats = board->threats[colour][cell];
    if (!(threats & THREAT_FOUL))
        return true;
    /* Only a double three can turn out to be legal, and it has other threats too. */
    return threats != THREAT_FOUL &&
           renju_foul(board->points, board->lines.size, lines_point(board->lines.size, cell)) ==
               REFUSAL_NONE;
}
