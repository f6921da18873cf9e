/* The ways to take games out: to the clipboard, or to a file. */
#pragma once

#include "src/view/card.h"
#include "src/view/library/exhibit.h"

/* The game on the board, with the notes that the user has made on it. */
Exhibit exhibit_of_board(Pool *pool);

/* `rows` is of gint64. It fails if any is damaged, since a file without it would pass for whole. */
Exhibit exhibit_of_library(Pool *pool, const GArray *rows, GError **error);

gboolean exhibit_check(Exhibit exhibit, GError **error); /* that there is a game */

/* Local buttons, for the formats that can hold the games. One with no label parts two groups. */
typedef struct {
    Button *at;
    guint count;
} ExportChoices;

ExportChoices export_choices(Pool *pool, Exhibit exhibit);
json_t *export_choices_json(const ExportChoices *choices);

typedef struct {
    const char *text;             /* NULL for a picture */
    const char *left_out;         /* what the format cannot hold, or NULL */
    const char *copied;           /* the news once it is on the clipboard, with that */
    const char *title;            /* of the dialog that saves it */
    const char *name, *extension; /* to suggest there */
} Export;

/* `format` names a FileWriter, or is empty for the one that holds everything. */
const Export *export_games(Pool *pool, Exhibit exhibit, const char *format, GError **error);
const Export *export_position(Pool *pool, Exhibit exhibit);
const Export *export_picture(Pool *pool, Exhibit exhibit, gboolean png);

/* For a file: "Maya-Omar", or the game's name where a player has none. */
const char *export_name(Pool *pool, const SavedGame *game);
