/* What the organiser asks of the tournament that they are running. */
#include "src/app/tournaments/private.h"
#include "src/common/error.h"
#include "src/link/tunnel.h"
#include "src/tournament/pairing.h"

#include <glib/gi18n.h>

gboolean tournaments_create(Tournaments *app, const Charter *charter, GError **error)
{
    if (tournaments_organised(app))
        return fail(error, _("You are running “%s”. Finish it first."),
                    tournaments_organised(app)->charter.title);
    if (!clones_check_settled(app, error) || !network_may_send(app, COSTLY_MESSAGE_TOKENS, error))
        return FALSE;
    Minute minute = {MINUTE_CREATE, .key = app->old->self.key, .charter = *charter};
    g_strlcpy(minute.name, app->old->self.name, sizeof minute.name);
    Copy *copy = copies_add(app, NULL);
    copy->settled = TRUE;
    if (!organiser_append(app, copy, minute, error))
        return FALSE;
    clones_note_tournament(app, &copy_tournament(copy)->id);
    return TRUE;
}

static Copy *require_organised(App *app, GError **error)
{
    const Tournament *tournament = tournaments_organised(app);
    if (!tournament)
        return fail_null(error, _("You are not running a tournament."));
    Copy *copy = copies_find(app, &tournament->id);
    return organiser_check_settled(app, copy, error) ? copy : NULL;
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

gboolean tournaments_may_order(Tournaments *app, Order order, GError **error)
{
    const Copy *copy = require_organised(app, error);
    if (!copy)
        return FALSE;
    const Tournament *tournament = copy_tournament(copy);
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
    static const MinuteKind kinds[] = {[ORDER_START] = MINUTE_START,
                                       [ORDER_PAUSE] = MINUTE_PAUSE,
                                       [ORDER_RESUME] = MINUTE_RESUME,
                                       [ORDER_FINISH] = MINUTE_CLOSE};
    if (!tournaments_may_order(app, order, error))
        return FALSE;
    Copy *copy = require_organised(app, NULL);
    const Tournament *tournament = copy_tournament(copy);
    if (order == ORDER_GO_ON) {
        roll_go_on(&organiser_director(copy)->roll);
        copy->told_hold = FALSE;
        events_changed(app);
        return TRUE;
    }
    Minute minute = {kinds[order], .rounds = tournament->charter.rounds};
    if (tournament->charter.format == FORMAT_SWISS && !minute.rounds)
        minute.rounds = pairing_usual_rounds(tournament_count_in(tournament));

    if (order == ORDER_NEXT)
        organiser_director(copy)->round_is_wanted = TRUE;
    else if (!organiser_append(app, copy, minute, error))
        return FALSE;
    organiser_attend(app, copy);
    return TRUE;
}

gboolean tournaments_invite_bot(Tournaments *app, const Key *key, GError **error)
{
    const Copy *copy = require_organised(app, error);
    const Player *player = copy ? roster_require(app, key, error) : NULL;
    if (!player || !ledger_may_enter(copy_tournament(copy), key, error))
        return FALSE;
    if (!player->bot)
        return fail(error, _("%s is a person, and must join for themselves."), player->label);
    if (mesh_version(app->old->mesh, key) < PROTOCOL_VERSION)
        return fail(error, _("%s has to upgrade Parlour to play in this tournament."),
                    player->label);
    if (!network_may_send(app, 1, error))
        return FALSE;
    gossip_announce_to(app, copy, key);
    network_send(app, key, copy_message(copy, "tournament-invite"));
    return TRUE;
}

gboolean tournaments_remove_entrant(Tournaments *app, const Key *key, GError **error)
{
    Copy *copy = require_organised(app, error);
    return copy && organiser_take_out(app, copy, key, ENTRANT_REMOVED, error);
}
