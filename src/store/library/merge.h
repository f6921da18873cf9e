/* Makes one game of two copies of it, each of which may know what the other does not. */
#pragma once

#include "engine/formats/saved.h"

typedef struct {
    /* What both copies came from, or NULL. Whatever it had, and `ours` has dropped, stays out. */
    const SavedGame *base;
    gboolean settled; /* the rules and the result of `ours` are certain, even if it has no result */

    gboolean gained;   /* these two tell how it went */
    gboolean differed; /* something of theirs was left out, as it contradicts ours */
} Merge;

/* Our main line, with the facts, variations and notes of both. The two have the same start. */
SavedGame *merge_games(const SavedGame *ours, const SavedGame *theirs, Merge *merge);

gboolean merge_same_moves(const SavedGame *one, const SavedGame *other);
