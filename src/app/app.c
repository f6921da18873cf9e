/* The lobby's life, its signals, and the routing of what the mesh delivers. */
#include "src/app/app-private.h"
#include "src/common/error.h"
#include "src/common/text.h"
#include "src/link/room.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(App, app, G_TYPE_OBJECT)

static gboolean on_changed(gpointer data)
{
    App *app = data;
    app->old->changed_timer = 0;
    g_signal_emit_by_name(app, "changed");
    return G_SOURCE_REMOVE;
}

/* After the network, and before GTK lays out and draws. */
void events_changed(Events *app)
{
    if (!app->old->changed_timer && !app->old->left)
        app->old->changed_timer = g_idle_add_full(G_PRIORITY_HIGH_IDLE, on_changed, app, NULL);
}

void events_emit(Events *app, Event event, const char *format, ...)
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
    if (app->old->early_errors)
        g_ptr_array_add(app->old->early_errors, g_steal_pointer(&text));
    else if (!app->old->left)
        g_signal_emit_by_name(app, "event", &event);
    events_changed(app);
}

gboolean network_may_send(Network *app, int tokens, GError **error)
{
    return bucket_take(&app->old->allowance, tokens, time_now()) ||
           fail(error, _("That is too fast: at most %d messages a second can be sent."),
                SEND_PER_SECOND);
}

void network_send(Network *app, const Key *key, json_t *message)
{
    mesh_send(app->old->mesh, key, message);
    json_decref(message);
}

static void on_message(const Key *key, json_t *message, gboolean late, gpointer data)
{
    static const struct {
        const char *type;
        void (*receive)(App *app, const Player *player, const json_t *message);
    } types[] = {
        {"chat", delivery_receive_chat},         {"got", delivery_receive_got},
        {"challenge", challenges_receive},       {"cancel", challenges_receive_cancel},
        {"decline", challenges_receive_decline}, {"accept", setup_receive_accept},
        {"propose", setup_receive_propose},
    };
    App *app = data;
    const Player *player = roster_find(app, key);

    /* A new link repeats the status and every match, so an old link's would be stale. */
    if (!late) {
        sessions_heard(app->old->sessions, key);
        if (json_text_is(message, "type", "status"))
            roster_receive_status(app, key, message);
        else if (player)
            sessions_receive(app->old->sessions, key, message);
    }
    for (gsize i = 0; player && i < G_N_ELEMENTS(types); i++)
        if (json_text_is(message, "type", types[i].type))
            types[i].receive(app, player, message);
    if (player && !late)
        recovery_receive(app, player, message);
    if (player)
        tournaments_receive(app, player, message);
}

static gboolean on_admits(const Key *key, gpointer app)
{
    return trust_admits(app, key);
}

static void on_linked(const Key *key, gboolean restarted, gpointer app)
{
    roster_linked(app, key, restarted);
}

static void on_unlinked(const Key *key, Loss loss, const char *cause, gpointer app)
{
    roster_unlinked(app, key, loss, cause);
}

static void on_typed_failed(const char *address, const char *cause, gpointer app)
{
    g_autofree char *text = g_strdup_printf(_("Cannot connect to %s: %s."), address, cause);
    network_log(app, "%s", text);
    events_tell(app, EVENT_ERROR, "%s", text);
}

static void on_moved(gpointer app)
{
    network_moved(app);
}

static void on_mesh_changed(gpointer app)
{
    events_changed(app);
}

static void on_profile_trouble(const char *message, gpointer app)
{
    g_autofree char *clean = text_clean(message);
    events_tell(app, EVENT_ERROR, "%s", clean);
}

