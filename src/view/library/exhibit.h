/* What is on show, and can be copied or saved. */
#pragma once

#include "engine/formats/saved.h"

typedef struct {
    const SavedGame *game; /* NULL if there is nothing */
    const Position *position;
    const guint16 *numbers;   /* on the stones of a picture, by point; or NULL */
    const GPtrArray *several; /* of SavedGame, with `game` first; NULL for one game */
    const SavedGame *line;    /* the variation on show, for a format that holds none; or NULL */
} Exhibit;
