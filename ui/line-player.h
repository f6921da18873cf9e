/* Plays a line of actions on a copy of a position, one after another, and numbers its stones. */
#pragma once

#include "engine/search/search.h"
#include "ui/widget.h"

typedef struct {
    Position position;
    uint16_t numbers[BOARD_MAX_POINTS]; /* 0 where the line has put no stone */

    GtkWidget *view;
    SearchResult result;
    int played, stones;
    guint timer;
} LinePlayer;

/* Redraws `view` at each step. Unless `animated`, the whole line is there at once. */
LinePlayer *line_player_new(GtkWidget *view, const Position *position, const SearchResult *result,
                            gboolean animated);
void line_player_free(LinePlayer *self);

/* The whole line in words, for a screen reader. */
char *line_player_describe(const LinePlayer *self);
