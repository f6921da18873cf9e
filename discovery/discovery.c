/* Chooses between the daemon and the embedded responder, and merges what the two report. */
#include "discovery/discovery.h"

#include "discovery/daemon.h"
#include "discovery/embedded.h"
#include "discovery/query.h"
#include "discovery/timer.h"

#include <avahi-common/error.h>
#include <glib/gi18n.h>

enum {
    DAEMON_PATIENCE_MS = 5000, /* a daemon that works was seen to stall for 4.7 s */
    RESPONDER_RETRY_MS = 5000,
    ASK_AGAIN_MS = 520,  /* Avahi repeats no answer within half a second */
    HANDOVER_MS = 10000, /* for one responder to find again what the other knew */
};

typedef enum { SOURCE_DAEMON = 1 << 0, SOURCE_EMBEDDED = 1 << 1 } Source;

struct Discovery {
    GMainContext *context;
    Publication publication;
    DiscoveryHandlers handlers;
    gpointer data;
    DiscoveryState state;
    int daemon_error;   /* why the daemon is not in use */
    const char *detail; /* as last told */

    Daemon *daemon;
    Embedded *embedded;
    GHashTable *known; /* instance name -> the Source bits of those who see it */
    GSource *fallback_timer;
    GSource *handover_timer;
    GSource *question_timer;
};

static const struct {
    int error;
    const char *detail;
} DETAILS[] = {
    {AVAHI_ERR_NO_DAEMON, N_("avahi-daemon is not running")},
    {AVAHI_ERR_DISCONNECTED, N_("avahi-daemon is not running")},
    {AVAHI_ERR_DBUS_ERROR, N_("the system’s D-Bus cannot be reached")},
    {AVAHI_ERR_NOT_PERMITTED, N_("avahi-daemon does not allow publishing")},
    {AVAHI_ERR_TIMEOUT, N_("avahi-daemon does not answer")},
};

static const char *describe(int error)
{
    for (gsize i = 0; i < G_N_ELEMENTS(DETAILS); i++)
        if (DETAILS[i].error == error)
            return _(DETAILS[i].detail);
    return error == AVAHI_OK ? NULL : _("avahi-daemon has failed");
}

/* Our own responder needs no daemon, so its failure is never for want of one. */
static const char *describe_failure(void)
{
    return query_port_is_held() ? _("another program keeps UDP port 5353 to itself")
                                : _("Parlour’s own responder, parlour-mdns, could not be run");
}

static void set_timer(Discovery *discovery, GSource **timer, guint delay_ms, GSourceFunc function)
{
    timer_set(timer, discovery->context, delay_ms, function, discovery);
}

/* The handler may free `discovery`, so a call of this, `found` or `lost` always comes last. */
static void set_state(Discovery *discovery, DiscoveryState state, int daemon_error)
{
    const char *detail = state == DISCOVERY_FAILED ? describe_failure() : describe(daemon_error);
    discovery->daemon_error = daemon_error;
    if (state == discovery->state && detail == discovery->detail)
        return;
    discovery->state = state;
    discovery->detail = detail;
    discovery->handlers.state(state, detail, discovery->data);
}

static gboolean ask_again(gpointer data)
{
    const Discovery *discovery = data;
    if (g_hash_table_size(discovery->known) < QUERY_CROWD)
        query_send();
    return G_SOURCE_REMOVE;
}

/* Avahi's own first question waits 0.1 s, and its second a whole second more. */
static void ask(Discovery *discovery)
{
    query_send();
    set_timer(discovery, &discovery->question_timer, ASK_AGAIN_MS, ask_again);
}

static void published(Discovery *discovery, DiscoveryState state, int daemon_error)
{
    /* The daemon's client asks first, once it has seen what the daemon knows already. */
    if (state == DISCOVERY_DAEMON)
        set_timer(discovery, &discovery->question_timer, ASK_AGAIN_MS, ask_again);
    else
        ask(discovery);
    set_state(discovery, state, daemon_error);
}

/* Services */

static void found(Discovery *discovery, Source source, const Report *report)
{
    g_autoptr(GInetAddress) host = g_inet_address_new_from_string(report->address);
    if (!host)
        return;
    guint *sources = g_hash_table_lookup(discovery->known, report->instance);
    if (!sources) {
        sources = g_new0(guint, 1);
        g_hash_table_insert(discovery->known, g_strdup(report->instance), sources);
    }
    *sources |= source;

    g_autoptr(GInetSocketAddress) address =
        g_object_new(G_TYPE_INET_SOCKET_ADDRESS, "address", host, "port", (guint)report->port,
                     "scope-id", report->scope, NULL);
    discovery->handlers.found(report->instance, &report->announcement, address, discovery->data);
}

static void lost(Discovery *discovery, guint source, const char *instance)
{
    guint *sources = g_hash_table_lookup(discovery->known, instance);
    if (!sources)
        return;
    *sources &= ~source;
    if (*sources != 0)
        return;
    g_hash_table_remove(discovery->known, instance);
    discovery->handlers.lost(instance, discovery->data);
}

