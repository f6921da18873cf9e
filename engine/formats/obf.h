/* Files of positions to solve: on each line the squares, the side to move, and perhaps answers. */
#pragma once

#include "engine/formats/span.h"
#include "engine/rules/position.h"

typedef struct {
    Span rest;
    guint lines_read;
} ObfReader;

typedef struct {
    guint line;        /* from 1 */
    const char *fault; /* why the line is no position, translated; else NULL */
    Position position;
} ObfEntry;

/* Skips blank lines and comments. FALSE at the end. Lines must end in "\n". */
gboolean obf_next(ObfReader *reader, ObfEntry *entry);
