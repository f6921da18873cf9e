/* What the organiser asks of the tournament that they are running. */
#include "src/common/error.h"
#include "src/link/tunnel.h"
#include "src/lobby/tournaments/private.h"
#include "src/tournament/pairing.h"

#include <glib/gi18n.h>

gboolean lobby_create_tournament(Lobby *lobby, const Charter *charter, GError **error)
{
    if (lobby_organised(lobby))
        return fail(error, _("You are running “%s”. Finish it first."),
                    lobby_organised(lobby)->charter.title);
    if (!clones_check_settled(lobby, error) || !lobby_may_send(lobby, COSTLY_MESSAGE_TOKENS, error))
        return FALSE;
    Minute minute = {MINUTE_CREATE, .key = lobby->self.key, .charter = *charter};
    g_strlcpy(minute.name, lobby->self.name, sizeof minute.name);
    Copy *copy = copies_add(lobby, NULL);
    copy->settled = TRUE;
    if (!organiser_append(lobby, copy, minute, error))
        return FALSE;
    clones_note_tournament(lobby, &copy_tournament(copy)->id);
    return TRUE;
}

static Copy *require_organised(Lobby *lobby, GError **error)
{
    const Tournament *tournament = lobby_organised(lobby);
    if (!tournament)
        return fail_null(error, _("You are not running a tournament."));
    Copy *copy = copies_find(lobby, &tournament->id);
    return organiser_check_settled(lobby, copy, error) ? copy : NULL;
}

static gboolean may_pair(const Tournament *tournament, GError **error)
{
    guint pending = tournament_count_pending(tournament);
    if (tournament->charter.format == FORMAT_ARENA && tournament->state != TOURNAMENT_OPEN)
        return fail(error, _("An arena has no rounds to wait for."));
    if (pending > 0)
        return fail(error,
                    ngettext("%u game of this round has no result yet.",
                             "%u games of this round have no result yet.", pending),
                    pending);
    return tournament_count_in(tournament) >= 2 ||
           fail(error, _("A tournament needs at least two players."));
}

gboolean lobby_may_order(Lobby *lobby, Order order, GError **error)
{
    const Copy *copy = require_organised(lobby, error);
    if (!copy)
        return FALSE;
    const Tournament *tournament = copy_tournament(copy);
    gboolean open = tournament->state == TOURNAMENT_OPEN;
    if (order == ORDER_FINISH)
        return TRUE;
    if (order == ORDER_GO_ON)
        return lobby_hold(lobby) || fail(error, _("The tournament is not waiting for anybody."));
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

gboolean lobby_order(Lobby *lobby, Order order, GError **error)
{
    static const MinuteKind kinds[] = {[ORDER_START] = MINUTE_START,
                                       [ORDER_PAUSE] = MINUTE_PAUSE,
                                       [ORDER_RESUME] = MINUTE_RESUME,
                                       [ORDER_FINISH] = MINUTE_CLOSE};
    if (!lobby_may_order(lobby, order, error))
        return FALSE;
    Copy *copy = require_organised(lobby, NULL);
    const Tournament *tournament = copy_tournament(copy);
    if (order == ORDER_GO_ON) {
        roll_go_on(&organiser_director(copy)->roll);
        copy->told_hold = FALSE;
        lobby_changed(lobby);
        return TRUE;
    }
    Minute minute = {kinds[order], .rounds = tournament->charter.rounds};
    if (tournament->charter.format == FORMAT_SWISS && !minute.rounds)
        minute.rounds = pairing_usual_rounds(tournament_count_in(tournament));

    if (order == ORDER_NEXT)
        organiser_director(copy)->round_is_wanted = TRUE;
    else if (!organiser_append(lobby, copy, minute, error))
        return FALSE;
    organiser_attend(lobby, copy);
    return TRUE;
}

gboolean lobby_invite_bot(Lobby *lobby, const Key *key, GError **error)
{
    const Copy *copy = require_organised(lobby, error);
    const Player *player = copy ? roster_require(lobby, key, error) : NULL;
    if (!player || !ledger_may_enter(copy_tournament(copy), key, error))
        return FALSE;
    if (!player->bot)
        return fail(error, _("%s is a person, and must join for themselves."), player->label);
    if (mesh_version(lobby->mesh, key) < PROTOCOL_VERSION)
        return fail(error, _("%s has to upgrade Parlour to play in this tournament."),
                    player->label);
    if (!lobby_may_send(lobby, 1, error))
        return FALSE;
    gossip_announce_to(lobby, copy, key);
    lobby_send(lobby, key, copy_message(copy, "tournament-invite"));
    return TRUE;
}

gboolean lobby_remove_entrant(Lobby *lobby, const Key *key, GError **error)
{
    Copy *copy = require_organised(lobby, error);
    return copy && organiser_take_out(lobby, copy, key, ENTRANT_REMOVED, error);
}
