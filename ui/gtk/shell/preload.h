/* GTK takes as long to parse its theme as the first window would take to load its fonts and icons.
 * So a worker loads those meanwhile, on another core. */
#pragma once

#include <gtk/gtk.h>

typedef struct Preload Preload;

/* In place of gtk_init_check; NULL if there is no display. GTK_THEME must not be set. */
Preload *preload_start_gtk(void);

/* Until this is called, the font map and the icon theme are the worker's: make no widget. */
void preload_finish(Preload *preload);
