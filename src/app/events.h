/* How the parts of the app tell the views. Signals, both on the main loop:
 *   "event"   (const Event *)  something happened. A handler may read, and must change no part.
 *   "changed" ()               something that a getter returns is different. Sent once for a burst.
 */
#pragma once

#include "src/common/event.h"

#include <glib-object.h>

G_DECLARE_FINAL_TYPE(Events, events, PARLOUR, EVENTS, GObject)

Events *events_new(void);

/* Until somebody listens, whatever is emitted is kept as an error. This sends `first`, unless it
 * is NULL, and then those. */
void events_open(Events *events, const Event *first);

/* No signal follows. */
void events_close(Events *events);
gboolean events_are_closed(Events *events);

/* These two imply the third. */
void events_emit(Events *events, Event event, const char *format, ...) G_GNUC_PRINTF(3, 4);
#define events_tell(events, kind, ...) events_emit(events, (Event){kind}, __VA_ARGS__)
void events_changed(Events *events);

/* For a part's class_init: a signal that returns nothing, with its number of arguments and their
 * types. */
#define SIGNAL_NEW(class, name, ...)                                                               \
    g_signal_new(name, G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,           \
                 G_TYPE_NONE, __VA_ARGS__)

/* The same for a question to the parts above: the first to return TRUE answers it. */
#define QUESTION_NEW(class, name, ...)                                                             \
    g_signal_new(name, G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0,                             \
                 g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, __VA_ARGS__)
