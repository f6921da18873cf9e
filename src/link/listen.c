/* Accepts connections, and keeps strangers who never finish a handshake from crowding others out.
 */
#include "src/common/limits.h"
#include "src/link/mesh-private.h"

#include <glib/gi18n.h>
#include <sys/resource.h>

/* The oldest makes way for the newest: an honest handshake takes only milliseconds. */
static void limit_handshakes(Mesh *mesh, const Link *newest)
{
    guint all = 0, from_there = 0;
    for (guint i = mesh->links->len; i-- > 0;) {
        Link *link = mesh->links->pdata[i];
        if (link->state > LINK_PROVED || link->contact)
            continue;
        if ((address_same_host(link->remote, newest->remote) &&
             ++from_there > MAX_PENDING_PER_ADDRESS) ||
            ++all > MAX_PENDING_HANDSHAKES)
            link_end(link, LOSS_SILENCE, _("it did not answer"));
    }
}

static gboolean on_incoming(GSocketService *service, GSocketConnection *connection, GObject *source,
                            gpointer data)
{
    Mesh *mesh = data;
    if (bucket_take(&mesh->connections, 1, time_now())) {
        const Link *link = mesh_add_link(mesh, g_socket_connection_get_socket(connection), FALSE);
        if (link)
            limit_handshakes(mesh, link);
    }
    return TRUE;
}

/* Our limits on links and dials add up to more than the usual 1,024 descriptors. */
static void allow_enough_descriptors(void)
{
    enum { ENOUGH = 4096 };
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < ENOUGH) {
        limit.rlim_cur = MIN(limit.rlim_max, ENOUGH);
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

/* Returns the port that it got, or 0. */
static guint16 bind_port(const Mesh *mesh, guint16 port, GError **error)
{
    GSocketListener *listener = G_SOCKET_LISTENER(mesh->listener);
    if (!mesh->only && !port)
        return g_socket_listener_add_any_inet_port(listener, NULL, error);
    if (!mesh->only)
        return g_socket_listener_add_inet_port(listener, port, NULL, error) ? port : 0;

    g_autoptr(Address) wanted = address_with_port(mesh->only, port);
    g_autoptr(GSocketAddress) bound = NULL;
    if (!g_socket_listener_add_address(listener, G_SOCKET_ADDRESS(wanted), G_SOCKET_TYPE_STREAM,
                                       G_SOCKET_PROTOCOL_TCP, NULL, &bound, error))
        return 0;
    return g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound));
}

guint16 mesh_listen(Mesh *mesh, Address *only, guint16 wanted, GError **error)
{
    allow_enough_descriptors();
    g_set_object(&mesh->only, only);
    if (only && address_is_loopback(only))
        contacts_stay_on_loopback(mesh->contacts);
    mesh->listener = g_socket_service_new();
    g_signal_connect(mesh->listener, "incoming", G_CALLBACK(on_incoming), mesh);
    g_socket_listener_set_backlog(G_SOCKET_LISTENER(mesh->listener), MAX_PEERS);

    guint16 port = wanted ? bind_port(mesh, wanted, NULL) : 0;
    for (int usual = PORT_FIRST + (mesh->is_guest ? PORTS_BEFORE_GUESTS : 0);
         !port && usual <= PORT_LAST; usual++)
        port = bind_port(mesh, usual, NULL);
    if (!port)
        port = bind_port(mesh, 0, error);
    if (!port)
        g_prefix_error(error, "%s", _("Cannot listen for other players: "));
    mesh->credentials.hello.port = port;
    return port;
}

void mesh_stop_listening(Mesh *mesh)
{
    if (!mesh->listener)
        return;
    g_signal_handlers_disconnect_by_data(mesh->listener, mesh);
    g_socket_service_stop(mesh->listener);
    g_socket_listener_close(G_SOCKET_LISTENER(mesh->listener));
    g_clear_object(&mesh->listener);
}
