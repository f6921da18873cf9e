/* Where the mesh is told to dial: discovery, typed addresses and old opponents. */
#include "src/app/network/network-private.h"
#include "src/common/error.h"
#include "src/common/limits.h"
#include "src/common/program.h"
#include "src/store/games.h"
#include "src/store/people.h"

#include <glib/gi18n.h>

enum { SEARCH_SECONDS = 15 };

static void on_found(const char *instance, const Announcement *announcement,
                     GInetSocketAddress *address, gpointer data)
{
    Network *network = data;
    if (!announcement->in_room != !network->passphrase)
        return;
    contacts_found(mesh_contacts(network->mesh), instance, announcement->hint, address);
}

static void on_lost(const char *instance, gpointer data)
{
    Network *network = data;
    contacts_withdrawn(mesh_contacts(network->mesh), instance);
}

static void on_state(DiscoveryState state, const char *detail, gpointer data)
{
    Network *network = data;
    gboolean newly_failed = state == DISCOVERY_FAILED && network->state != DISCOVERY_FAILED;
    network->state = state;
    g_free(network->state_detail);
    network->state_detail = g_strdup(detail);

    g_autofree char *text = report_discovery(network);
    network_log(network, "%s", text);
    if (newly_failed)
        events_tell(network->events, EVENT_WARNING, "%s", text);
}

static char *find_responder(void)
{
    return program_find("parlour-mdns", PKGLIBEXECDIR "/parlour-mdns");
}

static void announce(Network *network)
{
    static const DiscoveryHandlers handlers = {on_found, on_lost, on_state, find_responder};
    Announcement announcement = {PROTOCOL_VERSION, .in_room = network->passphrase != NULL};
    g_strlcpy(announcement.hint, key_hint(&settings_signer(network->settings)->key).text,
              sizeof announcement.hint);

    g_clear_pointer(&network->discovery, discovery_free);
    network->state = DISCOVERY_STARTING;
    if (network->discovers)
        network->discovery = discovery_new(&announcement, network->port, &handlers, network);
}

static void dial_typed(Network *network, const char *text, gboolean tell)
{
    g_autoptr(GObject) typed = G_OBJECT(address_parse(text, NULL));
    if (typed)
        contacts_add_typed(mesh_contacts(network->mesh), G_NETWORK_ADDRESS(typed), tell);
}

/* So that a game resumes even where discovery does not work. */
static void dial_old_opponents(Network *network)
{
    Store *store = settings_store(network->settings);
    g_autoptr(GPtrArray) games =
        store_open_games(store, &settings_signer(network->settings)->key, NULL);
    for (guint i = 0; i < games->len && i < MAX_OPEN_GAMES_PER_PEER; i++) {
        const StoredGame *game = games->pdata[i];
        g_autoptr(KnownPlayer) known = store_find_player(store, &game->opponent);
        g_autoptr(GObject) typed =
            known && known->address ? G_OBJECT(address_parse(known->address, NULL)) : NULL;
        g_autoptr(Address) address = typed ? address_from_numbers(G_NETWORK_ADDRESS(typed)) : NULL;
        if (address)
            contacts_add_remembered(mesh_contacts(network->mesh), &game->opponent, address);
    }
}

void search_again(Network *network)
{
    announce(network);
    if (settings_is_guest(network->settings))
        host_dial(network);
    dial_old_opponents(network);
    for (guint i = 0; i < network->typed->len; i++)
        dial_typed(network, network->typed->pdata[i], FALSE);
}

/* Avahi asks less and less often, so a network that was down at first could stay empty for long. */
static gboolean on_search(gpointer data)
{
    Network *network = data;
    if (network->discovery &&
        (g_hash_table_size(network->present) == 0 || network_survey(network).opponent_is_away))
        discovery_refresh(network->discovery);
    return G_SOURCE_CONTINUE;
}

void search_start(Network *network)
{
    search_again(network);
    for (char **text = network->command_line; text && *text; text++)
        network_connect(network, *text, NULL);
    network->search_timer = g_timeout_add_seconds(SEARCH_SECONDS, on_search, network);
}

void search_on_placed(const char *hint, gboolean placed, gpointer data)
{
    const Network *network = data;
    if (network->discovery)
        discovery_set_placed(network->discovery, hint, placed);
}

void search_on_moved(gpointer data)
{
    Network *network = data;
    network_log(network, _("This computer’s addresses changed"));
    if (network->discovery)
        discovery_refresh(network->discovery);
}

void search_load_addresses(Network *network)
{
    g_autofree char *saved =
        profile_get(settings_profile(network->settings), "network", "addresses");
    g_auto(GStrv) addresses = g_strsplit(saved ? saved : "", " ", -1);
    for (char **text = addresses; *text && network->typed->len < MAX_TYPED_ADDRESSES; text++) {
        g_autoptr(GObject) typed = G_OBJECT(address_parse(*text, NULL));
        if (typed)
            g_ptr_array_add(network->typed, address_typed_text(G_NETWORK_ADDRESS(typed)));
    }
}

static void save_typed(Network *network)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < network->typed->len; i++)
        g_string_append_printf(list, "%s%s", i ? " " : "", (const char *)network->typed->pdata[i]);
    profile_set(settings_profile(network->settings), "network", "addresses", list->str);
    events_changed(network->events);
}

static char *spell_address(const char *address, GError **error)
{
    g_autoptr(GObject) typed = G_OBJECT(address_parse(address, error));
    return typed ? address_typed_text(G_NETWORK_ADDRESS(typed)) : NULL;
}

static void forget_typed(Network *network, guint index)
{
    contacts_forget_typed(mesh_contacts(network->mesh), network->typed->pdata[index]);
    g_ptr_array_remove_index(network->typed, index);
}

gboolean network_connect(Network *network, const char *address, GError **error)
{
    GPtrArray *typed = network->typed;
    g_autofree char *text = spell_address(address, error);
    if (!text)
        return FALSE;
    if (!g_ptr_array_find_with_equal_func(typed, text, g_str_equal, NULL)) {
        if (typed->len == MAX_TYPED_ADDRESSES)
            forget_typed(network, 0);
        g_ptr_array_add(typed, g_strdup(text));
        save_typed(network);
    }
    dial_typed(network, text, TRUE);
    return TRUE;
}

const GPtrArray *network_typed_addresses(Network *network)
{
    return network->typed;
}

gboolean network_forget_address(Network *network, const char *address, GError **error)
{
    g_autofree char *text = spell_address(address, error);
    guint index;
    if (!text)
        return FALSE;
    if (!g_ptr_array_find_with_equal_func(network->typed, text, g_str_equal, &index))
        return fail(error, _("%s is not among the typed addresses."), text);
    forget_typed(network, index);
    save_typed(network);
    return TRUE;
}
