/* One-shot timers on any main context. A timer is a GSource pointer, which is NULL when unused. */
#pragma once

#include <glib.h>

static inline void timer_cancel(GSource **timer)
{
    if (*timer)
        g_source_destroy(*timer);
    g_clear_pointer(timer, g_source_unref);
}

/* Replaces whatever it was set to. A NULL context is the global default. */
static inline void timer_set(GSource **timer, GMainContext *context, guint delay_ms,
                             GSourceFunc function, gpointer data)
{
    timer_cancel(timer);
    *timer = g_timeout_source_new(delay_ms);
    g_source_set_callback(*timer, function, data, NULL);
    g_source_attach(*timer, context);
}
