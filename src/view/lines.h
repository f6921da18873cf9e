/* Text of several lines, as a command's answer is. */
#pragma once

#include "src/view/snapshot.h"

GString *lines_new(Pool *pool); /* which owns it */
void lines_add(GString *text, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A Unix time in the local zone, in a format of g_date_time_format; empty if it is out of range. */
const char *local_time_text(Pool *pool, gint64 date, const char *format);
