/* The keys that work the board. Two people at one keyboard have a set each. */
#pragma once

#include "src/match/header.h"

#include <gdk/gdk.h>

typedef enum { KEYS_LETTERS, KEYS_ARROWS } KeySet;

typedef struct {
    KeySet set;
    int columns, rows; /* a step; with neither, the key plays */
} Stroke;

/* FALSE for any other key. Letters count only if the keyboard is `shared`; else they are chat. */
gboolean keys_read(const GdkEventKey *event, gboolean shared, Stroke *stroke);

/* A set stays with its player, through swaps and from one game to the next. */
KeySet keys_of_seat(const Header *header, Colour seat);

/* "W A S D and Space". */
const char *keys_describe(KeySet set);
