/* Carries out the cues: plays sounds, shows toasts, speaks through a screen reader, and notifies
 * the desktop while the window is behind. */
#pragma once

#include "ui/gtk/shell/toasts.h"

typedef struct Attention Attention;

Attention *attention_new(GtkWindow *window, Toasts *toasts, App *app, GSettings *settings);
void attention_free(Attention *attention);

/* The sound of the cursor at the board's edge. */
void attention_bump(Attention *attention);

gboolean attention_sound_has_failed(const Attention *attention);
