#include "src/session/archive.h"

#include "src/common/error.h"
#include "src/match/saved-match.h"

#include <glib/gi18n.h>

static gboolean load_entries(Store *store, Match *match, GError **error)
{
    g_autoptr(GPtrArray) entries = store_entries(store, match_id(match));
    for (guint i = 0; i < entries->len; i++) {
        Entry entry;
        if (!entry_decode(entries->pdata[i], &entry, error) || !match_replay(match, &entry, error))
            return FALSE;
    }
    return TRUE;
}

static Match *load_header(const StoredGame *game, GError **error)
{
    if (g_bytes_get_size(game->signatures) != 2 * sizeof(Signature))
        return fail_null(error, _("The game’s header or its signatures are missing."));
    return match_new(game->header, g_bytes_get_data(game->signatures, NULL), error);
}

Match *archive_load(Store *store, const StoredGame *game, GError **error)
{
    Match *match = load_header(game, error);
    if (!match || !load_entries(store, match, error))
        g_prefix_error(error, _("The stored game %.8s is damaged. "), hash_hex(&game->match).text);
    return match;
}

OwnResult archive_result(const Match *match, Colour seat)
{
    Outcome outcome = match_outcome(match);
    if (outcome.ending == ENDING_NONE)
        return RESULT_UNFINISHED;
    if (outcome.winner >= WINNER_DRAW)
        return outcome.winner == WINNER_DRAW ? RESULT_DRAW : RESULT_NONE;
    return (Colour)outcome.winner == seat ? RESULT_WIN : RESULT_LOSS;
}

static LibraryGame *listing_of(const Match *match, Colour seat)
{
    LibraryGame *listed = g_new(LibraryGame, 1);
    *listed = (LibraryGame){
        .id = *match_id(match),
        .saved = match_to_saved(match),
        .date = match_header(match)->date,
        .own = position_holder(match_position(match), seat),
        .opponent = match_header(match)->keys[colour_other(seat)],
    };
    return listed;
}

gboolean archive_list_next(Store *store)
{
    g_autoptr(StoredGame) game = store_next_unlisted(store);
    if (!game)
        return FALSE;
    g_autoptr(Match) match = archive_load(store, game, NULL);
    Colour seat = match ? header_seat_of(match_header(match), &game->player) : COLOUR_NONE;
    g_autoptr(LibraryGame) listed = seat == COLOUR_NONE ? NULL : listing_of(match, seat);
    return store_list_game(store, listed);
}

gboolean archive_save(Store *store, const Match *match, Colour seat, guint first)
{
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (guint i = first; i < match_entry_count(match); i++)
        g_ptr_array_add(entries, entry_encode(match_entry(match, i)));

    g_autoptr(GBytes) signatures = g_bytes_new(match_signatures(match), 2 * sizeof(Signature));
    StoredGame game = {
        .match = *match_id(match),
        .header = match_header_bytes(match),
        .signatures = signatures,
        .player = match_header(match)->keys[seat],
        .opponent = match_header(match)->keys[colour_other(seat)],
        .ply = match_ply(match),
        .result = archive_result(match, seat),
        .final = match_outcome(match).standing == STANDING_FINAL,
        .updated = g_get_real_time() / G_TIME_SPAN_MILLISECOND,
    };
    g_autoptr(LibraryGame) listed = listing_of(match, seat);
    return store_save_game(store, &game, listed, first, entries);
}