/* Gives up one service that no responder sees any more, and comes back for the next. */
static gboolean finish_handover(gpointer data)
{
    Discovery *discovery = data;
    GHashTableIter iter;
    gpointer instance = NULL;
    gpointer sources = NULL;
    g_hash_table_iter_init(&iter, discovery->known);
    while (g_hash_table_iter_next(&iter, &instance, &sources)) {
        if (*(guint *)sources != 0)
            continue;
        g_autofree char *name = g_strdup(instance);
        set_timer(discovery, &discovery->handover_timer, 0, finish_handover);
        lost(discovery, 0, name);
        break;
    }
    return G_SOURCE_REMOVE;
}

static void begin_handover(Discovery *discovery, Source from)
{
    GHashTableIter iter;
    gpointer value = NULL;
    gboolean any = FALSE;
    g_hash_table_iter_init(&iter, discovery->known);
    while (g_hash_table_iter_next(&iter, NULL, &value)) {
        guint *sources = value;
        any |= (*sources & from) != 0;
        *sources &= ~(guint)from;
    }
    if (any)
        set_timer(discovery, &discovery->handover_timer, HANDOVER_MS, finish_handover);
}

/* The embedded responder */

static gboolean on_fallback_due(gpointer data);

static void stop_embedded(Discovery *discovery)
{
    timer_cancel(&discovery->fallback_timer);
    g_clear_pointer(&discovery->embedded, embedded_stop);
    begin_handover(discovery, SOURCE_EMBEDDED);
}

static void embedded_failed(Discovery *discovery)
{
    stop_embedded(discovery);
    set_timer(discovery, &discovery->fallback_timer, RESPONDER_RETRY_MS, on_fallback_due);
    set_state(discovery, DISCOVERY_FAILED, discovery->daemon_error);
}

static void on_embedded_report(const Report *report, gpointer data)
{
    Discovery *discovery = data;
    if (report->kind == REPORT_FOUND)
        found(discovery, SOURCE_EMBEDDED, report);
    else if (report->kind == REPORT_LOST)
        lost(discovery, SOURCE_EMBEDDED, report->instance);
    else if (report->kind == REPORT_PUBLISHED)
        published(discovery, DISCOVERY_EMBEDDED, discovery->daemon_error);
    else
        embedded_failed(discovery);
}

static gboolean on_fallback_due(gpointer data)
{
    Discovery *discovery = data;
    timer_cancel(&discovery->fallback_timer);
    if (discovery->daemon_error == AVAHI_OK)
        discovery->daemon_error = AVAHI_ERR_TIMEOUT;
    g_autofree char *responder = discovery->handlers.find_responder();
    discovery->embedded = embedded_start(discovery->context, responder, &discovery->publication,
                                         on_embedded_report, discovery);
    if (!discovery->embedded)
        embedded_failed(discovery);
    return G_SOURCE_REMOVE;
}

/* The daemon */

static void daemon_waits(Discovery *discovery)
{
    if (!discovery->embedded && !discovery->fallback_timer)
        set_timer(discovery, &discovery->fallback_timer, DAEMON_PATIENCE_MS, on_fallback_due);
}

static void daemon_failed(Discovery *discovery, int error)
{
    begin_handover(discovery, SOURCE_DAEMON);
    if (discovery->state == DISCOVERY_EMBEDDED || discovery->state == DISCOVERY_FAILED) {
        set_state(discovery, discovery->state, error);
        return;
    }
    discovery->daemon_error = error;
    if (!discovery->embedded)
        set_timer(discovery, &discovery->fallback_timer, 0, on_fallback_due);
}

static void on_daemon_report(const Report *report, gpointer data)
{
    Discovery *discovery = data;
    switch (report->kind) {
    case REPORT_FOUND:
        found(discovery, SOURCE_DAEMON, report);
        break;
    case REPORT_LOST:
        lost(discovery, SOURCE_DAEMON, report->instance);
        break;
    case REPORT_PUBLISHED:
        stop_embedded(discovery);
        published(discovery, DISCOVERY_DAEMON, AVAHI_OK);
        break;
    case REPORT_WAITING:
        daemon_waits(discovery);
        break;
    case REPORT_DOWN:
        daemon_failed(discovery, report->error);
        break;
    }
}

Discovery *discovery_new(const Announcement *announcement, guint16 port,
                         const DiscoveryHandlers *handlers, gpointer data)
{
    Discovery *discovery = g_new(Discovery, 1);
    *discovery = (Discovery){
        .context = g_main_context_ref_thread_default(),
        .publication = publication_make(NULL, announcement, port),
        .handlers = *handlers,
        .data = data,
        .state = DISCOVERY_STARTING,
        .known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
    };
    discovery->daemon =
        daemon_start(discovery->context, &discovery->publication, on_daemon_report, discovery);
    daemon_waits(discovery);
    return discovery;
}

void discovery_refresh(Discovery *discovery)
{
    ask(discovery);
    daemon_refresh(discovery->daemon);
    if (discovery->embedded)
        embedded_refresh(discovery->embedded);
}

void discovery_set_placed(Discovery *discovery, const char *hint, gboolean placed)
{
    daemon_set_placed(discovery->daemon, hint, placed);
}

void discovery_free(Discovery *discovery)
{
    g_clear_pointer(&discovery->embedded, embedded_stop);
    daemon_stop(discovery->daemon);
    timer_cancel(&discovery->fallback_timer);
    timer_cancel(&discovery->handover_timer);
    timer_cancel(&discovery->question_timer);
    g_hash_table_unref(discovery->known);
    g_main_context_unref(discovery->context);
    g_free(discovery);
}
