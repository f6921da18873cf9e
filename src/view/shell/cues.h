/* How what happens is brought to the player's attention: by a sound, a notification, a toast, or a
 * screen reader. */
#pragma once

#include "src/common/event.h"
#include "src/view/snapshot.h"

enum { MOST_SPOKEN = 3 };

/* Each text may be NULL. */
typedef struct {
    const char *sound;          /* by the freedesktop.org sound naming specification */
    const char *summary, *body; /* of a notification, for a view that is not in front */

    const char *news;              /* a toast that floats by */
    const char *warning, *failure; /* toasts that stand */
    gboolean outdates_refusal;     /* the last refusal is of a position that has gone */

    const char *spoken[MOST_SPOKEN]; /* besides the toasts */
} Cue;

/* What one view has been told so far. It starts as zeros. */
typedef struct {
    gboolean turn_unspoken, turn_unnotified;
    Hash ended; /* the match whose result was told last, and its winner then */
    int winner;
} CueHistory;

const Cue *cue_for_event(Pool *pool, CueHistory *history, const Event *event);

/* For after each change. Whose turn it is only settles then: a forced pass follows its move at
 * once. */
const Cue *cue_for_turn(Pool *pool, CueHistory *history);

/* The cursor has met the board's edge. */
const Cue *cue_for_bump(Pool *pool);

json_t *cue_json(const Cue *cue);
