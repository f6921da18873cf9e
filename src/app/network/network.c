/* Where the mesh is told to dial: discovery, typed addresses and old opponents. Also rooms. */
#include "src/app/network/network.h"

#include "src/app/app-private.h"
#include "src/common/error.h"
#include "src/common/program.h"
#include "src/common/textfile.h"
#include "src/link/room.h"
#include "src/store/games.h"
#include "src/store/people.h"

#include <glib/gi18n.h>

enum { SEARCH_SECONDS = 15 };

static void log_line_free(gpointer data)
{
    NetworkLogLine *line = data;
    g_free(line->text);
    g_free(line);
}

void network_log(App *app, const char *format, ...)
{
    NetworkLogLine *line = g_new(NetworkLogLine, 1);
    va_list arguments;
    va_start(arguments, format);
    *line = (NetworkLogLine){time_unix(), g_strdup_vprintf(format, arguments)};
    va_end(arguments);

    if (app->old->network.log->len == MAX_NETWORK_LOG_LINES)
        g_ptr_array_remove_index(app->old->network.log, 0);
    g_ptr_array_add(app->old->network.log, line);
    events_changed(app);
}

const GPtrArray *network_log_lines(Network *app)
{
    return app->old->network.log;
}

static char *read_room_file(const char *path, GError **error)
{
    g_autofree char *text = textfile_read(path, MAX_SETTINGS_FILE, error);
    if (!text)
        return NULL;
    char *passphrase = room_parse_file(text, error);
    if (!passphrase) {
        g_autofree char *shown = g_filename_display_name(path);
        g_prefix_error(error, "%s: ", shown);
    }
    return passphrase;
}

static gboolean choose_room(App *app, const char *room_file, GError **error)
{
    NetworkState *network = &app->old->network;
    g_autoptr(GError) lock = NULL;
    if (room_file && settings_check_unlocked(app, SETTING_ROOM, &lock)) {
        network->passphrase = read_room_file(room_file, error);
        network->passphrase_is_own = TRUE;
        return network->passphrase != NULL;
    }
    if (lock)
        events_tell(app, EVENT_ERROR, "%s", lock->message);

    g_autofree char *own = settings_get_own(app, SETTING_ROOM);
    const char *passphrase = own ? own : app->old->policy.values[SETTING_ROOM];
    if (!passphrase || !*passphrase)
        return TRUE;
    network->passphrase = room_clean_passphrase(passphrase, error);
    network->passphrase_is_own = own != NULL;
    return network->passphrase != NULL;
}

gboolean network_is_shut_in(const NetworkState *network)
{
    return network->listen && address_is_loopback(network->listen);
}

gboolean network_init(App *app, const AppOptions *options, GError **error)
{
    NetworkState *network = &app->old->network;
    network->listen = options->listen ? address_parse_own(options->listen, NULL) : NULL;
    network->discovers = g_strcmp0(options->discovery, "off") != 0 && !network_is_shut_in(network);
    network->wanted_port = (guint16)options->port;
    network->command_line = g_strdupv(options->connect);
    network->log = g_ptr_array_new_with_free_func(log_line_free);
    network->typed = g_ptr_array_new_with_free_func(g_free);

    g_autofree char *saved = profile_get(app->old->profile, "network", "addresses");
    g_auto(GStrv) addresses = g_strsplit(saved ? saved : "", " ", -1);
    for (char **text = addresses; *text && network->typed->len < MAX_TYPED_ADDRESSES; text++) {
        g_autoptr(GObject) typed = G_OBJECT(address_parse(*text, NULL));
        if (typed)
            g_ptr_array_add(network->typed, address_typed_text(G_NETWORK_ADDRESS(typed)));
    }
    return choose_room(app, options->room_file, error);
}

static void on_found(const char *instance, const Announcement *announcement,
                     GInetSocketAddress *address, gpointer data)
{
    App *app = data;
    if (!announcement->in_room != !network_in_room(app))
        return;
    contacts_found(mesh_contacts(app->old->mesh), instance, announcement->hint, address);
}

static void on_lost(const char *instance, gpointer data)
{
    App *app = data;
    contacts_withdrawn(mesh_contacts(app->old->mesh), instance);
}

