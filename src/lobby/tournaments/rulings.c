/* What the organiser may change at any time, even after the end: results and names. */
#include "src/common/error.h"
#include "src/common/text.h"
#include "src/lobby/tournaments/private.h"

#include <glib/gi18n.h>

gboolean lobby_is_organiser(Lobby *lobby, const Hash *id)
{
    const Copy *copy = copies_recall(lobby, id);
    return copy && copy_is_ours(lobby, copy);
}

static Copy *require_ours(Lobby *lobby, const Hash *id, GError **error)
{
    if (!lobby_is_organiser(lobby, id))
        return fail_null(error, _("Only its organiser can change a tournament."));
    Copy *copy = copies_find(lobby, id);
    return organiser_check_settled(lobby, copy, error) ? copy : NULL;
}

gboolean lobby_rule(Lobby *lobby, const Hash *id, guint bout, Winner winner, GError **error)
{
    Copy *copy = require_ours(lobby, id, error);
    if (!copy)
        return FALSE;
    if (bout >= copy_tournament(copy)->bouts->len ||
        tournament_bout(copy_tournament(copy), bout)->basis == BASIS_BYE)
        return fail(error, _("There is no such game to decide."));
    return organiser_append(lobby, copy, (Minute){MINUTE_RULING, .bout = bout, .winner = winner},
                            error);
}

gboolean lobby_undo_ruling(Lobby *lobby, const Hash *id, guint bout, GError **error)
{
    Copy *copy = require_ours(lobby, id, error);
    return copy && ledger_may_undo(copy_tournament(copy), bout, error) &&
           organiser_append(lobby, copy, (Minute){MINUTE_UNDO, .bout = bout}, error);
}

void rulings_tell_verdicts(Lobby *lobby, Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    int self = tournament_find(tournament, &lobby->self.key);
    guint first = MAX(copy->verdicts_told, 1);
    copy->verdicts_told = copy_length(copy);
    for (guint i = 0; self != NOBODY && i < tournament->bouts->len; i++) {
        const Bout *bout = tournament_bout(tournament, i);
        if (bout->decided_at < first || bout_seat_of(bout, self) == COLOUR_NONE)
            continue;
        g_autofree char *verdict = words_of_verdict(lobby, copy, bout);
        g_autofree char *round = g_strdup_printf(_("Round %d"), bout->round);
        gboolean arena = tournament->charter.format == FORMAT_ARENA;
        lobby_emit(lobby, (Event){EVENT_NOTICE, .tournament = tournament}, "%s · %s%s%s",
                   tournament->charter.title, arena ? "" : round, arena ? "" : " · ", verdict);
        copy->reminded_at = 0;
    }
}

static gboolean append_name(Lobby *lobby, Copy *copy, int player, const char *name, gboolean fixed,
                            GError **error)
{
    Minute minute = {MINUTE_NAME, .player = player, .fixed = fixed};
    g_strlcpy(minute.name, name, sizeof minute.name);
    return organiser_append(lobby, copy, minute, error);
}

/* NULL while they are not here. */
static const char *own_name_of(Lobby *lobby, const Key *key)
{
    const Player *player =
        key_equal(key, &lobby->self.key) ? &lobby->self : roster_find(lobby, key);
    return player ? player->name : NULL;
}

void rulings_follow_names(Lobby *lobby, Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    if (!g_str_equal(tournament->organiser_name, lobby->self.name))
        append_name(lobby, copy, NOBODY, lobby->self.name, FALSE, NULL);
    for (int player = 0; player < (int)tournament->entrants->len; player++) {
        const Entrant *entrant = tournament_entrant(tournament, player);
        const char *name = own_name_of(lobby, &entrant->key);
        if (name && !entrant->name_is_fixed && entrant->renames < MAX_RENAMES / 2 &&
            !g_str_equal(name, entrant->name))
            append_name(lobby, copy, player, name, FALSE, NULL);
    }
}

gboolean lobby_name_entrant(Lobby *lobby, const Hash *id, const Key *key, const char *name,
                            GError **error)
{
    Copy *copy = require_ours(lobby, id, error);
    if (!copy)
        return FALSE;
    int player = tournament_find(copy_tournament(copy), key);
    if (player == NOBODY)
        return fail(error, _("That player is not in the tournament."));
    if (*name) {
        g_autofree char *clean = text_to_name(name, error);
        return clean && append_name(lobby, copy, player, clean, TRUE, error);
    }
    const char *own = own_name_of(lobby, key);
    return append_name(lobby, copy, player,
                       own ? own : tournament_entrant(copy_tournament(copy), player)->name, FALSE,
                       error);
}
