/* What the games' threat solvers share: a memory of their findings, and deepening by effort.
 *
 * A solver proves wins. The attacker's moves are chosen freely, but a defence is left out only
 * where it is certain to lose. It works on a worker's board and budget. */
#pragma once

#include "engine/search/lines/tree.h"

/* Effort is spent on the attacker's moves: the lower the network ranks one, the more it costs. */
enum { MAX_EFFORT = 120 };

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
    Colour attacker;  /* for a solver that cannot tell by the ply */
    bool thorough;    /* whether it looks beyond the wins that are quickest to find */
    bool cut;         /* whether more effort could have found more */
} Solver;

typedef struct {
    int length;
    int cells[SEARCH_MAX_LINE];
} Line;

/* One game's solver. Each tries with more and more effort, and writes the line to the end. */
typedef struct {
    bool (*prove_win)(Solver *solver, bool thorough, Line *line); /* of the side to move */
    bool (*prove_loss)(Solver *solver, int cell, Line *line);     /* the line starts with `cell` */
} Prover;

typedef Proof (*ProofStep)(Solver *solver, int effort);

/* Runs `explore` unless its answer is known. */
Proof solver_recall_or(Solver *solver, bool attacking, int effort, ProofStep explore);

/* The proof that begins with `cell`, and goes on as `reply` finds. */
Proof solver_after(Solver *solver, int cell, int effort, ProofStep reply);

Proof solver_deepen(Solver *solver, ProofStep prove);

/* The move with which the main search thinks that it wins, or CELL_NONE. */
int solver_hint(const Solver *solver);

/* Runs `play_out` with a small budget of its own, even if time is up, and takes its moves back. */
bool solver_write_line(Solver *solver, Line *line, bool (*play_out)(Solver *, Line *));
