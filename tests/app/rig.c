#include "tests/app/rig.h"

#include "src/app/roster/hosting.h"
#include "src/command/slash.h"
#include "src/common/limits.h"
#include "src/link/mesh.h"
#include "src/view/reports.h"

#include <sodium.h>
#include <sys/socket.h>

enum { PATIENCE_MS = 60000 };

guint16 __wrap_mesh_listen(Mesh *mesh, Address *address, guint16 port, GError **error);
void __wrap_dial_add(gpointer dial, Address *address);
void __wrap_dial_add_typed(gpointer dial, GNetworkAddress *typed);
GSocketAddress *__wrap_g_socket_get_local_address(GSocket *socket, GError **error);
GSocketAddress *__wrap_g_socket_get_remote_address(GSocket *socket, GError **error);

guint16 __wrap_mesh_listen(Mesh *mesh, Address *address, guint16 port, GError **error)
{
    return PORT_FIRST;
}

void __wrap_dial_add(gpointer dial, Address *address)
{
}

void __wrap_dial_add_typed(gpointer dial, GNetworkAddress *typed)
{
}

GSocketAddress *__wrap_g_socket_get_local_address(GSocket *socket, GError **error)
{
    return g_inet_socket_address_new_from_string("127.0.0.1", 1);
}

GSocketAddress *__wrap_g_socket_get_remote_address(GSocket *socket, GError **error)
{
    return __wrap_g_socket_get_local_address(socket, error);
}

void rig_init(int *argc, char ***argv)
{
    g_setenv("XDG_DATA_HOME", "/dev/null", TRUE);
    g_test_init(argc, argv, NULL);
    g_assert_cmpint(sodium_init(), >=, 0);
}

static void on_event(gpointer events, const Event *event, Seat *seat)
{
    g_string_append_printf(seat->said, "%s\n", event->text);
}

static Seat *seat_open(const char *name, const char *guests_root)
{
    g_autoptr(GError) error = NULL;
    Seat *seat = g_new0(Seat, 1);
    seat->said = g_string_new(NULL);
    seat->app = app_new(&(AppOptions){.name = (char *)name,
                                      .visitor = TRUE,
                                      .discovery = "off",
                                      .guests_root = (char *)guests_root},
                        &error);
    g_assert_no_error(error);
    g_signal_connect(seat->app->events, "event", G_CALLBACK(on_event), seat);
    reports_attach(seat->app);
    seat->key = roster_self(seat->app->roster)->key;
    return seat;
}

static Seat *seat_join(Seat *seat)
{
    g_autoptr(GError) error = NULL;
    app_join(seat->app, &error);
    g_assert_no_error(error);
    return seat;
}

Seat *seat_new(const char *name)
{
    return seat_join(seat_open(name, NULL));
}

/* The locks by which guests share the cores are left in the build folder. */
Seat *seat_new_guest(const char *name, Seat *host)
{
    Seat *seat = seat_open(name, g_test_get_dir(G_TEST_BUILT));
    g_autoptr(json_t) place = hosting_describe(host->app->roster);
    g_autoptr(json_t) voucher = hosting_vouch(host->app->roster, &seat->key);
    g_assert_true(hosting_follow(seat->app->roster, place));
    g_assert_true(hosting_take_voucher(seat->app->roster, voucher));
    return seat_join(seat);
}

void seat_free(Seat *seat)
{
    app_leave(seat->app);
    g_object_unref(seat->app);
    g_clear_object(&seat->socket);
    g_string_free(seat->said, TRUE);
    g_free(seat);
}

void rig_meet(Seat *first, Seat *second)
{
    int ends[2];
    g_assert_cmpint(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), ==, 0);
    Seat *seats[] = {first, second};
    for (int i = 0; i < 2; i++) {
        g_clear_object(&seats[i]->socket);
        seats[i]->socket = g_socket_new_from_fd(ends[i], NULL);
        mesh_add_link(network_mesh(seats[i]->app->network), seats[i]->socket, i == 1);
    }
    rig_until(roster_player(first->app->roster, &second->key) &&
              roster_player(second->app->roster, &first->key));
    rig_settle();
}

void rig_cut(Seat *seat)
{
    g_socket_shutdown(seat->socket, TRUE, TRUE, NULL);
    rig_settle();
}

void rig_type(Seat *seat, const char *line)
{
    g_autoptr(GError) error = NULL;
    if (!slash_input(seat->app, SCOPE_LOBBY, NULL, line, &error))
        g_error("“%s” was refused: %s", line, error->message);
    rig_settle();
}

void rig_refused(Seat *seat, const char *line, const char *cause)
{
    g_autoptr(GError) error = NULL;
    if (slash_input(seat->app, SCOPE_LOBBY, NULL, line, &error) || !strstr(error->message, cause))
        g_error("“%s” gave: %s", line, error ? error->message : "no refusal");
}

void rig_settle(void)
{
    while (g_main_context_iteration(NULL, FALSE))
        ;
}

static gboolean wake(gpointer data)
{
    return G_SOURCE_CONTINUE;
}

void rig_wait(Milliseconds since, const char *what)
{
    if (time_now() - since > PATIENCE_MS)
        g_error("it never came true that %s", what);
    guint timer = g_timeout_add(PATIENCE_MS, wake, NULL);
    g_main_context_iteration(NULL, TRUE);
    g_source_remove(timer);
}
