/* Puts the state of the network into words. */
#include "src/app/network/network-private.h"
#include "src/common/limits.h"

#include <glib/gi18n.h>

void network_log(Network *network, const char *format, ...)
{
    NetworkLogLine *line = g_new(NetworkLogLine, 1);
    va_list arguments;
    va_start(arguments, format);
    *line = (NetworkLogLine){time_unix(), g_strdup_vprintf(format, arguments)};
    va_end(arguments);

    if (network->log->len == MAX_NETWORK_LOG_LINES)
        g_ptr_array_remove_index(network->log, 0);
    g_ptr_array_add(network->log, line);
    events_changed(network->events);
}

const GPtrArray *network_log_lines(Network *network)
{
    return network->log;
}

char *report_discovery(const Network *network)
{
    const char *detail = network->state_detail ? network->state_detail : _("no reason was given");
    if (network_is_shut_in(network))
        return g_strdup(_("Discovery is off, because Parlour listens on this computer alone."));
    if (!network->discovers)
        return g_strdup(_("Discovery is off. Players can connect by address."));
    switch (network->state) {
    case DISCOVERY_DAEMON:
        return g_strdup(_("Announced through this computer’s Avahi daemon."));
    case DISCOVERY_EMBEDDED:
        return g_strdup_printf(_("Announced by Parlour’s own responder (%s)."), detail);
    case DISCOVERY_FAILED:
        return g_strdup_printf(_("Others cannot find you (%s). Connect by address instead."),
                               detail);
    default:
        return g_strdup(_("Discovery is starting."));
    }
}

static void add_address(GStrvBuilder *list, Address *host, guint16 port)
{
    g_autoptr(Address) address = address_with_port(host, port);
    g_autofree char *text = address_text(address);
    g_strv_builder_add(list, text);
}

static char **own_addresses(Network *network)
{
    const GPtrArray *interfaces = mesh_interfaces(network->mesh);
    g_autoptr(GStrvBuilder) list = g_strv_builder_new();
    if (network_is_shut_in(network))
        add_address(list, network->listen, network->port);
    for (guint i = 0; i < interfaces->len; i++) {
        const Interface *interface = interfaces->pdata[i];
        if (address_covers(network->listen, interface->address))
            add_address(list, interface->address, network->port);
    }
    return g_strv_builder_end(list);
}

/* Discovery tells no names. In a room, whoever does not answer may well be in another. */
static GPtrArray *name_unreachable(Network *network)
{
    g_autoptr(GPtrArray) found = contacts_unreachable(mesh_contacts(network->mesh));
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < found->len && !network->passphrase; i++) {
        g_autofree char *address = address_text(found->pdata[i]);
        /* Translators: it stands in place of a player's name. */
        g_ptr_array_add(names, g_strdup_printf(_("Someone at %s"), address));
    }
    return names;
}

static Health describe_game_link(Network *network, const Involvement *now, GString *text)
{
    const char *name = now->opponent_name;
    if (now->opponent_is_away) {
        g_string_append_printf(text, _("Trying to reach %s"), name);
        return HEALTH_LIMITED;
    }
    g_string_append_printf(text, _("Direct link to %s · encrypted · %u ms"), name,
                           MAX((mesh_round_trip(network->mesh, now->opponent) + 500) / 1000, 1));
    return HEALTH_GOOD;
}

static Health describe_lobby(Network *network, GString *text)
{
    guint count = g_hash_table_size(network->present);
    Health health = HEALTH_LIMITED;
    if (network_is_shut_in(network)) {
        g_string_append(text, _("Reachable from this computer only"));
    } else if (mesh_interfaces(network->mesh)->len == 0) {
        g_string_append(text, _("Not connected to a network"));
        health = HEALTH_DOWN;
    } else if (!network->discovers || network->state == DISCOVERY_FAILED) {
        g_string_append(text, _("Reachable by address only"));
    } else if (network->state == DISCOVERY_STARTING) {
        g_string_append(text, _("Joining the network"));
    } else {
        g_string_append(text, _("Visible on this network"));
        health = HEALTH_GOOD;
    }

    g_string_append(text, " · ");
    if (count == 0)
        g_string_append(text, _("nobody nearby yet"));
    else
        g_string_append_printf(text, ngettext("%u player nearby", "%u players nearby", count),
                               count);
    return health;
}

static char *advise(Network *network, const NetworkReport *report)
{
    if (network_is_shut_in(network))
        return g_strdup_printf(_("Another copy on this computer can connect to %s. To play over "
                                 "the network, start Parlour without --listen."),
                               report->addresses[0]);
    if (!report->addresses[0])
        return g_strdup(_("This computer is not on a network. Join the same Wi-Fi as the other "
                          "player, or plug in a cable."));

    GString *advice =
        g_string_new(_("Check that both computers are on the same Wi-Fi or wired network."));
    if (network->passphrase)
        g_string_append_printf(
            advice, "\n%s", _("You are in a room, and see only those with the same passphrase."));
    g_string_append_c(advice, '\n');
    g_string_append_printf(advice,
                           _("Some school and office networks block discovery. The other player "
                             "can then connect to your address, %s."),
                           report->addresses[0]);
    g_string_append_c(advice, '\n');
    g_string_append_printf(
        advice,
        _("A firewall on one of the two computers must let in TCP ports %d to %d, "
          "and mDNS. Guest Wi-Fi and VPNs often keep computers apart."),
        PORT_FIRST, PORT_LAST);
    return g_string_free(advice, FALSE);
}

NetworkReport *network_report(Network *network)
{
    NetworkReport *report = g_new(NetworkReport, 1);
    *report = (NetworkReport){
        .discovery = report_discovery(network),
        .addresses = own_addresses(network),
        .port = network->port,
        .links = mesh_link_count(network->mesh),
        .unreachable = name_unreachable(network),
    };
    report->advice = advise(network, report);

    Involvement now = network_survey(network);
    GString *summary = g_string_new(NULL);
    report->health = now.opponent ? describe_game_link(network, &now, summary)
                                  : describe_lobby(network, summary);
    if (network->passphrase)
        g_string_append_printf(summary, " · %s", _("in a private room"));
    report->summary = g_string_free(summary, FALSE);
    return report;
}

void network_report_free(NetworkReport *report)
{
    g_free(report->summary);
    g_free(report->discovery);
    g_free(report->advice);
    g_strfreev(report->addresses);
    g_ptr_array_unref(report->unreachable);
    g_free(report);
}
