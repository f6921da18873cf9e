/* How to ask an outside program for a move: one driver for each protocol. */
#pragma once

#include "src/ai/child.h"
#include "src/ai/move-history.h"

/* What lasts as long as the program runs. */
typedef struct {
    Child *child;
    const char *title;
    gsize memory;     /* that it may use; 0 if that is up to it */
    MoveHistory told; /* the game as it knows it; no game at first */
    int depth;        /* that it was last given */
    gboolean refuses_passes;
} Dialogue;

typedef struct {
    const char *farewell;

    /* Readies a new program for games like the one that begins at `start`. */
    gboolean (*greet)(Dialogue *dialogue, const Position *start, GError **error);

    /* Brings `told` up to the request, whose `seconds` are not 0, and gives a legal action. */
    gboolean (*ask)(Dialogue *dialogue, const MoveRequest *request, Action *action, GError **error);
} Driver;

extern const Driver driver_gtp, driver_nboard, driver_gomocup;

/* Checks the action that was read from `answer`, unless reading it gave a refusal already. */
gboolean dialogue_check(const Dialogue *dialogue, Span answer, Refusal refusal,
                        const Action *action, GError **error);

/* Reports an error reply, and is FALSE. */
gboolean dialogue_refused(const Dialogue *dialogue, const char *command, Span reply,
                          GError **error);
