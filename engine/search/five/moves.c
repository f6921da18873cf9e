#include "engine/search/five/moves.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "cells are read eight at a time");

void five_moves_with(const Board *board, Colour colour, unsigned threats, Moves *moves)
{
    const uint64_t ones = UINT64_MAX / UINT8_MAX, low = ones * 0x7f;
    int count = 0, size = board->lines.size;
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
    Colour own = board->lines.turn, other = colour_other(own);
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

/* The point of a winning threat, and the points that its fours would need for a five. */
static void list_spoilers(const Board *board, int threat, Colour attacker, Moves *moves)
{
    moves->count = 0;
    moves->items[moves->count++] = threat;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (five_shape(board, threat, attacker, direction) < SHAPE_FOUR)
            continue;
        for (int distance = 1 - REACH; distance < REACH; distance++) {
            int cell = threat + distance * lines_step(direction);
            Shape shape = five_shape(board, cell, attacker, direction);
            if (distance && board->lines.empty[cell] &&
                (shape >= SHAPE_FOUR || shape == SHAPE_FOUL))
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
    Colour attacker = colour_other(board->lines.turn);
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
    five_moves_with(board, board->lines.turn, THREAT_FOUR, &more);
    for (int i = 0; i < more.count; i++)
        if (!is_listed(moves, more.items[i]))
            moves->items[moves->count++] = more.items[i];
    return true;
}
