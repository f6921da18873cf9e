/* The file dialogs. A window has one at a time. It is not modal, so a game goes on behind it. */
#pragma once

#include "ui/widget.h"

typedef void (*ChosenFunc)(GtkWindow *window, char **paths);

void chooser_open(GtkWindow *window, ChosenFunc chosen);

/* Asks where, writes `contents` there, and says in the window how that went. */
void chooser_save(GtkWindow *window, const char *title, const char *name, GBytes *contents);
