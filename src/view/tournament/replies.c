#include "src/view/tournament/replies.h"

#include "src/app/tournaments/tournaments.h"
#include "src/view/tournament/report.h"
#include "src/view/tournament/status.h"
#include "src/view/tournament/words.h"

#include <glib/gi18n.h>

const char *tournament_list_report(Pool *pool, const Call *call)
{
    g_autoptr(GPtrArray) all = tournaments_listed(call->app->tournaments);
    GString *text = g_string_new(all->len ? NULL : _("There is no tournament here."));
    for (guint i = 0; i < all->len; i++) {
        const Tournament *one = all->pdata[i];
        g_string_append_printf(text, "%s%s — %s · %s", i ? "\n" : "", one->options.title,
                               one->organiser_name, tournament_summary(pool, one));
    }
    return pool_take(pool, g_string_free(text, FALSE));
}

/* The row's may() has found it. */
static const Tournament *meant_by(const Call *call)
{
    return tournaments_resolve(call->app->tournaments, call->arguments[0], NULL);
}

const char *tournament_standings_report(Pool *pool, const Call *call)
{
    return pool_take(pool, report_standings_text(meant_by(call)));
}

const char *tournament_pairings_report(Pool *pool, const Call *call)
{
    return pool_take(pool, report_pairings_text(meant_by(call)));
}

const char *tournament_join_report(Pool *pool, const Call *call)
{
    const char *advice = tournament_advice(pool, meant_by(call));
    return advice ? advice : _("You have asked to join.");
}

const char *tournament_ruling_report(Pool *pool, const Call *call)
{
    const Tournament *tournament = tournaments_find(call->app->tournaments, &call->ids[0]);
    const PairedGame *paired = tournament_game(tournament, (guint)call->numbers[1]);
    const char *game =
        pool_printf(pool, "%s %s %s", paired_game_label(tournament, paired, COLOUR_BLACK),
                    paired->basis == BASIS_PENDING ? "–" : paired_game_result_text(paired),
                    paired_game_label(tournament, paired, COLOUR_WHITE));
    const char *ruling = paired->basis == BASIS_RULING
                             ? pool_take(pool, paired_game_ruling_text(paired))
                             : _("The ruling is undone.");
    return pool_phrases(pool, pool_printf(pool, _("Round %d"), paired->round), game, ruling);
}
