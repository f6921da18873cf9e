/* One game that covers the library, with the bar above it. */
#pragma once

#include "engine/formats/saved.h"
#include "src/view/card.h"

typedef struct {
    const SavedGame *game;
    gint64 row;        /* 0 if it is not in the library, and so cannot be deleted */
    Colour own;        /* the colour to call "you", or COLOUR_NONE */
    Button players[2]; /* local: "record-of", with the name and an opponent's id */
} ShownGame;

/* Each gives NULL if there is no such game. */
const ShownGame *shown_game_of_library(Pool *pool, gint64 row);
const ShownGame *shown_game_of_board(Pool *pool);
const ShownGame *shown_game_of_tournament(Pool *pool, const char *id, const char *number);

json_t *shown_game_json(const ShownGame *shown);
