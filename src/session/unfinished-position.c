#include "src/session/unfinished-position.h"

#include "src/session/archive.h"
#include "src/store/games.h"
#include "src/store/reviews.h"

Standstill standstill_of(const Match *match)
{
    return (Standstill){*match_position(match), match_ply(match)};
}

GArray *standstills_load(Store *store)
{
    GArray *standstills = g_array_new(FALSE, FALSE, sizeof(Standstill));
    g_autoptr(GArray) ids = store_unreviewable_games(store);
    for (guint i = 0; i < ids->len; i++) {
        g_autoptr(StoredGame) stored = store_find_game(store, &g_array_index(ids, Hash, i));
        g_autoptr(Match) match = stored ? archive_load(store, stored, NULL) : NULL;
        if (match) {
            Standstill standstill = standstill_of(match);
            g_array_append_val(standstills, standstill);
        }
    }
    return standstills;
}

gboolean standstills_allow(const GArray *standstills, const SavedGame *game, GError **error)
{
    for (guint i = 0; i < standstills->len; i++)
        if (!fair_play_allows(game, &g_array_index(standstills, Standstill, i), error))
            return FALSE;
    return TRUE;
}
