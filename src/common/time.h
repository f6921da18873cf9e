/* The one clock for every interval: it ignores changes to the date and counts time asleep. */
#pragma once

#include <glib.h>

typedef gint64 Milliseconds;

Milliseconds time_now(void);

/* A reading of time_now that can be stored, since it says from which boot it counts. */
typedef struct {
    gint64 boot; /* never 0; it is private, since it tells this machine from others */
    Milliseconds time;
} Instant;

Instant instant_now(void);

/* Exact within one boot. Across a reboot it is only the least that can have passed: the time since
 * the machine started. */
Milliseconds instant_between(Instant then, Instant now);

/* No date that is signed may be as late as this. */
#define YEAR_10000 G_GUINT64_CONSTANT(253402300800)

/* The date, in seconds since 1970. It is for showing and storing, never for intervals. */
gint64 time_unix(void);

/* "9:07", or "1:02:03" from an hour up. Rounds up, so that 0:00 means none left. */
char *time_format_clock(Milliseconds left);
