/* The one clock for every interval: it ignores changes to the date and counts time asleep. */
#pragma once

#include <glib.h>

typedef gint64 Milliseconds;

Milliseconds time_now(void);

/* No date that is signed may be as late as this. */
#define YEAR_10000 G_GUINT64_CONSTANT(253402300800)

/* The date, in seconds since 1970. It is for showing and storing, never for intervals. */
gint64 time_unix(void);

/* "9:07", or "1:02:03" from an hour up. Rounds up, so that 0:00 means none left. */
char *time_format_clock(Milliseconds left);
