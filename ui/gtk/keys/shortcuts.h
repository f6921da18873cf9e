/* The one table of keys. It gives the application its accelerators, and the shortcuts window its
 * contents. */
#pragma once

#include <gtk/gtk.h>

/* A row with no keys starts a group. */
typedef struct {
    const char *title; /* for the context "shortcut"; NULL if the window leaves it out */
    const char *keys;  /* as GtkShortcutsShortcut takes them */

    /* A detailed action name; NULL if the row only speaks for those after it, or for keys of GTK's
     * own. A key that serves several actions goes to the first that is enabled and in reach of the
     * focus. */
    const char *action;
} Shortcut;

const Shortcut *shortcut_at(gsize index); /* NULL past the last */

void shortcuts_install(GtkApplication *application);

/* The action's first key, as people know it; NULL if it has none. */
char *shortcut_label(const char *action);
