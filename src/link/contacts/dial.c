#include "src/link/contacts/dial.h"

#include "src/common/limits.h"

#include <glib/gi18n.h>

struct Dial {
    DialDone done;
    gpointer data;
    gboolean loopback_only;
    GQueue waiting;      /* of Address */
    GPtrArray *attempts; /* of GSource, each holding its socket */
    GCancellable *lookup;
    guint16 lookup_port;
    guint stagger, deadline;
    const char *cause;
};

static void start_next(Dial *dial);

static gboolean on_stagger(gpointer data)
{
    Dial *dial = data;
    dial->stagger = 0;
    start_next(dial);
    return G_SOURCE_REMOVE;
}

/* On a busy machine an attempt that has already connected must be seen before the next is made, or
 * the dial is given up. */
enum { AFTER_ATTEMPTS = G_PRIORITY_DEFAULT + 1 };

static void start_next_in(Dial *dial, guint milliseconds)
{
    int priority = dial->attempts->len > 0 ? AFTER_ATTEMPTS : G_PRIORITY_DEFAULT;
    if (!dial->stagger)
        dial->stagger = g_timeout_add_full(priority, milliseconds, on_stagger, dial, NULL);
}

static void note_failure(Dial *dial, const GError *error)
{
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CONNECTION_REFUSED))
        dial->cause = _("Parlour is not running on that port, or a firewall refuses it");
    else if (!dial->cause)
        dial->cause = _("there is no route to that address");
}

static gboolean on_connected(GSocket *socket, GIOCondition condition, gpointer data)
{
    Dial *dial = data;
    g_autoptr(GError) error = NULL;
    if (g_socket_check_connect_result(socket, &error)) {
        dial->done(socket, NULL, dial->data);
    } else {
        note_failure(dial, error);
        g_ptr_array_remove(dial->attempts, g_main_current_source());
        g_clear_handle_id(&dial->stagger, g_source_remove);
        start_next(dial);
    }
    return G_SOURCE_REMOVE;
}

static gboolean attempt(Dial *dial, GSocketAddress *address)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GSocket) socket = g_socket_new(g_socket_address_get_family(address),
                                             G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, &error);
    if (socket) {
        g_socket_set_blocking(socket, FALSE);
        g_socket_connect(socket, address, NULL, &error);
    }
    if (error && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_PENDING)) {
        note_failure(dial, error);
        return FALSE;
    }

    GSource *source = g_socket_create_source(socket, G_IO_OUT, NULL);
    g_source_set_callback(source, G_SOURCE_FUNC(on_connected), dial, NULL);
    g_source_attach(source, NULL);
    g_ptr_array_add(dial->attempts, source);
    return TRUE;
}

static void start_next(Dial *dial)
{
    while (!g_queue_is_empty(&dial->waiting)) {
        g_autoptr(GSocketAddress) address = g_queue_pop_head(&dial->waiting);
        if (attempt(dial, address)) {
            start_next_in(dial, DIAL_STAGGER_MS);
            return;
        }
    }
    if (dial->attempts->len == 0 && !dial->lookup)
        dial->done(NULL, dial->cause, dial->data);
}

static gboolean on_deadline(gpointer data)
{
    Dial *dial = data;
    dial->deadline = 0;
    dial->done(NULL, _("nothing answered; a firewall may be in the way"), dial->data);
    return G_SOURCE_REMOVE;
}

static void set_deadline(Dial *dial)
{
    dial->deadline = g_timeout_add_full(AFTER_ATTEMPTS, DIAL_TIMEOUT_MS, on_deadline, dial, NULL);
}

static void abandon(gpointer source)
{
    g_source_destroy(source);
    g_source_unref(source);
}

Dial *dial_new(gboolean loopback_only, DialDone done, gpointer data)
{
    Dial *dial = g_new(Dial, 1);
    *dial = (Dial){.done = done,
                   .data = data,
                   .loopback_only = loopback_only,
                   .attempts = g_ptr_array_new_with_free_func(abandon)};
    set_deadline(dial);
    return dial;
}

static const char *outside_cause(void)
{
    return _("Parlour was told to listen on the loopback address, so it dials no other");
}

void dial_add(Dial *dial, Address *address)
{
    if (dial->loopback_only && !address_is_loopback(address))
        dial->cause = outside_cause();
    else if (dial->attempts->len + dial->waiting.length < MAX_ADDRESSES_PER_CONTACT)
        g_queue_push_tail(&dial->waiting, g_object_ref(address));
    start_next_in(dial, 0);
}

static void on_looked_up(GObject *resolver, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    GList *hosts = g_resolver_lookup_by_name_finish(G_RESOLVER(resolver), result, &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return; /* the dial is gone */

    Dial *dial = data;
    g_clear_object(&dial->lookup);
    if (!hosts)
        dial->cause = _("no host of that name was found");
    else
        set_deadline(dial);
    for (const GList *host = hosts; host; host = host->next) {
        g_autoptr(GSocketAddress) address =
            g_inet_socket_address_new(host->data, dial->lookup_port);
        dial_add(dial, G_INET_SOCKET_ADDRESS(address));
    }
    g_resolver_free_addresses(hosts);
    start_next_in(dial, 0);
}

void dial_add_typed(Dial *dial, GNetworkAddress *typed)
{
    g_autoptr(Address) address = address_from_numbers(typed);
    if (address) {
        dial_add(dial, address);
        return;
    }
    /* GLib answers for this one name by itself. */
    if (dial->loopback_only &&
        g_ascii_strcasecmp(g_network_address_get_hostname(typed), "localhost") != 0) {
        dial->cause = outside_cause();
        start_next_in(dial, 0);
        return;
    }
    /* The resolver has time-outs of its own, and may well need longer than a dial. */
    g_autoptr(GResolver) resolver = g_resolver_get_default();
    g_clear_handle_id(&dial->deadline, g_source_remove);
    dial->lookup = g_cancellable_new();
    dial->lookup_port = g_network_address_get_port(typed);
    g_resolver_lookup_by_name_async(resolver, g_network_address_get_hostname(typed), dial->lookup,
                                    on_looked_up, dial);
}

void dial_free(Dial *dial)
{
    g_cancellable_cancel(dial->lookup);
    g_clear_object(&dial->lookup);
    g_clear_handle_id(&dial->stagger, g_source_remove);
    g_clear_handle_id(&dial->deadline, g_source_remove);
    g_queue_clear_full(&dial->waiting, g_object_unref);
    g_ptr_array_unref(dial->attempts);
    g_free(dial);
}
