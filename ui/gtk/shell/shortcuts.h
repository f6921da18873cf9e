/* The one table of keys. It gives the application its accelerators, and the shortcuts window its
 * contents. */
#pragma once

#include <gtk/gtk.h>

/* A row with no keys starts a group. */
typedef struct {
    const char *title; /* for the context "shortcut"; NULL if an earlier row speaks for this one */
    const char *keys;  /* as GtkShortcutsShortcut takes them */

    /* A detailed action name; NULL for keys that the widget with the focus reads itself. One key
     * may serve several actions, of which only one is enabled and in reach of the focus. */
    const char *action;
} Shortcut;

const Shortcut *shortcut_at(gsize index); /* NULL past the last */

void shortcuts_install(GtkApplication *application);
