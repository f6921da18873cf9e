/* parlour-mdns: the responder that Parlour starts when avahi-daemon cannot serve it. Its standard
 * input is a socket to Parlour, and it runs until that closes. */
#include "discovery/responder/server.h"
#include "discovery/wire.h"

#include <glib-unix.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    GSocket *parent;
    Server *server;
    gboolean done;
} Responder;

static void tell_parent(const Report *report, gpointer data)
{
    Responder *responder = data;
    if (!wire_send_report(responder->parent, report))
        responder->done = TRUE;
}

static gboolean on_parent_message(int descriptor, GIOCondition condition, gpointer data)
{
    Responder *responder = data;
    if (wire_receive_refresh(responder->parent))
        server_refresh(responder->server);
    else
        responder->done = TRUE;
    return G_SOURCE_CONTINUE;
}

static gboolean on_terminate(gpointer data)
{
    Responder *responder = data;
    responder->done = TRUE;
    return G_SOURCE_CONTINUE;
}

int main(void)
{
    /* The terminal sends these to Parlour too, and we must outlive it to say goodbye. */
    signal(SIGINT, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    signal(SIGQUIT, SIG_IGN);

    g_autoptr(GSocket) parent = g_socket_new_from_fd(STDIN_FILENO, NULL);
    if (!parent) {
        /* Untranslated: this program loads no catalogue, and only Parlour starts it. */
        g_printerr("parlour-mdns is part of Parlour, which starts it when it is needed.\n");
        return EXIT_FAILURE;
    }
    Publication publication;
    if (!wire_receive_publication(parent, &publication))
        return EXIT_FAILURE;

    Responder responder = {.parent = parent};
    responder.server = server_new(&publication, tell_parent, &responder);
    if (!responder.server)
        return EXIT_FAILURE;
    tell_parent(&(Report){.kind = REPORT_PUBLISHED}, &responder);

    g_unix_fd_add(STDIN_FILENO, G_IO_IN, on_parent_message, &responder);
    g_unix_signal_add(SIGTERM, on_terminate, &responder);
    while (!responder.done)
        g_main_context_iteration(NULL, TRUE);
    server_free(responder.server);
    return EXIT_SUCCESS;
}
