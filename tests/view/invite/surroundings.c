#include "tests/view/invite/surroundings.h"

#include "src/app/guests/awake.h"
#include "src/app/guests/door-process.h"
#include "src/link/address.h"
#include "tests/app/rig.h"

enum { LONGEST_TIMER = 60, SUBNET_BITS = 24 };

static struct {
    const DoorHandlers *handlers;
    gpointer data;
    int starts, locks;
    gboolean runs, ending;
    guint exit;
    GString *heard;
    GPtrArray *interfaces;
    guint timers[LONGEST_TIMER + 1];
} all; /* NOLINT(cppcoreguidelines-avoid-non-const-global-variables) */

DoorProcess *__wrap_door_process_start(const DoorHandlers *handlers, gpointer data, GError **error);
void __wrap_door_process_send(DoorProcess *door, json_t *message);
void __wrap_door_process_end(DoorProcess *door);
void __wrap_door_process_free(DoorProcess *door);
Awake *__wrap_awake_begin(const char *reason);
void __wrap_awake_end(Awake *awake);
const GPtrArray *__wrap_mesh_interfaces(gconstpointer mesh);
guint __wrap_g_timeout_add_seconds(guint seconds, GSourceFunc function, gpointer data);
guint __real_g_timeout_add_seconds(guint seconds, GSourceFunc function, gpointer data);

DoorProcess *__wrap_door_process_start(const DoorHandlers *handlers, gpointer data, GError **error)
{
    g_assert_false(all.runs);
    all.handlers = handlers;
    all.data = data;
    all.starts++;
    all.runs = TRUE;
    all.ending = FALSE;
    return (DoorProcess *)&all;
}

void __wrap_door_process_send(DoorProcess *door, json_t *message)
{
    g_autofree char *line = json_write(message, JSON_COMPACT);
    if (door && !all.ending)
        g_string_append_printf(all.heard, "%s\n", g_strdelimit(line, "\"", '\''));
    json_decref(message);
}

static gboolean on_exit_due(gpointer data)
{
    all.exit = 0;
    all.handlers->ended(TRUE, all.data);
    return G_SOURCE_REMOVE;
}

void __wrap_door_process_end(DoorProcess *door)
{
    if (door && !all.ending)
        all.exit = g_idle_add(on_exit_due, NULL);
    all.ending |= door != NULL;
}

void __wrap_door_process_free(DoorProcess *door)
{
    all.runs = FALSE;
}

Awake *__wrap_awake_begin(const char *reason)
{
    all.locks++;
    return (Awake *)&all;
}

void __wrap_awake_end(Awake *awake)
{
    all.locks--;
}

const GPtrArray *__wrap_mesh_interfaces(gconstpointer mesh)
{
    return all.interfaces;
}

/* None of them fires by itself, however slowly the test runs. */
guint __wrap_g_timeout_add_seconds(guint seconds, GSourceFunc function, gpointer data)
{
    guint timer = __real_g_timeout_add_seconds(G_MAXUINT16, function, data);
    all.timers[MIN(seconds, LONGEST_TIMER)] = timer;
    return timer;
}

void surroundings_reset(void)
{
    g_assert_false(all.runs);
    g_assert_cmpint(all.locks, ==, 0);
    all.starts = 0;
    all.heard = all.heard ? g_string_truncate(all.heard, 0) : g_string_new(NULL);
    computer_has_addresses("192.168.1.20");
}

int server_starts(void)
{
    return all.starts;
}

gboolean server_runs(void)
{
    return all.runs;
}

void server_says(const char *json)
{
    g_autofree char *text = g_strdelimit(g_strdup(json), "'", '"');
    g_autoptr(json_t) message = json_read_object(text, strlen(text), NULL);
    g_assert_true(message && all.runs);
    all.handlers->message(message, all.data);
    rig_settle();
}

void server_crashes(void)
{
    all.handlers->ended(FALSE, all.data);
    rig_settle();
}

const char *server_heard(void)
{
    const char *heard = g_intern_string(all.heard->str);
    g_string_truncate(all.heard, 0);
    return heard;
}

gboolean computer_is_kept_awake(void)
{
    return all.locks > 0;
}

static void interface_free(gpointer data)
{
    Interface *interface = data;
    g_object_unref(interface->address);
    g_object_unref(interface->subnet);
    g_free(interface);
}

void computer_has_addresses(const char *addresses)
{
    g_auto(GStrv) hosts = g_strsplit(addresses, " ", -1);
    g_clear_pointer(&all.interfaces, g_ptr_array_unref);
    all.interfaces = g_ptr_array_new_with_free_func(interface_free);
    for (char **host = hosts; *host; host++) {
        Interface interface = {address_parse_own(*host, NULL)};
        interface.subnet =
            address_subnet(g_inet_socket_address_get_address(interface.address), SUBNET_BITS);
        g_ptr_array_add(all.interfaces, g_memdup2(&interface, sizeof interface));
    }
}

void seconds_pass(guint seconds)
{
    guint timer = all.timers[seconds];
    GSource *source = timer ? g_main_context_find_source_by_id(NULL, timer) : NULL;
    if (source)
        g_source_set_ready_time(source, 0);
    rig_settle();
}
