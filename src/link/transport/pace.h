/* How fast messages may go over one link, in each direction, with no I/O.
 *
 * Between programs that both keep pace, the receiver says how many messages it will take, and takes
 * more only while its allowance lasts. The sender then need not know what a message costs, and no
 * delay on the way can bunch its messages into a flood. */
#pragma once

#include "src/common/bucket.h"
#include "src/common/json.h"

enum { PACE_WINDOW = 64 };

typedef struct {
    gboolean agreed;

    GQueue waiting; /* of messages to send */
    gsize waiting_size;
    Milliseconds moved_at; /* when one last left, or the first had to wait */
    gint64 sent, may_send;
    Bucket modesty; /* what we allow ourselves if the peer does not say */

    gint64 received, granted;
    int debt;
    Bucket allowance, upkeep;
} Pace;

Pace pace_new(Milliseconds now);
void pace_drop_waiting(Pace *pace);

/* Sending. FALSE if too much is waiting. */
gboolean pace_push(Pace *pace, const json_t *message, Milliseconds now);
char *pace_pop(Pace *pace, Milliseconds now); /* the text of the next that may go now, or NULL */
Milliseconds pace_stalled_for(const Pace *pace, Milliseconds now);

/* Receiving: the first is for every message. Both give FALSE for a flood. */
gboolean pace_receive(Pace *pace, const json_t *message, Milliseconds now);
gboolean pace_charge(Pace *pace, int tokens, Milliseconds now);

/* A `more` to send at once, or NULL. */
json_t *pace_grant(Pace *pace, Milliseconds now);
