/* One game in a list: the library's, or an opened file's. */
#pragma once

#include "engine/formats/saved.h"
#include "src/view/snapshot.h"

typedef struct {
    const char *damage; /* in place of all the rest, if the game cannot be read; else NULL */
    guint number;       /* in its file */
    const char *players, *result, *setting;
    const Position *last; /* for a thumbnail; NULL in a file */
} GameRow;

GameRow game_row_of_library(Pool *pool, gint64 row);
GameRow game_row_of_file(Pool *pool, const SavedGame *game);

json_t *game_row_json(const GameRow *row);
