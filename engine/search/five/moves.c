#include "engine/search/five/moves.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "cells are read eight at a time");

void five_moves_with(const Board *board, Colour colour, unsigned threats, Moves *moves)
{
    const uint64_t ones = UINT64_MAX / UINT8_MAX, low = ones * 0x7f;
    int count = 0, size = board->size;
    moves->count = 0;
    if (!(five_present(board, colour) & threats))
        return;
    for (int row = FIRST_CELL; row < FIRST_CELL + size * STRIDE; row += STRIDE) {
        for (int cell = row; cell < row + size; cell += 8) {
            uint64_t word;
            memcpy(&word, &board->threats[colour][cell], sizeof word);
            word &= ones * threats;
            for (word = (word | ((word & low) + low)) & ~low; word; word &= word - 1)
                moves->items[count++] = cell + __builtin_ctzll(word) / 8;
        }
    }
    moves->count = count;
}

Duty five_duty(Board *board)
{
    Colour own = board->turn, other = colour_other(own);
    Moves moves;
    if (five_present(board, own) & THREAT_FIVE) {
        five_moves_with(board, own, THREAT_FIVE, &moves);
        return (Duty){DUTY_WINS, moves.items[0], 1};
    }
    five_moves_with(board, other, THREAT_FIVE, &moves);
    if (moves.count > 0) {
        bool holds = moves.count == 1 && five_allowed(board, moves.items[0], own);
        return (Duty){holds ? DUTY_BLOCK : DUTY_LOSES, moves.items[0], 2};
    }
    five_moves_with(board, own, THREAT_WIN, &moves);
    for (int i = 0; i < moves.count; i++)
        if (five_allowed(board, moves.items[i], own))
            return (Duty){DUTY_WINS, moves.items[i], 3};
    return (Duty){DUTY_FREE};
}

static void list_rows(const Board *board, const uint32_t *rows, Moves *moves)
{
    int count = 0;
    for (int row = 0; row < board->size; row++) {
        uint32_t bits = rows[row] & ~board->rows[row] & ((1U << board->size) - 1);
        for (; bits; bits &= bits - 1)
            moves->items[count++] = FIRST_CELL + row * STRIDE + __builtin_ctz(bits);
    }
    moves->count = count;
}

/* The point of a winning threat, and the points that its fours would need for a five. */
static void list_spoilers(const Board *board, int threat, Colour attacker, Moves *moves)
{
    moves->count = 0;
    moves->items[moves->count++] = threat;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (five_shape(board, threat, attacker, direction) < SHAPE_FOUR)
            continue;
        for (int distance = 1 - REACH; distance < REACH; distance++) {
            int cell = threat + distance * five_step(direction);
            Shape shape = five_shape(board, cell, attacker, direction);
            if (distance && board->empty[cell] && (shape >= SHAPE_FOUR || shape == SHAPE_FOUL))
                moves->items[moves->count++] = cell;
        }
    }
}

static bool is_listed(const Moves *moves, int cell)
{
    for (int i = 0; i < moves->count; i++)
        if (moves->items[i] == cell)
            return true;
    return false;
}

/* If the lists share nothing, the game is lost, and `moves` keeps something natural to play. */
static void keep_shared(Moves *moves, const Moves *others)
{
    int kept = 0;
    for (int i = 0; i < moves->count; i++)
        if (is_listed(others, moves->items[i]))
            moves->items[kept++] = moves->items[i];
    if (kept > 0)
        moves->count = kept;
}

bool five_moves_defending(const Board *board, Moves *moves)
{
    Colour attacker = colour_other(board->turn);
    Moves threats, more;
    five_moves_with(board, attacker, THREAT_WIN, &threats);
    moves->count = 0;
    for (int i = 0; i < threats.count; i++) {
        /* A stone far away can decide whether such a point is forbidden. */
        if (board->threats[attacker][threats.items[i]] & THREAT_FOUL)
            continue;
        if (moves->count == 0) {
            list_spoilers(board, threats.items[i], attacker, moves);
        } else {
            list_spoilers(board, threats.items[i], attacker, &more);
            keep_shared(moves, &more);
        }
    }
    if (moves->count == 0)
        return false;
    five_moves_with(board, board->turn, THREAT_FOUR, &more);
    for (int i = 0; i < more.count; i++)
        if (!is_listed(moves, more.items[i]))
            moves->items[moves->count++] = more.items[i];
    return true;
}

void five_moves_near(const Board *board, int radius, Moves *moves)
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
        five_moves_all(board, moves);
}

void five_moves_all(const Board *board, Moves *moves)
{
    uint32_t rows[BOARD_MAX_SIZE];
    memset(rows, UINT8_MAX, sizeof rows);
    list_rows(board, rows, moves);
}

int five_moves_take(Moves *moves)
{
    int best = moves->items[0], at = 0;
    for (int i = 1; i < moves->count; i++) {
        at = moves->items[i] > best ? i : at;
        best = moves->items[i] > best ? moves->items[i] : best;
    }
    moves->items[at] = moves->items[--moves->count];
    return best;
}
