/* The browsers of one host's guests, as that host or one of its guests sees them. No I/O; the time
 * is passed in. Zeros are a program that has nothing to do with any. */
#pragma once

#include "src/common/time.h"

enum { GUEST_AWAY_MS = 120000 };

typedef struct {
    gboolean is_guest;
    guint heard, silent; /* how many, our own included */

    Milliseconds silent_since; /* our own; 0 while it is heard */
    gboolean outage;           /* it fell silent together with most, and most are silent still */
    Milliseconds outage_ended; /* within this silence, or 0 */
} Browsers;

/* `silent_for` is 0 for one that is heard. `own` is our place in it, or -1. */
void browsers_update(Browsers *browsers, const Milliseconds *silent_for, guint count, int own,
                     Milliseconds now);

/* Whether our own has been silent for GUEST_AWAY_MS, not counting an outage that is over. */
gboolean browsers_own_is_gone(const Browsers *browsers, Milliseconds now);
