/* The network's log, and its state for others to read. */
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

/* In a room, whoever does not answer may well be in another. */
static GPtrArray *unreachable_addresses(Network *network)
{
    g_autoptr(GPtrArray) found = contacts_unreachable(mesh_contacts(network->mesh));
    GPtrArray *addresses = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < found->len && !network->passphrase; i++)
        g_ptr_array_add(addresses, address_text(found->pdata[i]));
    return addresses;
}

static Visibility visibility_of(Network *network)
{
    if (network_is_shut_in(network))
        return VISIBLE_HERE_ONLY;
    if (mesh_interfaces(network->mesh)->len == 0)
        return VISIBLE_NOWHERE;
    if (!network->discovers || network->state == DISCOVERY_FAILED)
        return VISIBLE_BY_ADDRESS;
    return network->state == DISCOVERY_STARTING ? VISIBLE_SOON : VISIBLE_TO_ALL;
}

NetworkFacts network_facts(Network *network)
{
    return (NetworkFacts){
        .visibility = visibility_of(network),
        .discovery = report_discovery(network),
        .addresses = own_addresses(network),
        .unreachable = unreachable_addresses(network),
        .present = g_hash_table_size(network->present),
        .involvement = network_survey(network),
    };
}

void network_facts_clear(NetworkFacts *facts)
{
    g_free(facts->discovery);
    g_strfreev(facts->addresses);
    g_ptr_array_unref(facts->unreachable);
}
