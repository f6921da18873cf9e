/* A bare mesh for test_routes.py. It dials the addresses that it is given, prints what it learns of
 * each link, and ends with its standard input. */
#include "src/link/mesh.h"
#include "src/link/room.h"

#include <glib-unix.h>
#include <sodium.h>
#include <stdio.h>

static void print_link(const char *event, const Key *key, Mesh *const *mesh)
{
    static const char *const routes[] = {"unknown", "up", "down"};
    Machine machine = mesh_machine(*mesh, key);
    g_print("%s %s %d %" G_GUINT64_FORMAT " %s\n", event, key_hex(key).text,
            mesh_version(*mesh, key), machine, routes[mesh_route(*mesh, key)]);
}

static gboolean admit_all(const Key *key, gpointer mesh)
{
    return TRUE;
}

static void on_linked(const Key *key, gboolean restarted, gpointer mesh)
{
    print_link("linked", key, mesh);
}

static void on_unlinked(const Key *key, Loss loss, const char *cause, gpointer mesh)
{
    print_link("unlinked", key, mesh);
}

static void on_route(const Key *key, RouteState state, gpointer mesh)
{
    print_link("route", key, mesh);
}

static void ignore_message(const Key *key, json_t *message, gboolean late, gpointer mesh)
{
}

static void ignore_placed(const char *hint, gboolean placed, gpointer mesh)
{
}

static void ignore(gpointer mesh)
{
}

static gboolean on_input_ended(int input, GIOCondition condition, gpointer loop)
{
    g_main_loop_quit(loop);
    return G_SOURCE_REMOVE;
}

int main(int argc, char **argv)
{
    static const MeshHandlers handlers = {
        .admits = admit_all,
        .linked = on_linked,
        .unlinked = on_unlinked,
        .message = ignore_message,
        .placed = ignore_placed,
        .moved = ignore,
        .changed = ignore,
    };
    g_assert_cmpint(sodium_init(), ==, 0);
    Identity identity;
    identity_generate(&identity);
    Room room = room_key(NULL);
    Mesh *mesh = mesh_new(&identity, &room, &handlers, (gpointer)&mesh);
    mesh_watch_routes(mesh, on_route, (gpointer)&mesh);
    g_print("ready %s %d\n", key_hex(&identity.signer.key).text, mesh_listen(mesh, NULL, 0, NULL));
    for (int i = 1; i < argc; i++) {
        g_autoptr(GObject) typed = G_OBJECT(address_parse(argv[i], NULL));
        contacts_add_typed(mesh_contacts(mesh), G_NETWORK_ADDRESS(typed), FALSE);
    }

    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
    g_unix_fd_add(STDIN_FILENO, G_IO_HUP, on_input_ended, loop);
    g_main_loop_run(loop);
    mesh_leave(mesh);
    mesh_free(mesh);
    return 0;
}
