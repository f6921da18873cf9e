/* The Network's life, and what it passes on from the mesh. */
#include "src/app/network/network-private.h"
#include "src/common/limits.h"
#include "src/link/room.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(Network, network, G_TYPE_OBJECT)

static gboolean on_admits(const Key *key, gpointer data)
{
    const Network *network = data;
    return !g_hash_table_contains(network->blocked, key);
}

static void on_linked(const Key *key, gboolean restarted, gpointer network)
{
    g_signal_emit_by_name(network, "linked", key, restarted);
}

static void on_unlinked(const Key *key, Loss loss, const char *cause, gpointer network)
{
    g_signal_emit_by_name(network, "unlinked", key, loss, cause);
}

static void on_typed_failed(const char *address, const char *cause, gpointer data)
{
    Network *network = data;
    g_autofree char *text = g_strdup_printf(_("Cannot connect to %s: %s."), address, cause);
    network_log(network, "%s", text);
    events_tell(network->events, EVENT_ERROR, "%s", text);
}

static void on_changed(gpointer data)
{
    const Network *network = data;
    events_changed(network->events);
}

Network *network_new(Events *events, Settings *settings, const AppOptions *options, GError **error)
{
    static const MeshHandlers handlers = {
        .admits = on_admits,
        .linked = on_linked,
        .unlinked = on_unlinked,
        .message = messages_receive,
        .settled = clones_on_settled,
        .stake = clones_stake,
        .outranked = clones_give_up_key,
        .knows = strangers_knows,
        .stranger = strangers_on_stranger,
        .kept_waiting = strangers_on_kept_waiting,
        .own_name = strangers_own_name,
        .older_room = rooms_on_older,
        .typed_failed = on_typed_failed,
        .placed = search_on_placed,
        .moved = search_on_moved,
        .changed = on_changed,
    };
    g_autoptr(Network) network = g_object_new(network_get_type(), NULL);
    network->events = events;
    network->settings = settings;
    network->listen = options->listen ? address_parse_own(options->listen, NULL) : NULL;
    network->listen_text = g_strdup(options->listen);
    network->discovers = g_strcmp0(options->discovery, "off") != 0 && !network_is_shut_in(network);
    network->wanted_port = (guint16)options->port;
    network->command_line = g_strdupv(options->connect);
    search_load_addresses(network);
    if (!settings_is_guest(settings) && !rooms_choose(network, options->room_file, error))
        return NULL;

    network->room = room_key(network->passphrase);
    network->mesh =
        mesh_new(&settings_profile(settings)->identity, &network->room, &handlers, network);
    if (settings_is_guest(settings))
        mesh_be_guest(network->mesh);
    return g_steal_pointer(&network);
}

gboolean network_start(Network *network, GError **error)
{
    network->port = mesh_listen(network->mesh, network->listen, network->wanted_port, error);
    if (!network->port)
        return FALSE;
    clones_start(network);
    strangers_start(network);
    search_start(network);
    return TRUE;
}

void network_warn_of_port(Network *network)
{
    if (network->wanted_port && network->port != network->wanted_port)
        events_tell(network->events, EVENT_WARNING,
                    _("Port %d is in use or not allowed, so this is on %d."), network->wanted_port,
                    network->port);
}

void network_stop(Network *network)
{
    g_clear_pointer(&network->discovery, discovery_free);
    g_clear_handle_id(&network->search_timer, g_source_remove);
    g_clear_handle_id(&network->rekey_timer, g_source_remove);
}

Mesh *network_mesh(Network *network)
{
    return network->mesh;
}

int network_port(Network *network)
{
    return network->port;
}

Hash network_reach(Network *network)
{
    g_autofree char *address = network->listen ? address_host_text(network->listen) : NULL;
    /* Without discovery, others know us only by our port. */
    g_autofree char *all =
        g_strdup_printf("%s %s %d", hash_hex(mesh_room_key(network->mesh)).text,
                        address ? address : "", network->discovers ? -1 : network->wanted_port);
    return hash_of(all, strlen(all));
}

static void set_member(GHashTable *set, const Key *key, gboolean member)
{
    Key *own = member ? g_memdup2(key, sizeof *key) : NULL;
    if (own)
        g_hash_table_replace(set, own, own);
    else
        g_hash_table_remove(set, key);
}

void network_set_present(Network *network, const Key *key, gboolean present)
{
    set_member(network->present, key, present);
}

void network_set_blocked(Network *network, const Key *key, gboolean blocked)
{
    set_member(network->blocked, key, blocked);
    if (blocked)
        mesh_reject(network->mesh, key);
    else
        contacts_retry(mesh_contacts(network->mesh));
}

static void log_line_free(gpointer data)
{
    NetworkLogLine *line = data;
    g_free(line->text);
    g_free(line);
}

static void network_finalize(GObject *object)
{
    Network *network = PARLOUR_NETWORK(object);
    network_stop(network);
    g_clear_pointer(&network->mesh, mesh_free);
    g_clear_object(&network->listen);
    g_free(network->listen_text);
    g_ptr_array_unref(network->log);
    g_hash_table_unref(network->handlers);
    g_hash_table_unref(network->present);
    g_hash_table_unref(network->blocked);
    g_free(network->state_detail);
    g_ptr_array_unref(network->typed);
    g_strfreev(network->command_line);
    g_free(network->passphrase);
    g_clear_object(&network->twin_address);
    G_OBJECT_CLASS(network_parent_class)->finalize(object);
}

static void network_class_init(NetworkClass *class)
{
    G_OBJECT_CLASS(class)->finalize = network_finalize;
    SIGNAL_NEW(class, "linked", 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
    SIGNAL_NEW(class, "unlinked", 3, G_TYPE_POINTER, G_TYPE_INT, G_TYPE_POINTER);
    SIGNAL_NEW(class, "heard", 1, G_TYPE_POINTER);
    SIGNAL_NEW(class, "rekeyed", 0);
    SIGNAL_NEW(class, "ready", 0);
    SIGNAL_NEW(class, "settled", 0);
    SIGNAL_NEW(class, "survey", 1, G_TYPE_POINTER);
    SIGNAL_NEW(class, "leaving-room", 0);
    SIGNAL_NEW(class, "left-room", 0);
    g_signal_new("refuses-room", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0,
                 g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_POINTER);
}

static void network_init(Network *network)
{
    network->log = g_ptr_array_new_with_free_func(log_line_free);
    network->handlers = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    network->present = key_table_new(g_free);
    network->blocked = key_table_new(g_free);
    network->allowance = bucket_full(SEND_BURST, SEND_PER_SECOND, time_now());
    network->typed = g_ptr_array_new_with_free_func(g_free);
}
