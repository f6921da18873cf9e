#include "src/view/network/report.h"

#include "src/common/limits.h"
#include "src/link/mesh.h"

#include <glib/gi18n.h>

/* Discovery tells no names. */
static GPtrArray *name_unreachable(const GPtrArray *addresses)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < addresses->len; i++)
        /* Translators: it stands in place of a player's name. */
        g_ptr_array_add(names, g_strdup_printf(_("Someone at %s"), (char *)addresses->pdata[i]));
    return names;
}

static Health describe_game_link(Network *network, const Involvement *now, GString *text)
{
    const char *name = now->opponent_name;
    if (now->opponent_is_away) {
        g_string_append_printf(text, _("Trying to reach %s"), name);
        return HEALTH_LIMITED;
    }
    g_string_append_printf(
        text, _("Direct link to %s · encrypted · %u ms"), name,
        MAX((mesh_round_trip(network_mesh(network), now->opponent) + 500) / 1000, 1));
    return HEALTH_GOOD;
}

static Health describe_lobby(const NetworkFacts *facts, GString *text)
{
    static const struct {
        Health health;
        const char *text;
    } states[] = {
        [VISIBLE_HERE_ONLY] = {HEALTH_LIMITED, N_("Reachable from this computer only")},
        [VISIBLE_NOWHERE] = {HEALTH_DOWN, N_("Not connected to a network")},
        [VISIBLE_BY_ADDRESS] = {HEALTH_LIMITED, N_("Reachable by address only")},
        [VISIBLE_SOON] = {HEALTH_LIMITED, N_("Joining the network")},
        [VISIBLE_TO_ALL] = {HEALTH_GOOD, N_("Visible on this network")},
    };
    guint count = facts->present;
    g_string_append_printf(text, "%s · ", _(states[facts->visibility].text));
    if (count == 0)
        g_string_append(text, _("nobody nearby yet"));
    else
        g_string_append_printf(text, ngettext("%u player nearby", "%u players nearby", count),
                               count);
    return states[facts->visibility].health;
}

static char *advise(Network *network, const NetworkFacts *facts)
{
    if (facts->visibility == VISIBLE_HERE_ONLY)
        return g_strdup_printf(_("Another copy on this computer can connect to %s. To play over "
                                 "the network, start Parlour without --listen."),
                               facts->addresses[0]);
    if (!facts->addresses[0])
        return g_strdup(_("This computer is not on a network. Join the same Wi-Fi as the other "
                          "player, or plug in a cable."));

    GString *advice =
        g_string_new(_("Check that both computers are on the same Wi-Fi or wired network."));
    if (network_in_room(network))
        g_string_append_printf(
            advice, "\n%s", _("You are in a room, and see only those with the same passphrase."));
    g_string_append_c(advice, '\n');
    g_string_append_printf(advice,
                           _("Some school and office networks block discovery. The other player "
                             "can then connect to your address, %s."),
                           facts->addresses[0]);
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
    g_auto(NetworkFacts) facts = network_facts(network);
    GString *summary = g_string_new(NULL);
    Health health = facts.involvement.opponent
                        ? describe_game_link(network, &facts.involvement, summary)
                        : describe_lobby(&facts, summary);
    if (network_in_room(network))
        g_string_append_printf(summary, " · %s", _("in a private room"));

    NetworkReport *report = g_new(NetworkReport, 1);
    *report = (NetworkReport){
        .health = health,
        .summary = g_string_free(summary, FALSE),
        .discovery = g_strdup(facts.discovery),
        .advice = advise(network, &facts),
        .addresses = g_strdupv(facts.addresses),
        .port = network_port(network),
        .links = mesh_link_count(network_mesh(network)),
        .unreachable = name_unreachable(facts.unreachable),
    };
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
