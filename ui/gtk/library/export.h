/* The ways to take a game out of the window: to the clipboard, or to a file. */
#pragma once

#include "src/ai/review/review.h"
#include "ui/gtk/widgets/widget.h"

/* A game, and the position of it that is on show. */
typedef struct {
    const SavedGame *game;
    const Position *position;
    const Review *review;   /* or NULL */
    const guint16 *numbers; /* on the stones of a picture, by point; or NULL */

    /* Of SavedGame, with `game` first, and where their reviews are. Both are NULL for one game. */
    const GPtrArray *several;
    App *app;

    const SavedGame *line; /* the variation on show, for a format that holds none; or NULL */
} Exhibit;

/* `format` is the name of a FileWriter, or for a picture "png" or "svg". Each says in the window
 * how it went. */
typedef void ExportFunc(GtkWindow *window, Exhibit exhibit, const char *format);
ExportFunc export_copy_game, export_copy_position, export_save_game, export_save_picture;

/* A menu of the "file" actions for those, in the formats that can hold the games. */
void export_menu_open(gpointer anchor, Exhibit exhibit);
