/* Plays a line of actions on a copy of a position, one after another, and numbers its stones. */
#pragma once

#include "engine/search/search.h"
#include "ui/gtk/widgets/widget.h"

typedef struct {
    Position position;
    uint16_t numbers[BOARD_MAX_POINTS]; /* 0 where the line has put no stone */

    gpointer view;
    UpdateFunc update;
    SearchResult result;
    int played, last_number;
    guint timer;
} LinePlayer;

/* Calls `update(view)` at each later step. Without animations, the whole line is there at once. */
LinePlayer *line_player_new(gpointer view, UpdateFunc update, const Position *position,
                            const SearchResult *result);
void line_player_free(LinePlayer *self);

/* The whole line in words, for a screen reader. */
char *line_player_describe(const LinePlayer *self);
