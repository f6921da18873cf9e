/* Copies and saves what is on show. */
#pragma once

#include "src/view/library/export.h"
#include "ui/gtk/widgets/widget.h"

/* `format` is as for export_games, or for a picture "png" or "svg". Each says in the window how it
 * went. */
typedef void ExportFunc(GtkWindow *window, Pool *pool, Exhibit exhibit, const char *format);
ExportFunc copy_games, copy_position, save_games, save_picture;

void export_menu_open(gpointer anchor, const ExportChoices *choices);
