/* What the organiser may change at any time, even after the end: results and names. */
#include "src/app/tournaments/organiser.h"
#include "src/app/tournaments/tournaments-private.h"
#include "src/common/error.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

static Replica *require_ours(Tournaments *tournaments, const Hash *id, GError **error)
{
    Replica *replica = replicas_find(&tournaments->replicas, id);
    if (!replica || !replica_is_ours(replica))
        return fail_null(error, _("Only its organiser can change a tournament."));
    return organiser_check_settled(replica, error) ? replica : NULL;
}

gboolean tournaments_may_change(Tournaments *tournaments, const Hash *id, GError **error)
{
    return require_ours(tournaments, id, error) != NULL;
}

gboolean tournaments_set_result(Tournaments *tournaments, const Hash *id, guint game_number,
                                Winner winner, GError **error)
{
    Replica *replica = require_ours(tournaments, id, error);
    if (!replica)
        return FALSE;
    if (game_number >= replica_tournament(replica)->games->len ||
        tournament_game(replica_tournament(replica), game_number)->basis == BASIS_BYE)
        return fail(error, _("There is no such game to decide."));
    return organiser_append(
        replica, (LedgerEntry){LEDGER_RULING, .game_number = game_number, .winner = winner}, error);
}

gboolean tournaments_undo_ruling(Tournaments *tournaments, const Hash *id, guint game_number,
                                 GError **error)
{
    Replica *replica = require_ours(tournaments, id, error);
    return replica && ledger_may_undo(replica_tournament(replica), game_number, error) &&
           organiser_append(replica, (LedgerEntry){LEDGER_UNDO, .game_number = game_number}, error);
}

gboolean tournaments_name_entrant(Tournaments *tournaments, const Hash *id, const Key *key,
                                  const char *name, GError **error)
{
    Replica *replica = require_ours(tournaments, id, error);
    if (!replica)
        return FALSE;
    int player = tournament_find(replica_tournament(replica), key);
    if (player == NOBODY)
        return fail(error, _("That player is not in the tournament."));
    g_autofree char *clean = *name ? text_to_name(name, error) : NULL;
    return (clean || !*name) && organiser_name(replica, player, clean, error);
}
