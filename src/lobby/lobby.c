/* The lobby's life, its signals, and the routing of what the mesh delivers. */
#include "src/common/error.h"
#include "src/common/text.h"
#include "src/link/room.h"
#include "src/lobby/lobby-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(Lobby, lobby, G_TYPE_OBJECT)

static gboolean on_changed(gpointer data)
{
    Lobby *lobby = data;
    lobby->changed_timer = 0;
    g_signal_emit_by_name(lobby, "changed");
    return G_SOURCE_REMOVE;
}

/* After the network, and before GTK lays out and draws. */
void lobby_changed(Lobby *lobby)
{
    if (!lobby->changed_timer && !lobby->left)
        lobby->changed_timer = g_idle_add_full(G_PRIORITY_HIGH_IDLE, on_changed, lobby, NULL);
}

void lobby_emit(Lobby *lobby, Event event, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    event.text = text;
    if (event.player) {
        event.key = &event.player->key;
        event.name = event.player->name;
    }
    if (lobby->early_errors)
        g_ptr_array_add(lobby->early_errors, g_steal_pointer(&text));
    else if (!lobby->left)
        g_signal_emit_by_name(lobby, "event", &event);
    lobby_changed(lobby);
}

gboolean lobby_may_send(Lobby *lobby, int tokens, GError **error)
{
    return bucket_take(&lobby->allowance, tokens, time_now()) ||
           fail(error, _("That is too fast: at most %d messages a second can be sent."),
                SEND_PER_SECOND);
}

void lobby_send(Lobby *lobby, const Key *key, json_t *message)
{
    mesh_send(lobby->mesh, key, message);
    json_decref(message);
}

static void on_message(const Key *key, json_t *message, gboolean late, gpointer data)
{
    static const struct {
        const char *type;
        void (*receive)(Lobby *lobby, const Player *player, const json_t *message);
    } types[] = {
        {"chat", delivery_receive_chat},         {"got", delivery_receive_got},
        {"challenge", challenges_receive},       {"cancel", challenges_receive_cancel},
        {"decline", challenges_receive_decline}, {"accept", setup_receive_accept},
        {"propose", setup_receive_propose},
    };
    Lobby *lobby = data;
    const Player *player = roster_find(lobby, key);

    /* A new link repeats the status and every match, so an old link's would be stale. */
    if (!late) {
        arena_heard(lobby->arena, key);
        if (json_text_is(message, "type", "status"))
            roster_receive_status(lobby, key, message);
        else if (player)
            arena_receive(lobby->arena, key, message);
    }
    for (gsize i = 0; player && i < G_N_ELEMENTS(types); i++)
        if (json_text_is(message, "type", types[i].type))
            types[i].receive(lobby, player, message);
    if (player && !late)
        recovery_receive(lobby, player, message);
    if (player)
        tournaments_receive(lobby, player, message);
}

static gboolean on_admits(const Key *key, gpointer lobby)
{
    return trust_admits(lobby, key);
}

static void on_linked(const Key *key, gboolean restarted, gpointer lobby)
{
    roster_linked(lobby, key, restarted);
}

static void on_unlinked(const Key *key, Loss loss, const char *cause, gpointer lobby)
{
    roster_unlinked(lobby, key, loss, cause);
}

static void on_typed_failed(const char *address, const char *cause, gpointer lobby)
{
    g_autofree char *text = g_strdup_printf(_("Cannot connect to %s: %s."), address, cause);
    network_log(lobby, "%s", text);
    lobby_tell(lobby, EVENT_ERROR, "%s", text);
}

static void on_moved(gpointer lobby)
{
    network_moved(lobby);
}

static void on_mesh_changed(gpointer lobby)
{
    lobby_changed(lobby);
}

static void on_profile_trouble(const char *message, gpointer lobby)
{
    g_autofree char *clean = text_clean(message);
    lobby_tell(lobby, EVENT_ERROR, "%s", clean);
}

