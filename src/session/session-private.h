/* What every session has, whatever its kind. */
#pragma once

#include "src/session/kind.h"

/* How far the views have been told. */
typedef struct {
    guint entries;
    int ply;
    Outcome outcome;
    gboolean swapped;
} Announced;

struct Session {
    Sessions *sessions;
    const SessionKind *kind;
    gpointer game;
    Match *match;
    Colour seat; /* ours, or COLOUR_NONE */
    char *rival; /* NULL unless the game is local */
    gboolean active;
    char *stopped; /* why a tournament has stopped it, or NULL */
    Announced announced;
    Saving saving;
};

/* Shows a game that has just ended, unless another is going on. */
void session_show_result(Session *session);