static void on_state(DiscoveryState state, const char *detail, gpointer data)
{
    App *app = data;
    NetworkState *network = &app->old->network;
    gboolean newly_failed = state == DISCOVERY_FAILED && network->state != DISCOVERY_FAILED;
    network->state = state;
    g_free(network->state_detail);
    network->state_detail = g_strdup(detail);

    g_autofree char *text = report_discovery(network);
    network_log(app, "%s", text);
    if (newly_failed)
        events_tell(app, EVENT_WARNING, "%s", text);
}

static char *find_responder(void)
{
    return program_find("parlour-mdns", PKGLIBEXECDIR "/parlour-mdns");
}

static void announce(App *app)
{
    static const DiscoveryHandlers handlers = {on_found, on_lost, on_state, find_responder};
    NetworkState *network = &app->old->network;
    Announcement announcement = {PROTOCOL_VERSION, .in_room = network_in_room(app)};
    g_strlcpy(announcement.hint, key_hint(&app->old->self.key).text, sizeof announcement.hint);

    g_clear_pointer(&network->discovery, discovery_free);
    network->state = DISCOVERY_STARTING;
    if (network->discovers)
        network->discovery = discovery_new(&announcement, network->port, &handlers, app);
}

static void dial_typed(App *app, const char *text, gboolean tell)
{
    g_autoptr(GObject) typed = G_OBJECT(address_parse(text, NULL));
    if (typed)
        contacts_add_typed(mesh_contacts(app->old->mesh), G_NETWORK_ADDRESS(typed), tell);
}

/* So that a game resumes even where discovery does not work. */
static void dial_old_opponents(App *app)
{
    Store *store = app->old->profile->store;
    g_autoptr(GPtrArray) games = store_open_games(store, &app->old->self.key, NULL);
    for (guint i = 0; i < games->len && i < MAX_OPEN_GAMES_PER_PEER; i++) {
        const StoredGame *game = games->pdata[i];
        g_autoptr(KnownPlayer) known = store_find_player(store, &game->opponent);
        g_autoptr(GObject) typed =
            known && known->address ? G_OBJECT(address_parse(known->address, NULL)) : NULL;
        g_autoptr(Address) address = typed ? address_from_numbers(G_NETWORK_ADDRESS(typed)) : NULL;
        if (address)
            contacts_add_remembered(mesh_contacts(app->old->mesh), &game->opponent, address);
    }
}

void network_look_for_players(App *app)
{
    announce(app);
    dial_old_opponents(app);
    for (guint i = 0; i < app->old->network.typed->len; i++)
        dial_typed(app, app->old->network.typed->pdata[i], FALSE);
}

/* Avahi asks less and less often, so a network that was down at first could stay empty for long. */
static gboolean on_search(gpointer data)
{
    App *app = data;
    const Session *live = sessions_live(app->old->sessions);
    if (app->old->network.discovery &&
        (app->old->players->len == 0 || (live && session_away_for(live) >= 0)))
        discovery_refresh(app->old->network.discovery);
    return G_SOURCE_CONTINUE;
}

gboolean network_start(App *app, GError **error)
{
    NetworkState *network = &app->old->network;
    network->port = mesh_listen(app->old->mesh, network->listen, network->wanted_port, error);
    if (!network->port)
        return FALSE;
    clones_start(app);
    strangers_start(app);
    network_look_for_players(app);
    for (char **text = network->command_line; text && *text; text++)
        network_connect(app, *text, NULL);
    network->search_timer = g_timeout_add_seconds(SEARCH_SECONDS, on_search, app);
    return TRUE;
}

void network_stop(App *app)
{
    g_clear_pointer(&app->old->network.discovery, discovery_free);
    g_clear_handle_id(&app->old->network.search_timer, g_source_remove);
    g_clear_handle_id(&app->old->network.rekey_timer, g_source_remove);
}

void network_clear(App *app)
{
    NetworkState *network = &app->old->network;
    g_free(network->passphrase);
    g_free(network->state_detail);
    g_strfreev(network->command_line);
    g_clear_object(&network->twin_address);
    g_clear_object(&network->listen);
    g_clear_pointer(&network->typed, g_ptr_array_unref);
    g_clear_pointer(&network->log, g_ptr_array_unref);
}

