/* The moves so far, a pair to a line. */
#pragma once

#include "engine/rules/position.h"
#include "src/view/snapshot.h"

/* A turn of each colour, or else a note across the whole line. */
typedef struct {
    int number; /* of its first move; 0 where the line goes on from the one before a note */
    char turns[2][32];
    const char *note;
    Colour last; /* the turn that was played last, if it is in this line */
} MoveLine;

/* Of MoveLine, for the game on the board, which there must be. */
const GArray *play_moves(Pool *pool);
json_t *play_moves_json(const GArray *lines);
