#include "src/match/absence/browsers.h"

enum { TOGETHER_MS = 15000 };

/* Those who fell silent well before are no part of the count. */
static gboolean fell_silent_with_most(const Milliseconds *silent_for, guint count, Milliseconds own)
{
    guint together = 0, others = 0;
    for (guint i = 0; i < count; i++) {
        if (silent_for[i] == 0 || silent_for[i] < own - TOGETHER_MS)
            others++;
        else if (silent_for[i] <= own + TOGETHER_MS)
            together++;
    }
    return together >= 2 && together > others;
}

void browsers_update(Browsers *browsers, const Milliseconds *silent_for, guint count, int own,
                     Milliseconds now)
{
    browsers->is_guest = own >= 0 && (guint)own < count;
    browsers->heard = 0;
    for (guint i = 0; i < count; i++)
        browsers->heard += silent_for[i] == 0;
    browsers->silent = count - browsers->heard;

    Milliseconds silence = browsers->is_guest ? silent_for[own] : 0;
    gboolean outage = silence > 0 && fell_silent_with_most(silent_for, count, silence);
    if (silence == 0)
        browsers->outage_ended = 0;
    else if (browsers->outage && !outage)
        browsers->outage_ended = now;
    browsers->outage = outage;
    browsers->silent_since = silence > 0 ? MAX(now - silence, 1) : 0;
}

gboolean browsers_own_is_gone(const Browsers *browsers, Milliseconds now)
{
    return browsers->silent_since &&
           now - MAX(browsers->silent_since, browsers->outage_ended) >= GUEST_AWAY_MS;
}
