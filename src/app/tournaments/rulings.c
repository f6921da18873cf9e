/* What the organiser may change at any time, even after the end: results and names. */
#include "src/app/tournaments/private.h"
#include "src/common/error.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

gboolean tournaments_is_organiser(Tournaments *app, const Hash *id)
{
    const Replica *replica = replicas_recall(app, id);
    return replica && replica_is_ours(app, replica);
}

static Replica *require_ours(App *app, const Hash *id, GError **error)
{
    if (!tournaments_is_organiser(app, id))
        return fail_null(error, _("Only its organiser can change a tournament."));
    Replica *replica = replicas_find(app, id);
    return organiser_check_settled(app, replica, error) ? replica : NULL;
}

gboolean tournaments_set_result(Tournaments *app, const Hash *id, guint game_number, Winner winner,
                                GError **error)
{
    Replica *replica = require_ours(app, id, error);
    if (!replica)
        return FALSE;
    if (game_number >= replica_tournament(replica)->games->len ||
        tournament_game(replica_tournament(replica), game_number)->basis == BASIS_BYE)
        return fail(error, _("There is no such game to decide."));
    return organiser_append(
        app, replica, (LedgerEntry){LEDGER_RULING, .game_number = game_number, .winner = winner},
        error);
}

gboolean tournaments_undo_ruling(Tournaments *app, const Hash *id, guint game_number,
                                 GError **error)
{
    Replica *replica = require_ours(app, id, error);
    return replica && ledger_may_undo(replica_tournament(replica), game_number, error) &&
           organiser_append(app, replica, (LedgerEntry){LEDGER_UNDO, .game_number = game_number},
                            error);
}

void rulings_tell_verdicts(App *app, Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    int self = tournament_find(tournament, &app->old->self.key);
    guint first = MAX(replica->verdicts_told, 1);
    replica->verdicts_told = replica_length(replica);
    for (guint i = 0; self != NOBODY && i < tournament->games->len; i++) {
        const PairedGame *paired = tournament_game(tournament, i);
        if (paired->decided_at < first || paired_game_seat_of(paired, self) == COLOUR_NONE)
            continue;
        g_autofree char *verdict = words_of_verdict(app, replica, paired);
        g_autofree char *round = g_strdup_printf(_("Round %d"), paired->round);
        gboolean arena = tournament->options.format == FORMAT_ARENA;
        events_emit(app, (Event){EVENT_NOTICE, .tournament = tournament}, "%s · %s%s%s",
                    tournament->options.title, arena ? "" : round, arena ? "" : " · ", verdict);
        replica->reminded_at = 0;
    }
}

static gboolean append_name(App *app, Replica *replica, int player, const char *name,
                            gboolean fixed, GError **error)
{
    LedgerEntry entry = {LEDGER_NAME, .player = player, .fixed = fixed};
    g_strlcpy(entry.name, name, sizeof entry.name);
    return organiser_append(app, replica, entry, error);
}

/* NULL while they are not here. */
static const char *own_name_of(App *app, const Key *key)
{
    const Player *player =
        key_equal(key, &app->old->self.key) ? &app->old->self : roster_find(app, key);
    return player ? player->name : NULL;
}

void rulings_follow_names(App *app, Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    if (!g_str_equal(tournament->organiser_name, app->old->self.name))
        append_name(app, replica, NOBODY, app->old->self.name, FALSE, NULL);
    for (int player = 0; player < (int)tournament->entrants->len; player++) {
        const Entrant *entrant = tournament_entrant(tournament, player);
        const char *name = own_name_of(app, &entrant->key);
        if (name && !entrant->name_is_fixed && entrant->renames < MAX_RENAMES / 2 &&
            !g_str_equal(name, entrant->name))
            append_name(app, replica, player, name, FALSE, NULL);
    }
}

gboolean tournaments_name_entrant(Tournaments *app, const Hash *id, const Key *key,
                                  const char *name, GError **error)
{
    Replica *replica = require_ours(app, id, error);
    if (!replica)
        return FALSE;
    int player = tournament_find(replica_tournament(replica), key);
    if (player == NOBODY)
        return fail(error, _("That player is not in the tournament."));
    if (*name) {
        g_autofree char *clean = text_to_name(name, error);
        return clean && append_name(app, replica, player, clean, TRUE, error);
    }
    const char *own = own_name_of(app, key);
    return append_name(app, replica, player,
                       own ? own : tournament_entrant(replica_tournament(replica), player)->name,
                       FALSE, error);
}
