/* What the organiser asks of the tournament that they are running. */
#include "src/app/tournaments/private.h"
#include "src/common/error.h"
#include "src/link/transport/tunnel.h"
#include "src/tournament/pairing.h"

#include <glib/gi18n.h>

gboolean tournaments_create(Tournaments *app, const TournamentOptions *options, GError **error)
{
    if (tournaments_organised(app))
        return fail(error, _("You are running “%s”. Finish it first."),
                    tournaments_organised(app)->options.title);
    if (!clones_check_settled(app, error) || !network_may_send(app, COSTLY_MESSAGE_TOKENS, error))
        return FALSE;
    LedgerEntry entry = {LEDGER_CREATE, .key = app->old->self.key, .options = *options};
    g_strlcpy(entry.name, app->old->self.name, sizeof entry.name);
    Replica *replica = replicas_add(app, NULL);
    replica->settled = TRUE;
    if (!organiser_append(app, replica, entry, error))
        return FALSE;
    clones_note_tournament(app, &replica_tournament(replica)->id);
    return TRUE;
}

static Replica *require_organised(App *app, GError **error)
{
    const Tournament *tournament = tournaments_organised(app);
    if (!tournament)
        return fail_null(error, _("You are not running a tournament."));
    Replica *replica = replicas_find(app, &tournament->id);
    return organiser_check_settled(app, replica, error) ? replica : NULL;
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

gboolean tournaments_may_order(Tournaments *app, Order order, GError **error)
{
    const Replica *replica = require_organised(app, error);
    if (!replica)
        return FALSE;
    const Tournament *tournament = replica_tournament(replica);
    gboolean open = tournament->state == TOURNAMENT_OPEN;
    if (order == ORDER_FINISH)
        return TRUE;
    if (order == ORDER_GO_ON)
        return tournaments_hold(app) ||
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

gboolean tournaments_order(Tournaments *app, Order order, GError **error)
{
    static const LedgerEntryKind kinds[] = {[ORDER_START] = LEDGER_START,
                                            [ORDER_PAUSE] = LEDGER_PAUSE,
                                            [ORDER_RESUME] = LEDGER_RESUME,
                                            [ORDER_FINISH] = LEDGER_CLOSE};
    if (!tournaments_may_order(app, order, error))
        return FALSE;
    Replica *replica = require_organised(app, NULL);
    const Tournament *tournament = replica_tournament(replica);
    if (order == ORDER_GO_ON) {
        roll_go_on(&organiser_director(replica)->roll);
        replica->told_hold = FALSE;
        events_changed(app);
        return TRUE;
    }
    LedgerEntry entry = {kinds[order], .rounds = tournament->options.rounds};
    if (tournament->options.format == FORMAT_SWISS && !entry.rounds)
        entry.rounds = pairing_usual_rounds(tournament_count_in(tournament));

    if (order == ORDER_NEXT)
        organiser_director(replica)->round_is_wanted = TRUE;
    else if (!organiser_append(app, replica, entry, error))
        return FALSE;
    organiser_attend(app, replica);
    return TRUE;
}

gboolean tournaments_invite_bot(Tournaments *app, const Key *key, GError **error)
{
    const Replica *replica = require_organised(app, error);
    const Player *player = replica ? roster_require(app, key, error) : NULL;
    if (!player || !ledger_may_enter(replica_tournament(replica), key, error))
        return FALSE;
    if (!player->bot)
        return fail(error, _("%s is a person, and must join for themselves."), player->label);
    if (mesh_version(app->old->mesh, key) < PROTOCOL_VERSION)
        return fail(error, _("%s has to upgrade Parlour to play in this tournament."),
                    player->label);
    if (!network_may_send(app, 1, error))
        return FALSE;
    gossip_announce_to(app, replica, key);
    network_send(app, key, replica_message(replica, "tournament-invite"));
    return TRUE;
}

gboolean tournaments_remove_entrant(Tournaments *app, const Key *key, GError **error)
{
    Replica *replica = require_organised(app, error);
    return replica && organiser_take_out(app, replica, key, ENTRANT_REMOVED, error);
}
