#include "ui/web/server/listener.h"

#include "src/common/error.h"
#include "src/common/textfile.h"
#include "src/common/time.h"
#include "ui/web/server/logic/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/file.h>

enum { PRIVATE_FOLDER = 0700, LOCK_PAUSE_MS = 20 };

gboolean listener_claim_folder(const char *folder, GError **error)
{
    g_autofree char *shown = g_filename_display_name(folder);
    int lock = g_mkdir_with_parents(folder, PRIVATE_FOLDER) == 0
                   ? open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
                   : -1;
    if (lock < 0)
        return fail(error, _("Cannot change %s: %s."), shown, g_strerror(errno));

    Milliseconds deadline = time_now() + 2 * PLAYER_END_MS;
    while (flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (time_now() > deadline)
            return fail(error, _("Another Parlour is looking after the guests in %s."), shown);
        g_usleep(LOCK_PAUSE_MS * G_TIME_SPAN_MILLISECOND);
    }
    return TRUE;
}

static GSocket *listen_on(const char *address, guint port, GError **error)
{
    g_autoptr(GSocketAddress) own = g_inet_socket_address_new_from_string(address, port);
    if (!own)
        return fail_null(error, "%s", g_strerror(EADDRNOTAVAIL));
    g_autoptr(GSocket) socket = g_socket_new(g_socket_address_get_family(own), G_SOCKET_TYPE_STREAM,
                                             G_SOCKET_PROTOCOL_TCP, error);
    if (!socket)
        return NULL;
    g_socket_set_listen_backlog(socket, MAX_CONNECTIONS);
    g_socket_set_option(socket, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
    if (!g_socket_bind(socket, own, TRUE, error) || !g_socket_listen(socket, error))
        return NULL;
    return g_steal_pointer(&socket);
}

static guint read_port(const char *path)
{
    guint64 port = GUEST_PORT;
    g_autofree char *text = textfile_read(path, MAX_SETTINGS_FILE, NULL);
    if (text)
        g_ascii_string_to_unsigned(g_strstrip(text), 10, 1, G_MAXUINT16, &port, NULL);
    return (guint)port;
}

GSocket *listener_open(const char *folder, const char *address, guint16 *port, GError **error)
{
    address = address ? address : "0.0.0.0";
    g_autofree char *path = g_build_filename(folder, "port", NULL);
    guint last = read_port(path);
    GSocket *socket = listen_on(address, last, NULL);
    if (!socket)
        socket = listen_on(address, GUEST_PORT, NULL);
    /* The firewall files open the players' ports too, and players take those from the bottom. */
    for (guint spare = PORT_LAST; !socket && spare >= PORT_FIRST; spare--)
        socket = listen_on(address, spare, NULL);
    if (!socket)
        socket = listen_on(address, 0, error);
    if (!socket) {
        g_prefix_error(error, "%s", _("Cannot listen for guests: "));
        return NULL;
    }

    g_autoptr(GSocketAddress) bound = g_socket_get_local_address(socket, NULL);
    *port = g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound));
    g_autofree char *text = g_strdup_printf("%u\n", *port);
    if (*port != last && !g_file_set_contents(path, text, -1, error))
        g_clear_object(&socket);
    return socket;
}
