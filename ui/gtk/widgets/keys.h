/* The keys that work the board. Two people at one keyboard have a set each. */
#pragma once

#include "src/view/play/key-sets.h"

#include <gdk/gdk.h>

typedef struct {
    KeySet set;
    int columns, rows; /* a step; with neither, the key plays */
} Stroke;

/* FALSE for any other key. Letters count only if the keyboard is `shared`; else they are chat. */
gboolean keys_read(const GdkEventKey *event, gboolean shared, Stroke *stroke);
