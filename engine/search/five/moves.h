/* The moves that are worth a look, by the threats on the board. Lists may hold forbidden points:
 * ask five_allowed before playing one. */
#pragma once

#include "engine/search/five/board.h"

typedef struct {
    int count;
    int items[BOARD_MAX_POINTS]; /* cells; once ranked, each has its rank above CELL_BITS */
} Moves;

/* What the fours on the board leave to the side to move. All of it is certain. */
typedef struct {
    enum { DUTY_FREE, DUTY_BLOCK, DUTY_WINS, DUTY_LOSES } kind;
    int cell;  /* to play; for a loser, where the five will be, which may be forbidden */
    int plies; /* up to the five */
} Duty;

Duty five_duty(Board *board);

/* The points where `colour` has any of `threats`. */
void five_moves_with(const Board *board, Colour colour, unsigned threats, Moves *moves);

/* If the opponent is about to make an open or a double four: every move that may stop it, and
 * every four. Any other move loses. False if there is no such threat. */
bool five_moves_defending(const Board *board, Moves *moves);

/* The empty points within `radius` of a stone, or one further along a line. If there are none, all
 * empty points. */
void five_moves_near(const Board *board, int radius, Moves *moves);
void five_moves_all(const Board *board, Moves *moves);

static inline int five_ranked(int cell, int rank)
{
    return rank * (1 << CELL_BITS) + cell;
}

static inline int five_item_cell(int item)
{
    return item & ((1 << CELL_BITS) - 1);
}

static inline int five_item_rank(int item)
{
    return item >> CELL_BITS;
}

/* Removes the item with the highest rank from a list that is not empty. */
int five_moves_take(Moves *moves);
