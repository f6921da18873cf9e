/* The actions of the keys that work the board. Two people at one keyboard have a set each. */
#pragma once

#include "src/view/play/key-sets.h"

#include <gtk/gtk.h>

typedef struct {
    KeySet set;
    int columns, rows; /* a step; with neither, the key plays */
} Stroke;

#define BOARD_GROUP "board"

typedef void (*StrokeFunc)(gpointer widget, Stroke stroke);

/* The group for whichever widgets are to take strokes while they have the focus. `widget` keeps it,
 * and is passed to `take`. */
GActionGroup *keys_new(gpointer widget, StrokeFunc take);

/* Letters count only if the keyboard is `shared`; else they are for chat or other actions. */
void keys_enable(GActionGroup *keys, gboolean enabled, gboolean shared);
