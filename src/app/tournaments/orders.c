/* What the organiser asks of the tournament that they are running. */
#include "src/app/tournaments/gossip.h"
#include "src/app/tournaments/organiser.h"
#include "src/app/tournaments/tournaments-private.h"
#include "src/common/error.h"
#include "src/link/transport/tunnel.h"
#include "src/tournament/pairing/pairing.h"

#include <glib/gi18n.h>

gboolean tournaments_may_create(Tournaments *tournaments, GError **error)
{
    const Tournament *organised = tournaments_organised(tournaments);
    return !organised ||
           fail(error, _("You are running “%s”. Finish it first."), organised->options.title);
}

gboolean tournaments_create(Tournaments *tournaments, const TournamentOptions *options,
                            GError **error)
{
    Network *network = tournaments->services.network;
    if (!tournaments_may_create(tournaments, error) || !network_check_key_settled(network, error) ||
        !network_may_send(network, COSTLY_MESSAGE_TOKENS, error))
        return FALSE;
    Replica *replica = replicas_add(&tournaments->replicas, NULL);
    LedgerEntry entry = {LEDGER_CREATE, .key = replica->self->key, .options = *options};
    g_strlcpy(entry.name, replica->self->name, sizeof entry.name);
    replica->settled = TRUE;
    if (!organiser_append(replica, entry, error))
        return FALSE;
    network_note_tournament(network, &replica_tournament(replica)->id);
    return TRUE;
}

static Replica *require_organised(Tournaments *tournaments, GError **error)
{
    Replica *replica = replicas_organised(&tournaments->replicas);
    if (!replica)
        return fail_null(error, _("You are not running a tournament."));
    return organiser_check_settled(replica, error) ? replica : NULL;
}

static gboolean may_pair(const Tournament *tournament, GError **error)
{
    guint pending = tournament_count_pending(tournament);
    if (tournament->options.format == FORMAT_ARENA && tournament->state != TOURNAMENT_OPEN)
        return fail(error, _("An arena has no rounds to wait for."));
    if (pending > 0)
        return fail(error,
                    ngettext("%u game of this round has no result yet.",
                             "%u games of this round have no result yet.", pending),
                    pending);
    return tournament_count_in(tournament) >= 2 ||
           fail(error, _("A tournament needs at least two players."));
}

gboolean tournaments_may_order(Tournaments *tournaments, Order order, GError **error)
{
    const Replica *replica = require_organised(tournaments, error);
    if (!replica)
        return FALSE;
    const Tournament *tournament = replica_tournament(replica);
    gboolean open = tournament->state == TOURNAMENT_OPEN;
    if (order == ORDER_FINISH)
        return TRUE;
    if (order == ORDER_GO_ON)
        return organiser_hold(replica) != HOLD_NONE ||
               fail(error, _("The tournament is not waiting for anybody."));
    if (order == ORDER_START)
        return open ? may_pair(tournament, error)
                    : fail(error, _("The tournament has started already."));
    if (open)
        return fail(error, _("The tournament has not started yet."));
    if (order == ORDER_RESUME)
        return tournament->paused || fail(error, _("The tournament is not paused."));
    if (tournament->paused)
        return fail(error, _("The tournament is paused."));
    return order == ORDER_PAUSE || may_pair(tournament, error);
}

gboolean tournaments_order(Tournaments *tournaments, Order order, GError **error)
{
    static const LedgerEntryKind kinds[] = {[ORDER_START] = LEDGER_START,
                                            [ORDER_PAUSE] = LEDGER_PAUSE,
                                            [ORDER_RESUME] = LEDGER_RESUME,
                                            [ORDER_FINISH] = LEDGER_CLOSE};
    if (!tournaments_may_order(tournaments, order, error))
        return FALSE;
    Replica *replica = require_organised(tournaments, NULL);
    const Tournament *tournament = replica_tournament(replica);
    if (order == ORDER_GO_ON) {
        roll_go_on(&organiser_director(replica)->roll);
        replica->told_hold = FALSE;
        events_changed(replica->services->events);
        return TRUE;
    }
    LedgerEntry entry = {kinds[order], .rounds = tournament->options.rounds};
    if (tournament->options.format == FORMAT_SWISS && !entry.rounds)
        entry.rounds = pairing_usual_rounds(tournament_count_in(tournament));

    if (order == ORDER_NEXT)
        organiser_director(replica)->round_is_wanted = TRUE;
    else if (!organiser_append(replica, entry, error))
        return FALSE;
    organiser_attend(replica);
    return TRUE;
}

gboolean tournaments_may_invite(Tournaments *tournaments, const Key *key, GError **error)
{
    const Replica *replica = require_organised(tournaments, error);
    if (!replica || !key)
        return replica != NULL;
    const Player *player = roster_require(replica->services->roster, key, error);
    if (!player || !ledger_may_enter(replica_tournament(replica), key, error))
        return FALSE;
    if (!player->bot)
        return fail(error, _("%s is a person, and must join for themselves."), player->label);
    if (mesh_version(replica_mesh(replica), key) < PROTOCOL_VERSION)
        return fail(error, _("%s has to upgrade Parlour to play in this tournament."),
                    player->label);
    return TRUE;
}

gboolean tournaments_invite_bot(Tournaments *tournaments, const Key *key, GError **error)
{
    const Replica *replica = replicas_organised(&tournaments->replicas);
    if (!tournaments_may_invite(tournaments, key, error) ||
        !network_may_send(replica->services->network, 1, error))
        return FALSE;
    gossip_announce_to(replica, key);
    network_send(replica->services->network, key, replica_message(replica, "tournament-invite"));
    return TRUE;
}

gboolean tournaments_may_remove(Tournaments *tournaments, const Key *key, GError **error)
{
    const Replica *replica = require_organised(tournaments, error);
    return replica && (!key || tournament_has_in(replica_tournament(replica), key) ||
                       fail(error, _("That player is not in the tournament.")));
}

gboolean tournaments_remove_entrant(Tournaments *tournaments, const Key *key, GError **error)
{
    return tournaments_may_remove(tournaments, key, error) &&
           organiser_take_out(replicas_organised(&tournaments->replicas), key, ENTRANT_REMOVED,
                              error);
}

Hold tournaments_hold(Tournaments *tournaments)
{
    const Replica *replica = replicas_organised(&tournaments->replicas);
    return replica ? organiser_hold(replica) : HOLD_NONE;
}

Trouble tournaments_trouble(Tournaments *tournaments, const PairedGame *paired)
{
    const Replica *replica = replicas_organised(&tournaments->replicas);
    return replica ? organiser_trouble(replica, paired) : TROUBLE_NONE;
}
