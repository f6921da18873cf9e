/* What the organiser may change at any time, even after the end: results and names. */
#include "src/app/tournaments/private.h"
#include "src/common/error.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

gboolean tournaments_is_organiser(Tournaments *app, const Hash *id)
{
    const Copy *copy = copies_recall(app, id);
    return copy && copy_is_ours(app, copy);
}

static Copy *require_ours(App *app, const Hash *id, GError **error)
{
    if (!tournaments_is_organiser(app, id))
        return fail_null(error, _("Only its organiser can change a tournament."));
    Copy *copy = copies_find(app, id);
    return organiser_check_settled(app, copy, error) ? copy : NULL;
}

gboolean tournaments_set_result(Tournaments *app, const Hash *id, guint bout, Winner winner,
                                GError **error)
{
    Copy *copy = require_ours(app, id, error);
    if (!copy)
        return FALSE;
    if (bout >= copy_tournament(copy)->bouts->len ||
        tournament_bout(copy_tournament(copy), bout)->basis == BASIS_BYE)
        return fail(error, _("There is no such game to decide."));
    return organiser_append(app, copy, (Minute){MINUTE_RULING, .bout = bout, .winner = winner},
                            error);
}

gboolean tournaments_undo_ruling(Tournaments *app, const Hash *id, guint bout, GError **error)
{
    Copy *copy = require_ours(app, id, error);
    return copy && ledger_may_undo(copy_tournament(copy), bout, error) &&
           organiser_append(app, copy, (Minute){MINUTE_UNDO, .bout = bout}, error);
}

void rulings_tell_verdicts(App *app, Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    int self = tournament_find(tournament, &app->old->self.key);
    guint first = MAX(copy->verdicts_told, 1);
    copy->verdicts_told = copy_length(copy);
    for (guint i = 0; self != NOBODY && i < tournament->bouts->len; i++) {
        const Bout *bout = tournament_bout(tournament, i);
        if (bout->decided_at < first || bout_seat_of(bout, self) == COLOUR_NONE)
            continue;
        g_autofree char *verdict = words_of_verdict(app, copy, bout);
        g_autofree char *round = g_strdup_printf(_("Round %d"), bout->round);
        gboolean arena = tournament->charter.format == FORMAT_ARENA;
        events_emit(app, (Event){EVENT_NOTICE, .tournament = tournament}, "%s · %s%s%s",
                    tournament->charter.title, arena ? "" : round, arena ? "" : " · ", verdict);
        copy->reminded_at = 0;
    }
}

static gboolean append_name(App *app, Copy *copy, int player, const char *name, gboolean fixed,
                            GError **error)
{
    Minute minute = {MINUTE_NAME, .player = player, .fixed = fixed};
    g_strlcpy(minute.name, name, sizeof minute.name);
    return organiser_append(app, copy, minute, error);
}

/* NULL while they are not here. */
static const char *own_name_of(App *app, const Key *key)
{
    const Player *player =
        key_equal(key, &app->old->self.key) ? &app->old->self : roster_find(app, key);
    return player ? player->name : NULL;
}

void rulings_follow_names(App *app, Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    if (!g_str_equal(tournament->organiser_name, app->old->self.name))
        append_name(app, copy, NOBODY, app->old->self.name, FALSE, NULL);
    for (int player = 0; player < (int)tournament->entrants->len; player++) {
        const Entrant *entrant = tournament_entrant(tournament, player);
        const char *name = own_name_of(app, &entrant->key);
        if (name && !entrant->name_is_fixed && entrant->renames < MAX_RENAMES / 2 &&
            !g_str_equal(name, entrant->name))
            append_name(app, copy, player, name, FALSE, NULL);
    }
}

gboolean tournaments_name_entrant(Tournaments *app, const Hash *id, const Key *key,
                                  const char *name, GError **error)
{
    Copy *copy = require_ours(app, id, error);
    if (!copy)
        return FALSE;
    int player = tournament_find(copy_tournament(copy), key);
    if (player == NOBODY)
        return fail(error, _("That player is not in the tournament."));
    if (*name) {
        g_autofree char *clean = text_to_name(name, error);
        return clean && append_name(app, copy, player, clean, TRUE, error);
    }
    const char *own = own_name_of(app, key);
    return append_name(app, copy, player,
                       own ? own : tournament_entrant(copy_tournament(copy), player)->name, FALSE,
                       error);
}
