/* A window for a whole room to see. */
#pragma once

#include <gtk/gtk.h>

/* Shows it full screen, on another monitor than `opener` if there is one, and keeps that lit. */
void projector_show(GtkWindow *window, GtkWindow *opener);
