/* Grows the tree of a draft whose main line is sound: checks its variations, and places its notes.
 */
#pragma once

#include "engine/formats/draft.h"

typedef struct {
    guint dropped;      /* variations that break the rules, and were cut off there */
    gboolean past_foul; /* whether one of them only went on after a foul */
} Pruning;

/* NULL, and the draft has failed, if it does not fit. */
GameTree *grow_tree(Draft *draft, const Position *start, Pruning *pruning);
