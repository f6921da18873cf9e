/* An outside program, spoken to in lines. Errors are in OPPONENT_ERROR, and name the program. */
#pragma once

#include "engine/formats/span.h"

#include <gio/gio.h>

enum { MAX_ANSWER_BYTES = 16 << 20 }; /* that it may print in one allowance of time */

typedef struct Child Child;

/* No shell runs. A program given by its path runs in its own folder. It dies when we do. */
Child *child_start(const char *command, const char *title, GError **error);

/* Sends the last line, waits a moment for the program to leave, and kills it and what it started.
 * With no `farewell` it does not wait. */
void child_end(Child *child, const char *farewell);

/* Limits all the reading until the next call. */
void child_allow(Child *child, double seconds, GCancellable *cancellable);

/* Queues a line, which goes out with the next read. */
void child_say(Child *child, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The next line that is not empty, trimmed. It lasts until the next read. */
gboolean child_read(Child *child, Span *line, GError **error);
