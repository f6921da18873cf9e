/* The file dialogs. An owner has one at a time. It is not modal, so a game goes on behind it. */
#pragma once

#include "ui/gtk/widgets/widget.h"

typedef void (*ChosenFunc)(gpointer owner, char **paths);

/* The dialog goes when `owner`, a window or a widget in one, does. */
void chooser_open(gpointer owner, const char *title, gboolean several, ChosenFunc chosen);

/* Asks where, writes `contents` there, and says in the window how that went. */
void chooser_save(GtkWindow *window, const char *title, const char *name, GBytes *contents);
/* The same, and adds `remark`, unless it is NULL, to the news of success. */
void chooser_save_noting(GtkWindow *window, const char *title, const char *name, GBytes *contents,
                         const char *remark);

/* Only asks where, and whether to replace a file that is there. */
void chooser_ask_place(gpointer owner, const char *title, const char *name, ChosenFunc chosen);

/* A name to suggest, made from text that others may have written. */
char *chooser_file_name(const char *text, const char *extension);
