/* The address at which guests are invited, as the network changes. */
#include "src/app/guests/guests-private.h"

#include "src/app/roster/roster.h"
#include "src/common/error.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

enum { OVERDUE_SECONDS = 45 };

static void withdraw(Guests *guests)
{
    Invitation *invitation = &guests->invitation;
    g_free(invitation->url);
    g_free(invitation->address);
    g_free(invitation->code);
    *invitation = (Invitation){0};
    g_clear_handle_id(&guests->overdue_timer, g_source_remove);
}

void invitation_clear(Guests *guests)
{
    withdraw(guests);
    guests->chosen = NULL;
    g_ptr_array_set_size(guests->networks, 0);
    g_clear_pointer(&guests->interfaces, g_free);
    guests->loaded = FALSE;
}

static gboolean on_overdue(gpointer data)
{
    Guests *guests = data;
    guests->overdue_timer = 0;
    guests->invitation.overdue = TRUE;
    events_emit(guests->events, (Event){EVENT_NOTICE, .word = NOTICE_OVERDUE},
                _("No guest has opened the page yet."));
    return G_SOURCE_REMOVE;
}

/* Browsers keep their tokens by address, so one that guests have used is kept while it lasts. */
static void keep_address(Guests *guests)
{
    profile_set(settings_profile(guests->settings), GUESTS_GROUP, "address", guests->chosen->host);
}

void invitation_note_loaded(Guests *guests)
{
    if (guests->loaded || !guests->chosen)
        return;
    guests->loaded = TRUE;
    guests->invitation.overdue = FALSE;
    g_clear_handle_id(&guests->overdue_timer, g_source_remove);
    keep_address(guests);
    events_changed(guests->events);
}

static char *spell_interfaces(const GPtrArray *interfaces)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < interfaces->len; i++) {
        const Interface *interface = interfaces->pdata[i];
        g_autofree char *host = address_host_text(interface->address);
        g_string_append_printf(text, "%u %s ", interface->index, host);
    }
    return g_string_free(text, FALSE);
}

static void list_networks(Guests *guests)
{
    const GPtrArray *interfaces = mesh_interfaces(network_mesh(guests->network));
    g_autofree char *now = spell_interfaces(interfaces);
    if (g_strcmp0(now, guests->interfaces) == 0)
        return;
    g_free(guests->interfaces);
    guests->interfaces = g_steal_pointer(&now);
    g_ptr_array_unref(guests->networks);
    guests->networks = guest_networks_list(interfaces, guests->listen);
    events_changed(guests->events);
}

static const GuestNetwork *recalled_network(Guests *guests, const char *key)
{
    g_autofree char *name = profile_get(settings_profile(guests->settings), GUESTS_GROUP, key);
    return guest_networks_find(guests->networks, name);
}

static const GuestNetwork *choose_network(Guests *guests)
{
    const GuestNetwork *network = recalled_network(guests, "address");
    if (!network)
        network = recalled_network(guests, "interface");
    return network ? network
                   : guest_networks_best(guests->networks, roster_players(guests->roster));
}

static void follow_address(Guests *guests)
{
    list_networks(guests);
    guests->chosen = choose_network(guests);
    if (!guests->chosen || g_strcmp0(guests->chosen->host, guests->address) == 0)
        return;
    gboolean lost = guests->address && !guest_networks_find(guests->networks, guests->address);
    g_free(guests->address);
    guests->address = g_strdup(guests->chosen->host);
    guests->loaded = FALSE;
    if (lost && guests->inside->len > 0)
        events_tell(guests->events, EVENT_WARNING,
                    _("This computer’s address has changed. Invite your guests again: they scan "
                      "the new code, give the same names, and you let them back in."));
}

static void replace(char **text, const char *value)
{
    g_free(*text);
    *text = g_strdup(value);
}

static void issue(Guests *guests, const char *address, const char *url)
{
    Invitation *invitation = &guests->invitation;
    if (g_strcmp0(address, invitation->address) != 0) {
        withdraw(guests);
        if (!guests->loaded)
            guests->overdue_timer = g_timeout_add_seconds(OVERDUE_SECONDS, on_overdue, guests);
    }
    replace(&invitation->url, url);
    replace(&invitation->address, address);
    replace(&invitation->code, guests->code);
    invitation->port = guests->port;
}

void invitation_update(Guests *guests)
{
    if (!guests->port)
        return;
    follow_address(guests);
    gboolean asked = guests->asked;
    guests->asked = FALSE;
    if (!guests->code || !guests->chosen) {
        withdraw(guests);
        if (asked)
            events_tell(guests->events, EVENT_NOTICE,
                        _("Guests can be invited as soon as this computer is on a network."));
        return;
    }

    const char *host = guests->chosen->host;
    g_autofree char *address =
        g_strdup_printf(strchr(host, ':') ? "[%s]:%d" : "%s:%d", host, guests->port);
    g_autofree char *url = g_strdup_printf("http://%s/#%s", address, guests->code);
    if (!asked && g_strcmp0(url, guests->invitation.url) == 0)
        return;
    issue(guests, address, url);
    events_emit(guests->events, (Event){EVENT_INVITE, .word = asked ? INVITE_ASKED : NULL},
                _("The door is open to guests at %s"), url);
}

const Invitation *guests_invitation(Guests *guests)
{
    return guests->invitation.url ? &guests->invitation : NULL;
}

const GPtrArray *guests_networks(Guests *guests)
{
    return guests->networks;
}

const GuestNetwork *guests_network(Guests *guests)
{
    return guests->chosen;
}

gboolean guests_choose_network(Guests *guests, const char *name, GError **error)
{
    const GuestNetwork *network = guest_networks_find(guests->networks, name);
    if (!network) {
        g_autofree char *shown = text_force_name(name);
        return fail(error, _("Guests cannot reach this computer at “%s”."), shown);
    }
    guests->chosen = network;
    keep_address(guests);
    profile_set(settings_profile(guests->settings), GUESTS_GROUP, "interface", network->interface);
    guests->asked = TRUE;
    invitation_update(guests);
    return TRUE;
}
