#include "ui/gtk/shell/file-service.h"

#include "ui/gtk/widgets/app-id.h"

#define OBJECT_PATH "/org/parlour/Parlour"
#define INTERFACE APP_ID ".Files"
#define BUS "org.freedesktop.DBus"

enum { ANSWER_MS = 10000 };

static const char introspection[] =
    "<node><interface name='" INTERFACE "'><method name='OpenFiles'>"
    "<arg name='paths' type='aay'/><arg name='player' type='s'/><arg name='startup_id' type='s'/>"
    "<arg name='taken' type='b' direction='out'/>"
    "</method></interface></node>";

struct FileService {
    FilesOffered offered;
    gpointer data;
    guint name, object;
    GDBusConnection *bus;
};

/* NULL if one of them, such as a pipe, could only be read by this process. */
static char **whole_paths(char **files)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (char **file = files; *file; file++) {
        if (g_str_equal(*file, "-") || g_str_has_prefix(*file, "/dev/") ||
            g_str_has_prefix(*file, "/proc/"))
            return NULL;
        g_autofree char *path = g_canonicalize_filename(*file, NULL);
        g_strv_builder_add(paths, path);
    }
    return g_strv_builder_end(paths);
}

static GVariant *call(GDBusConnection *bus, const char *owner, const char *path,
                      const char *interface, const char *method, GVariant *arguments,
                      const char *answer)
{
    return g_dbus_connection_call_sync(bus, owner, path, interface, method, arguments,
                                       G_VARIANT_TYPE(answer), G_DBUS_CALL_FLAGS_NO_AUTO_START,
                                       ANSWER_MS, NULL, NULL);
}

static char *startup_id(void)
{
    const char *id = g_getenv("XDG_ACTIVATION_TOKEN");
    id = id ? id : g_getenv("DESKTOP_STARTUP_ID");
    return g_utf8_make_valid(id ? id : "", -1);
}

gboolean file_service_hand_over(char **files, const AppOptions *options)
{
    g_auto(GStrv) paths = options->visitor ? NULL : whole_paths(files);
    g_autoptr(GDBusConnection) bus = paths ? g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, NULL) : NULL;
    g_autoptr(GVariant) queue = bus ? call(bus, BUS, "/org/freedesktop/DBus", BUS,
                                           "ListQueuedOwners", g_variant_new("(s)", APP_ID), "(as)")
                                    : NULL;
    if (!queue)
        return FALSE;

    const char *player = options->profile ? options->profile : options->name;
    g_autofree char *id = startup_id();
    g_auto(GStrv) owners = NULL;
    g_variant_get(queue, "(^as)", &owners);
    gboolean taken = FALSE;
    for (char **owner = owners; *owner && !taken; owner++) {
        g_autoptr(GVariant) answer =
            call(bus, *owner, OBJECT_PATH, INTERFACE, "OpenFiles",
                 g_variant_new("(^aayss)", paths, player ? player : "", id), "(b)");
        if (answer)
            g_variant_get(answer, "(b)", &taken);
    }
    return taken;
}

static void on_call(GDBusConnection *bus, const char *sender, const char *path,
                    const char *interface, const char *method, GVariant *arguments,
                    GDBusMethodInvocation *invocation, gpointer data)
{
    const FileService *service = data;
    g_auto(GStrv) paths = NULL;
    const char *player, *id;
    g_variant_get(arguments, "(^aay&s&s)", &paths, &player, &id);
    gboolean taken = paths[0] && service->offered(paths, player, id, service->data);
    g_dbus_method_invocation_return_value(invocation, g_variant_new("(b)", taken));
}

FileService *file_service_new(GDBusConnection *bus, FilesOffered offered, gpointer data)
{
    static const GDBusInterfaceVTable methods = {on_call};
    g_autoptr(GDBusNodeInfo) node = g_dbus_node_info_new_for_xml(introspection, NULL);
    FileService *service = g_new(FileService, 1);
    *service = (FileService){offered, data, .bus = g_object_ref(bus)};
    service->object = g_dbus_connection_register_object(bus, OBJECT_PATH, node->interfaces[0],
                                                        &methods, service, NULL, NULL);
    service->name = g_bus_own_name_on_connection(bus, APP_ID, G_BUS_NAME_OWNER_FLAGS_NONE, NULL,
                                                 NULL, NULL, NULL);
    return service;
}

void file_service_free(FileService *service)
{
    g_bus_unown_name(service->name);
    g_dbus_connection_unregister_object(service->bus, service->object);
    g_object_unref(service->bus);
    g_free(service);
}