Hash network_reach(App *app)
{
    const NetworkState *network = &app->old->network;
    g_autofree char *address = network->listen ? address_host_text(network->listen) : NULL;
    /* Without discovery, others know us only by our port. */
    g_autofree char *all =
        g_strdup_printf("%s %s %d", hash_hex(mesh_room_key(app->old->mesh)).text,
                        address ? address : "", network->discovers ? -1 : network->wanted_port);
    return hash_of(all, strlen(all));
}

void network_moved(App *app)
{
    network_log(app, _("This computer’s addresses changed"));
    if (app->old->network.discovery)
        discovery_refresh(app->old->network.discovery);
}

void network_on_older_room(Address *address, gpointer data)
{
    App *app = data;
    if (!network_in_room(app) || app->old->network.told_of_older_room)
        return;
    g_autofree char *host = address_host_text(address);
    app->old->network.told_of_older_room = TRUE;
    events_tell(
        app, EVENT_WARNING,
        _("The player at %s is not in your room, and has an older Parlour, to which capital "
          "letters and quotes matter. If you were given the same passphrase, type it "
          "exactly as they did, or ask them to upgrade."),
        host);
}

static void save_typed(App *app)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < app->old->network.typed->len; i++)
        g_string_append_printf(list, "%s%s", i ? " " : "",
                               (const char *)app->old->network.typed->pdata[i]);
    profile_set(app->old->profile, "network", "addresses", list->str);
    events_changed(app);
}

static char *spell_address(const char *address, GError **error)
{
    g_autoptr(GObject) typed = G_OBJECT(address_parse(address, error));
    return typed ? address_typed_text(G_NETWORK_ADDRESS(typed)) : NULL;
}

static void forget_typed(App *app, guint index)
{
    contacts_forget_typed(mesh_contacts(app->old->mesh), app->old->network.typed->pdata[index]);
    g_ptr_array_remove_index(app->old->network.typed, index);
}

gboolean network_connect(Network *app, const char *address, GError **error)
{
    GPtrArray *typed = app->old->network.typed;
    g_autofree char *text = spell_address(address, error);
    if (!text)
        return FALSE;
    if (!g_ptr_array_find_with_equal_func(typed, text, g_str_equal, NULL)) {
        if (typed->len == MAX_TYPED_ADDRESSES)
            forget_typed(app, 0);
        g_ptr_array_add(typed, g_strdup(text));
        save_typed(app);
    }
    dial_typed(app, text, TRUE);
    return TRUE;
}

const GPtrArray *network_typed_addresses(Network *app)
{
    return app->old->network.typed;
}

gboolean network_forget_address(Network *app, const char *address, GError **error)
{
    g_autofree char *text = spell_address(address, error);
    guint index;
    if (!text)
        return FALSE;
    if (!g_ptr_array_find_with_equal_func(app->old->network.typed, text, g_str_equal, &index))
        return fail(error, _("%s is not among the typed addresses."), text);
    forget_typed(app, index);
    save_typed(app);
    return TRUE;
}

gboolean network_set_room(Network *app, const char *passphrase, GError **error)
{
    NetworkState *network = &app->old->network;
    g_autofree char *clean = passphrase ? room_clean_passphrase(passphrase, error) : NULL;
    if ((passphrase && !clean) || !games_check_free(app, error) ||
        !settings_set(app, SETTING_ROOM, clean ? clean : "", error))
        return FALSE;

    network->passphrase_is_own = TRUE;
    network->told_of_older_room = FALSE;
    if (g_strcmp0(clean, network->passphrase) == 0)
        return TRUE;
    g_free(network->passphrase);
    network->passphrase = g_steal_pointer(&clean);

    Room room = room_key(network->passphrase);
    sessions_unwatch(app->old->sessions);
    mesh_restart(app->old->mesh, &room, LOSS_OTHER_ROOM);
    delivery_leave_room(app);
    roster_update_self(app);
    network_look_for_players(app);
    return TRUE;
}

gboolean network_in_room(Network *app)
{
    return app->old->network.passphrase != NULL;
}

const char *network_passphrase(Network *app)
{
    return app->old->network.passphrase_is_own ? app->old->network.passphrase : NULL;
}

char *network_invent_passphrase(void)
{
    return room_invent_passphrase();
}
