#include "discovery/wire.h"

#define ANNOUNCEMENT_TYPE "(iayb)"

enum { MAX_MESSAGE = 1024 };

/* Takes the floating `contents`. */
static gboolean send_message(GSocket *socket, GVariant *contents)
{
    g_autoptr(GVariant) message = g_variant_ref_sink(g_variant_new_variant(contents));
    return g_socket_send(socket, g_variant_get_data(message), g_variant_get_size(message), NULL,
                         NULL) > 0;
}

static GVariant *receive_message(GSocket *socket, const char *type)
{
    char buffer[MAX_MESSAGE];
    gssize size = g_socket_receive(socket, buffer, sizeof buffer, NULL, NULL);
    if (size <= 0)
        return NULL;
    g_autoptr(GBytes) bytes = g_bytes_new(buffer, (gsize)size);
    g_autoptr(GVariant) message =
        g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE_VARIANT, bytes, FALSE));
    g_autoptr(GVariant) contents = g_variant_get_variant(message);
    return g_variant_is_of_type(contents, G_VARIANT_TYPE(type)) ? g_steal_pointer(&contents) : NULL;
}

static GVariant *pack_announcement(const Announcement *announcement)
{
    return g_variant_new("(i^ayb)", announcement->version, announcement->hint,
                         announcement->in_room);
}

static Announcement unpack_announcement(GVariant *packed)
{
    Announcement announcement = {0};
    g_autofree char *hint = NULL;
    g_variant_get(packed, "(i^ayb)", &announcement.version, &hint, &announcement.in_room);
    g_strlcpy(announcement.hint, hint, sizeof announcement.hint);
    return announcement;
}

gboolean wire_send_publication(GSocket *socket, const Publication *publication)
{
    return send_message(socket, g_variant_new("(s@" ANNOUNCEMENT_TYPE "q)", publication->stem,
                                              pack_announcement(&publication->announcement),
                                              publication->port));
}

gboolean wire_receive_publication(GSocket *socket, Publication *publication)
{
    g_autoptr(GVariant) message = receive_message(socket, "(s" ANNOUNCEMENT_TYPE "q)");
    if (!message)
        return FALSE;
    g_autofree char *stem = NULL;
    g_autoptr(GVariant) packed = NULL;
    guint16 port = 0;
    g_variant_get(message, "(s@" ANNOUNCEMENT_TYPE "q)", &stem, &packed, &port);
    Announcement announcement = unpack_announcement(packed);
    *publication = publication_make(stem, &announcement, port);
    return TRUE;
}

gboolean wire_send_refresh(GSocket *socket)
{
    return send_message(socket, g_variant_new_boolean(TRUE));
}

gboolean wire_receive_refresh(GSocket *socket)
{
    g_autoptr(GVariant) message = receive_message(socket, "b");
    return message != NULL;
}

gboolean wire_send_report(GSocket *socket, const Report *report)
{
    return send_message(socket, g_variant_new("(ui^ay@" ANNOUNCEMENT_TYPE "suq)", report->kind,
                                              report->error, report->instance,
                                              pack_announcement(&report->announcement),
                                              report->address, report->scope, report->port));
}

gboolean wire_receive_report(GSocket *socket, Report *report)
{
    g_autoptr(GVariant) message = receive_message(socket, "(uiay" ANNOUNCEMENT_TYPE "suq)");
    if (!message)
        return FALSE;
    guint32 kind = 0;
    g_autofree char *instance = NULL;
    g_autoptr(GVariant) packed = NULL;
    g_autofree char *address = NULL;
    g_variant_get(message, "(ui^ay@" ANNOUNCEMENT_TYPE "suq)", &kind, &report->error, &instance,
                  &packed, &address, &report->scope, &report->port);
    report->kind = (ReportKind)MIN(kind, REPORT_DOWN);
    report->announcement = unpack_announcement(packed);
    g_strlcpy(report->instance, instance, sizeof report->instance);
    g_strlcpy(report->address, address, sizeof report->address);
    return TRUE;
}
