/* Proves victories by continuous fours (VCF) and by continuous threats (VCT).
 *
 * The attacker's moves are chosen freely, but a defence is left out only where it is certain to
 * lose. It works on a worker's board and budget. */
#pragma once

#include "engine/search/five/tree.h"

typedef struct {
    uint64_t hash;
    int16_t plies, cell; /* of the win; 0 plies if none was found */
    int16_t effort;      /* with which none was found */
    uint16_t attempt;
} Finding;

typedef struct {
    Worker *worker;
    Finding *findings; /* zeroed at first; kept from one search to the next */
    size_t capacity;
    uint16_t attempt; /* change it to forget the failures, and keep the wins */
    bool threes;      /* whether the attacker may play anything but fours */
    bool cut;         /* whether more effort could have found more */
} Solver;

typedef struct {
    int length;
    int cells[SEARCH_MAX_LINE];
} Line;

/* Tries with more and more effort to prove that the side to move wins. The line ends with a five,
 * or with a four that Black is forbidden to block. */
bool five_prove_win(Solver *solver, bool threes, Line *line);

/* Tries to prove that the side to move loses. The line starts with `cell`. */
bool five_prove_loss(Solver *solver, int cell, Line *line);
