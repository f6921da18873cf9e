#include "src/app/events.h"

#include "src/app/roster/player.h"

struct _Events {
    GObject parent;
    GPtrArray *early_errors; /* of char *; NULL once somebody listens */
    guint changed_timer;
    gboolean closed;
};

G_DEFINE_FINAL_TYPE(Events, events, G_TYPE_OBJECT)

static gboolean on_changed(gpointer data)
{
    Events *events = data;
    events->changed_timer = 0;
    g_signal_emit_by_name(events, "changed");
    return G_SOURCE_REMOVE;
}

/* After the network, and before GTK lays out and draws. */
void events_changed(Events *events)
{
    if (!events->changed_timer && !events->closed)
        events->changed_timer = g_idle_add_full(G_PRIORITY_HIGH_IDLE, on_changed, events, NULL);
}

void events_emit(Events *events, Event event, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    event.text = text;
    if (event.player) {
        event.key = &event.player->key;
        event.name = event.player->name;
    }
    if (events->early_errors)
        g_ptr_array_add(events->early_errors, g_steal_pointer(&text));
    else if (!events->closed)
        g_signal_emit_by_name(events, "event", &event);
    events_changed(events);
}

void events_open(Events *events, const Event *first)
{
    g_autoptr(GPtrArray) errors = g_steal_pointer(&events->early_errors);
    if (first)
        events_emit(events, *first, "%s", first->text);
    for (guint i = 0; errors && i < errors->len; i++)
        events_tell(events, EVENT_ERROR, "%s", (const char *)errors->pdata[i]);
}

void events_close(Events *events)
{
    events->closed = TRUE;
    g_clear_handle_id(&events->changed_timer, g_source_remove);
}

gboolean events_are_closed(Events *events)
{
    return events->closed;
}

Events *events_new(void)
{
    return g_object_new(events_get_type(), NULL);
}

static void events_finalize(GObject *object)
{
    Events *events = PARLOUR_EVENTS(object);
    events_close(events);
    g_clear_pointer(&events->early_errors, g_ptr_array_unref);
    G_OBJECT_CLASS(events_parent_class)->finalize(object);
}

static void events_class_init(EventsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = events_finalize;
    SIGNAL_NEW(class, "event", 1, G_TYPE_POINTER);
    SIGNAL_NEW(class, "changed", 0);
}

static void events_init(Events *events)
{
    events->early_errors = g_ptr_array_new_with_free_func(g_free);
}
