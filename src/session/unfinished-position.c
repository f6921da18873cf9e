#include "src/session/unfinished-position.h"

#include "src/session/archive.h"
#include "src/store/games.h"
#include "src/store/reviews.h"

UnfinishedPosition unfinished_position_of(const Match *match)
{
    return (UnfinishedPosition){*match_position(match), match_ply(match)};
}

GArray *unfinished_positions_load(Store *store)
{
    GArray *positions = g_array_new(FALSE, FALSE, sizeof(UnfinishedPosition));
    g_autoptr(GArray) ids = store_unreviewable_games(store);
    for (guint i = 0; i < ids->len; i++) {
        g_autoptr(StoredGame) stored = store_find_game(store, &g_array_index(ids, Hash, i));
        g_autoptr(Match) match = stored ? archive_load(store, stored, NULL) : NULL;
        if (match) {
            UnfinishedPosition unfinished = unfinished_position_of(match);
            g_array_append_val(positions, unfinished);
        }
    }
    return positions;
}

gboolean unfinished_positions_allow(const GArray *positions, const SavedGame *game, GError **error)
{
    for (guint i = 0; i < positions->len; i++)
        if (!fair_play_allows(game, &g_array_index(positions, UnfinishedPosition, i), error))
            return FALSE;
    return TRUE;
}
