/* The mesh's life: made, moved to another room or key, and ended. */
#include "src/common/limits.h"
#include "src/link/mesh-private.h"

#include <glib/gi18n.h>
#include <sodium.h>

static Link *on_connected(GSocket *socket, gpointer mesh)
{
    return mesh_add_link(mesh, socket, TRUE);
}

static void on_typed_failed(const char *address, const char *cause, gpointer data)
{
    const Mesh *mesh = data;
    mesh->handlers->typed_failed(address, cause, mesh->data);
}

static void on_contacts_changed(gpointer data)
{
    const Mesh *mesh = data;
    mesh->handlers->changed(mesh->data);
}

static void on_placed(const char *hint, gboolean placed, gpointer data)
{
    const Mesh *mesh = data;
    mesh->handlers->placed(hint, placed, mesh->data);
}

static void on_moved(gpointer data)
{
    Mesh *mesh = data;
    if (!mesh->contacts)
        return; /* we are leaving */
    link_debug("our addresses have changed");
    contacts_retry(mesh->contacts);
    upkeep_check_other_machines(mesh);
    mesh->handlers->moved(mesh->data);
}

static void enter_room(Mesh *mesh, const Room *room)
{
    static const ContactHandlers handlers = {on_connected, on_typed_failed, on_contacts_changed,
                                             on_placed};
    mesh->credentials.room = *room;
    if (!key_equal(&mesh->credentials.hello.key, &mesh->credentials.identity->signer.key))
        twins_begin(mesh);
    mesh->credentials.hello.key = mesh->credentials.identity->signer.key;
    g_ptr_array_set_size(mesh->knocks, 0);
    g_clear_pointer(&mesh->contacts, contacts_free);
    mesh->contacts = contacts_new(&mesh->credentials.hello.key, &handlers, mesh);
    if (mesh->only && address_is_loopback(mesh->only))
        contacts_stay_on_loopback(mesh->contacts);
}

Mesh *mesh_new(const Identity *identity, const Room *room, const MeshHandlers *handlers,
               gpointer data)
{
    Milliseconds now = time_now();
    Mesh *mesh = g_new(Mesh, 1);
    *mesh = (Mesh){
        .credentials.identity = identity,
        .credentials.machine = machine_secret(),
        .handlers = handlers,
        .data = data,
        .connections = bucket_full(CONNECTION_BURST, CONNECTION_PER_SECOND, now),
        .introductions = bucket_full(MAX_INTRODUCTIONS, INTRODUCTIONS_PER_SECOND, now),
        .routes = routes_new(on_moved, mesh),
        .poller = poller_new(),
        .links = g_ptr_array_new_with_free_func((GDestroyNotify)link_free),
        .peers = key_table_new(NULL),
        .bans = key_table_new(g_free),
        .guests = key_table_new(g_free),
    };
    randombytes_buf(&mesh->credentials.hello.run, RUN_ID_SIZE);
    strangers_init(mesh);
    enter_room(mesh, room);
    upkeep_start(mesh);
    return mesh;
}

static void stop(Mesh *mesh)
{
    mesh_stop_listening(mesh);
    g_clear_pointer(&mesh->contacts, contacts_free);
    g_clear_handle_id(&mesh->ticker, g_source_remove);
    g_clear_handle_id(&mesh->sweeper, g_source_remove);
    g_clear_handle_id(&mesh->ask_timer, g_source_remove);
    twins_clear(mesh);
}

void mesh_free(Mesh *mesh)
{
    stop(mesh);
    g_hash_table_unref(mesh->peers);
    g_hash_table_unref(mesh->bans);
    g_hash_table_unref(mesh->guests);
    g_ptr_array_unref(mesh->links);
    g_ptr_array_unref(mesh->knocks);
    g_ptr_array_unref(mesh->subnets);
    g_clear_object(&mesh->only);
    poller_free(mesh->poller);
    routes_free(mesh->routes);
    sodium_memzero(&mesh->credentials, sizeof mesh->credentials);
    g_free(mesh);
}

static void end_all_links(Mesh *mesh, Loss loss)
{
    for (guint i = 0; i < mesh->links->len; i++)
        link_end(mesh->links->pdata[i], loss, _("we left"));
}

void mesh_restart(Mesh *mesh, const Room *room, Loss reason)
{
    end_all_links(mesh, reason);
    upkeep_sweep(mesh);
    enter_room(mesh, room);
}

static gboolean all_links_are_spent(const Mesh *mesh)
{
    for (guint i = 0; i < mesh->links->len; i++)
        if (!link_is_spent(mesh->links->pdata[i]))
            return FALSE;
    return TRUE;
}

static gboolean on_goodbye_over(gpointer timer)
{
    *(guint *)timer = 0;
    return G_SOURCE_REMOVE;
}

void mesh_leave(Mesh *mesh)
{
    end_all_links(mesh, LOSS_QUIT);
    stop(mesh);

    guint timer = 0;
    timer = g_timeout_add(GOODBYE_MS, on_goodbye_over, &timer);
    while (timer && !all_links_are_spent(mesh))
        g_main_context_iteration(NULL, TRUE);
    g_clear_handle_id(&timer, g_source_remove);
}

Contacts *mesh_contacts(Mesh *mesh)
{
    return mesh->contacts;
}

const Hash *mesh_room_key(const Mesh *mesh)
{
    return &mesh->credentials.room.key;
}
