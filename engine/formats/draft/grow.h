/* Grows the tree of a draft whose main line is sound: checks its variations, and places its notes.
 */
#pragma once

#include "engine/formats/draft/draft.h"

typedef struct {
    guint dropped;      /* variations that break the rules, and were cut off there */
    gboolean past_foul; /* whether one of them only went on after a foul */
} Pruning;

/* How one step of the main line was played. */
typedef struct {
    guint16 length; /* of the game, in actions, after it */
    guint8 mover;   /* whose turn it was before it */
} PlayedStep;

/* `game` has the main line. NULL, and the draft has failed, if the tree does not fit. */
GameTree *grow_tree(Draft *draft, const SavedGame *game, const PlayedStep *played,
                    Pruning *pruning);