App *app_new(const AppOptions *options, GError **error)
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
    g_autoptr(App) app = g_object_new(PARLOUR_TYPE_APP, NULL);
    if (!app_options_check(options, error) || !policy_load(&app->old->policy, error))
        return NULL;

    app->old->self.bot = options->bot;
    g_autofree char *name = options->name ? text_force_name(options->name) : NULL;
    app->old->profile = profile_open(options, on_profile_trouble, app, error);
    if (!app->old->profile || !network_init(app, options, error))
        return NULL;

    Room room = room_key(app->old->network.passphrase);
    app->old->mesh = mesh_new(&app->old->profile->identity, &room, &handlers, app);
    app->old->self.key = app->old->profile->identity.signer.key;
    games_open_arena(app);
    trust_init(app);
    settings_choose_name(app, name);
    roster_update_self(app);
    return g_steal_pointer(&app);
}

void app_announce_ready(App *app)
{
    events_emit(app, (Event){EVENT_READY, .player = &app->old->self},
                _("You are %s, listening on port %d."), app->old->self.name,
                app->old->network.port);
}

gboolean app_join(App *app, GError **error)
{
    if (!network_start(app, error))
        return FALSE;

    g_autoptr(GPtrArray) errors = g_steal_pointer(&app->old->early_errors);
    app_announce_ready(app);
    for (guint i = 0; i < errors->len; i++)
        events_tell(app, EVENT_ERROR, "%s", (const char *)errors->pdata[i]);
    if (app->old->network.wanted_port && app->old->network.port != app->old->network.wanted_port)
        events_tell(app, EVENT_WARNING, _("Port %d is in use or not allowed, so this is on %d."),
                    app->old->network.wanted_port, app->old->network.port);
    chat_resend_waiting(app);
    tournaments_start(app);
    return TRUE;
}

void app_leave(App *app)
{
    if (app->old->left)
        return;
    app->old->left = TRUE;
    g_clear_handle_id(&app->old->changed_timer, g_source_remove);
    network_stop(app);
    challenges_stop(app);
    hints_stop(app);
    reviews_stop(app);
    if (app->old->profile)
        store_wait_for_lock(app->old->profile->store);
    tournaments_stop(app);
    if (app->old->sessions)
        sessions_stop(app->old->sessions);
    if (app->old->mesh)
        mesh_leave(app->old->mesh);
}

gboolean app_check_saved(App *app, GError **error)
{
    return profile_check_saved(app->old->profile, error);
}

static void app_finalize(GObject *object)
{
    App *app = PARLOUR_APP(object);
    app_leave(app);
    g_clear_pointer(&app->old->sessions, sessions_free);
    g_clear_pointer(&app->old->mesh, mesh_free);
    g_clear_pointer(&app->old->profile, profile_close);
    challenges_clear(app);
    chat_clear(app);
    delivery_clear(app);
    g_hash_table_unref(app->old->recoveries);
    tournaments_clear(app);
    network_clear(app);
    roster_clear(app);
    policy_clear(&app->old->policy);
    g_clear_pointer(&app->old->blocked, g_ptr_array_unref);
    g_clear_pointer(&app->old->unfinished, g_ptr_array_unref);
    g_clear_pointer(&app->old->early_errors, g_ptr_array_unref);
    g_free(app->old);
    G_OBJECT_CLASS(app_parent_class)->finalize(object);
}

static void app_class_init(AppClass *class)
{
    G_OBJECT_CLASS(class)->finalize = app_finalize;
    g_signal_new("event", PARLOUR_TYPE_APP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_POINTER);
    g_signal_new("changed", PARLOUR_TYPE_APP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void app_init(App *app)
{
    app->old = g_new0(struct OldState, 1);
    app->events = app;
    app->settings = app;
    app->network = app;
    app->roster = app;
    app->chat = app;
    app->games = app;
    app->challenges = app;
    app->tournaments = app;
    app->library = app;
    app->ratings = app;
    app->assistant = app;
    app->switching = app;
    app->old->allowance = bucket_full(SEND_BURST, SEND_PER_SECOND, time_now());
    app->old->early_errors = g_ptr_array_new_with_free_func(g_free);
    roster_init(app);
    challenges_init(app);
    chat_init(app);
    delivery_init(app);
    recovery_init(app);
    tournaments_init(app);
}
