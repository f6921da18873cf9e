#include "discovery/daemon.h"

#include "discovery/client.h"

enum { STOP_PATIENCE_US = 100 * 1000 };

/* Counted references are held by the owner, the thread, and each report on its way. */
struct Daemon {
    GMainContext *owner_context;
    GMainContext *context;
    Publication publication;
    Placed placed;
    ReportFunc report;
    gpointer data;
    GThread *thread;
    GAsyncQueue *ended; /* gets one item when the thread is done */
    gint refresh_wanted;
    gint stop_wanted;
};

typedef struct {
    Daemon *daemon;
    Report report;
} Delivery;

static void daemon_clear(gpointer data)
{
    Daemon *daemon = data;
    g_main_context_unref(daemon->owner_context);
    g_main_context_unref(daemon->context);
    g_async_queue_unref(daemon->ended);
    placed_clear(&daemon->placed);
}

static void daemon_release(Daemon *daemon)
{
    g_atomic_rc_box_release_full(daemon, daemon_clear);
}

static gboolean deliver(gpointer data)
{
    const Delivery *delivery = data;
    Daemon *daemon = delivery->daemon;
    if (!g_atomic_int_get(&daemon->stop_wanted))
        daemon->report(&delivery->report, daemon->data);
    return G_SOURCE_REMOVE;
}

static void delivery_free(gpointer data)
{
    Delivery *delivery = data;
    daemon_release(delivery->daemon);
    g_free(delivery);
}

static void post(const Report *report, gpointer data)
{
    Daemon *daemon = data;
    Delivery *delivery = g_new(Delivery, 1);
    *delivery = (Delivery){g_atomic_rc_box_acquire(daemon), *report};

    g_autoptr(GSource) source = g_idle_source_new();
    g_source_set_priority(source, G_PRIORITY_DEFAULT);
    g_source_set_callback(source, deliver, delivery, delivery_free);
    g_source_attach(source, daemon->owner_context);
}

static gpointer run(gpointer data)
{
    Daemon *daemon = data;
    g_main_context_push_thread_default(daemon->context);
    Client *client = client_new(&daemon->publication, &daemon->placed, post, daemon);
    while (!g_atomic_int_get(&daemon->stop_wanted)) {
        if (g_atomic_int_compare_and_exchange(&daemon->refresh_wanted, TRUE, FALSE))
            client_refresh(client);
        g_main_context_iteration(daemon->context, TRUE);
    }
    client_free(client);
    /* Cancelled calls still have to deliver their ends. */
    while (g_main_context_iteration(daemon->context, FALSE))
        continue;
    g_main_context_pop_thread_default(daemon->context);
    g_async_queue_push(daemon->ended, daemon);
    daemon_release(daemon);
    return NULL;
}

Daemon *daemon_start(GMainContext *context, const Publication *publication, ReportFunc report,
                     gpointer data)
{
    Daemon *daemon = g_atomic_rc_box_new(Daemon);
    *daemon = (Daemon){
        .owner_context = g_main_context_ref(context),
        .context = g_main_context_new(),
        .publication = *publication,
        .report = report,
        .data = data,
        .ended = g_async_queue_new(),
    };
    placed_init(&daemon->placed);
    daemon->thread = g_thread_new("avahi", run, g_atomic_rc_box_acquire(daemon));
    return daemon;
}

void daemon_refresh(Daemon *daemon)
{
    g_atomic_int_set(&daemon->refresh_wanted, TRUE);
    g_main_context_wakeup(daemon->context);
}

void daemon_set_placed(Daemon *daemon, const char *hint, gboolean placed)
{
    placed_set(&daemon->placed, hint, placed);
}

void daemon_stop(Daemon *daemon)
{
    g_atomic_int_set(&daemon->stop_wanted, TRUE);
    g_main_context_wakeup(daemon->context);
    if (g_async_queue_timeout_pop(daemon->ended, STOP_PATIENCE_US))
        g_thread_join(daemon->thread);
    else
        g_thread_unref(daemon->thread);
    daemon_release(daemon);
}
