#include "discovery/embedded.h"

#include "discovery/wire.h"

#include <avahi-common/error.h>
#include <sys/socket.h>
#include <unistd.h>

/* The responder's standard input is the other end of `socket`. It ends when that closes. */
struct Embedded {
    GSocket *socket;
    GSource *source;
    ReportFunc report;
    gpointer data;
};

static GSocket *spawn(const char *program)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) < 0)
        return NULL;
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
    g_subprocess_launcher_take_stdin_fd(launcher, ends[1]);

    g_autoptr(GSubprocess) process = g_subprocess_launcher_spawn(launcher, NULL, program, NULL);
    GSocket *socket = process ? g_socket_new_from_fd(ends[0], NULL) : NULL;
    if (socket)
        g_socket_set_blocking(socket, FALSE);
    else
        close(ends[0]);
    return socket;
}

static gboolean on_readable(GSocket *socket, GIOCondition condition, gpointer data)
{
    const Embedded *embedded = data;
    Report report;
    if (!wire_receive_report(socket, &report))
        report = (Report){.kind = REPORT_DOWN, .error = AVAHI_ERR_DISCONNECTED};
    embedded->report(&report, embedded->data);
    return report.kind != REPORT_DOWN;
}

Embedded *embedded_start(GMainContext *context, const char *program, const Publication *publication,
                         ReportFunc report, gpointer data)
{
    g_autoptr(GSocket) socket = spawn(program);
    if (!socket || !wire_send_publication(socket, publication))
        return NULL;

    Embedded *embedded = g_new(Embedded, 1);
    *embedded = (Embedded){
        .socket = g_object_ref(socket),
        .source = g_socket_create_source(socket, G_IO_IN, NULL),
        .report = report,
        .data = data,
    };
    g_source_set_callback(embedded->source, G_SOURCE_FUNC(on_readable), embedded, NULL);
    g_source_attach(embedded->source, context);
    return embedded;
}

void embedded_refresh(Embedded *embedded)
{
    /* If it has gone, on_readable will hear of it. */
    wire_send_refresh(embedded->socket);
}

void embedded_stop(Embedded *embedded)
{
    g_source_destroy(embedded->source);
    g_source_unref(embedded->source);
    g_socket_close(embedded->socket, NULL);
    g_object_unref(embedded->socket);
    g_free(embedded);
}