Lobby *lobby_new(const LobbyOptions *options, GError **error)
{
    static const MeshHandlers handlers = {
        .admits = on_admits,
        .linked = on_linked,
        .unlinked = on_unlinked,
        .message = on_message,
        .settled = clones_on_settled,
        .stake = clones_stake,
        .outranked = clones_give_up_key,
        .knows = strangers_knows,
        .stranger = strangers_on_stranger,
        .kept_waiting = strangers_on_kept_waiting,
        .own_name = strangers_own_name,
        .older_room = network_on_older_room,
        .typed_failed = on_typed_failed,
        .moved = on_moved,
        .changed = on_mesh_changed,
    };
    g_autoptr(Lobby) lobby = g_object_new(PARLOUR_TYPE_LOBBY, NULL);
    if (!lobby_options_check(options, error) || !policy_load(&lobby->policy, error))
        return NULL;

    lobby->self.bot = options->bot;
    g_autofree char *name = options->name ? text_force_name(options->name) : NULL;
    lobby->profile = profile_open(options, on_profile_trouble, lobby, error);
    if (!lobby->profile || !network_init(lobby, options, error))
        return NULL;

    Room room = room_key(lobby->network.passphrase);
    lobby->mesh = mesh_new(&lobby->profile->identity, &room, &handlers, lobby);
    lobby->self.key = lobby->profile->identity.signer.key;
    games_open_arena(lobby);
    trust_init(lobby);
    settings_choose_name(lobby, name);
    roster_update_self(lobby);
    return g_steal_pointer(&lobby);
}

void lobby_announce_ready(Lobby *lobby)
{
    lobby_emit(lobby, (Event){EVENT_READY, .player = &lobby->self},
               _("You are %s, listening on port %d."), lobby->self.name, lobby->network.port);
}

gboolean lobby_join(Lobby *lobby, GError **error)
{
    if (!network_start(lobby, error))
        return FALSE;

    g_autoptr(GPtrArray) errors = g_steal_pointer(&lobby->early_errors);
    lobby_announce_ready(lobby);
    for (guint i = 0; i < errors->len; i++)
        lobby_tell(lobby, EVENT_ERROR, "%s", (const char *)errors->pdata[i]);
    if (lobby->network.wanted_port && lobby->network.port != lobby->network.wanted_port)
        lobby_tell(lobby, EVENT_WARNING, _("Port %d is in use or not allowed, so this is on %d."),
                   lobby->network.wanted_port, lobby->network.port);
    chat_resend_waiting(lobby);
    tournaments_start(lobby);
    return TRUE;
}

void lobby_leave(Lobby *lobby)
{
    if (lobby->left)
        return;
    lobby->left = TRUE;
    g_clear_handle_id(&lobby->changed_timer, g_source_remove);
    network_stop(lobby);
    challenges_stop(lobby);
    hints_stop(lobby);
    reviews_stop(lobby);
    if (lobby->profile)
        store_wait_for_lock(lobby->profile->store);
    tournaments_stop(lobby);
    if (lobby->arena)
        arena_stop(lobby->arena);
    if (lobby->mesh)
        mesh_leave(lobby->mesh);
}

gboolean lobby_check_saved(Lobby *lobby, GError **error)
{
    return profile_check_saved(lobby->profile, error);
}

static void lobby_finalize(GObject *object)
{
    Lobby *lobby = PARLOUR_LOBBY(object);
    lobby_leave(lobby);
    g_clear_pointer(&lobby->arena, arena_free);
    g_clear_pointer(&lobby->mesh, mesh_free);
    g_clear_pointer(&lobby->profile, profile_close);
    challenges_clear(lobby);
    chat_clear(lobby);
    delivery_clear(lobby);
    g_hash_table_unref(lobby->recoveries);
    tournaments_clear(lobby);
    network_clear(lobby);
    roster_clear(lobby);
    policy_clear(&lobby->policy);
    g_clear_pointer(&lobby->blocked, g_ptr_array_unref);
    g_clear_pointer(&lobby->unfinished, g_ptr_array_unref);
    g_clear_pointer(&lobby->early_errors, g_ptr_array_unref);
    G_OBJECT_CLASS(lobby_parent_class)->finalize(object);
}

static void lobby_class_init(LobbyClass *class)
{
    G_OBJECT_CLASS(class)->finalize = lobby_finalize;
    g_signal_new("event", PARLOUR_TYPE_LOBBY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_POINTER);
    g_signal_new("changed", PARLOUR_TYPE_LOBBY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void lobby_init(Lobby *lobby)
{
    lobby->allowance = bucket_full(SEND_BURST, SEND_PER_SECOND, time_now());
    lobby->early_errors = g_ptr_array_new_with_free_func(g_free);
    roster_init(lobby);
    challenges_init(lobby);
    chat_init(lobby);
    delivery_init(lobby);
    recovery_init(lobby);
    tournaments_init(lobby);
}
