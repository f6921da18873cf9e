/* Writes and reads the library's games. Each is kept as SGF, which holds every game: once as its
 * facts and main line, for lists, and again as a whole tree if it has notes. */
#include "src/store/library/listing.h"

#include "engine/formats/gamefile.h"
#include "src/common/time.h"
#include "src/store/library/keys.h"
#include "src/store/library/merge.h"
#include "src/store/sql/query.h"

#include <string.h>

void library_game_free(LibraryGame *game)
{
    saved_game_free(game->saved);
    g_free(game);
}

static char *write_sgf(const SavedGame *game)
{
    return writer_write(writer_find("sgf"), game, NULL);
}

static char *write_main_line(const SavedGame *game)
{
    if (!game->tree)
        return write_sgf(game);
    Position start = saved_game_position(game, 0);
    g_autofree Action *actions = saved_game_actions(game);
    g_autoptr(SavedGame) bare = saved_game_new(&start, actions, game->length, &game->facts);
    return write_sgf(bare);
}

Listing listing_new(const SavedGame *game)
{
    return (Listing){game->game, keys_of(game), write_main_line(game),
                     game->tree ? write_sgf(game) : NULL, game->tree != NULL};
}

Listing listing_new_notes(const SavedGame *game)
{
    return (Listing){.annotated = write_sgf(game), .has_notes = TRUE};
}

void listing_clear(Listing *listing)
{
    keys_clear(&listing->keys);
    g_free(listing->sgf);
    g_free(listing->annotated);
    *listing = (Listing){0};
}

/* A date in the future would hold the top of the list for ever. */
static gboolean write_row(Store *store, const Listing *listing, const LibraryGame *game)
{
    const GameKeys *keys = &listing->keys;
    return query_run(store,
                     "INSERT INTO library (hash, deleted, date, game, line, black, white, event, "
                     "round, day, winner, own, opponent) "
                     "VALUES (?, 0, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (hash) DO UPDATE "
                     "SET line = ?4, black = ?5, white = ?6, event = ?7, round = ?8, day = ?9, "
                     "winner = ?10, own = ?11",
                     "kltlttttiiik", &game->id, MIN(game->date, time_unix()), listing->game->name,
                     keys->line, keys->names[COLOUR_BLACK], keys->names[COLOUR_WHITE], keys->event,
                     keys->round, keys->day, keys->winner, game->own,
                     game->own == COLOUR_NONE ? NULL : &game->opponent);
}

gboolean listing_write_played(Store *store, const LibraryGame *game)
{
    g_auto(Listing) listing = listing_new(game->saved);
    return write_row(store, &listing, game) &&
           query_run(store,
                     "INSERT INTO library_texts (id, sgf) "
                     "VALUES ((SELECT id FROM library WHERE hash = ?), ?) "
                     "ON CONFLICT (id) DO UPDATE SET sgf = ?2",
                     "kt", &game->id, listing.sgf);
}

/* A tree is not written where memory is short, and must then not be taken for none. */
static gboolean is_whole(const Listing *listing)
{
    return listing->annotated || !listing->has_notes;
}

gint64 listing_insert(Store *store, const Listing *listing, const Hash *id)
{
    LibraryGame game = {*id, NULL, keys_unix_date(listing->keys.day), COLOUR_NONE};
    if (!is_whole(listing) || !write_row(store, listing, &game))
        return 0;
    gint64 row = query_inserted_row(store);
    return query_run(store, "INSERT INTO library_texts (id, sgf, annotated) VALUES (?, ?, ?)",
                     "ltt", row, listing->sgf, listing->annotated)
               ? row
               : 0;
}

gboolean listing_set_keys(Store *store, gint64 row, const GameKeys *keys)
{
    return query_run(store,
                     "UPDATE library SET line = ?2, black = ?3, white = ?4, event = ?5, "
                     "round = ?6, day = ?7, winner = ?8, "
                     "date = CASE WHEN ?7 AND opponent IS NULL THEN ?9 ELSE date END WHERE id = ?1",
                     "llttttiil", row, keys->line, keys->names[COLOUR_BLACK],
                     keys->names[COLOUR_WHITE], keys->event, keys->round, keys->day, keys->winner,
                     MIN(keys_unix_date(keys->day), time_unix()));
}

gboolean listing_set_record(Store *store, gint64 row, const Listing *listing)
{
    return !listing->sgf || (listing_set_keys(store, row, &listing->keys) &&
                             query_run(store, "UPDATE library_texts SET sgf = ? WHERE id = ?", "tl",
                                       listing->sgf, row));
}

gboolean listing_set_notes(Store *store, gint64 row, const Listing *listing)
{
    return is_whole(listing) &&
           query_run(store, "UPDATE library_texts SET annotated = ? WHERE id = ?", "tl",
                     listing->annotated, row);
}

SavedGame *listing_read_sgf(const char *sgf)
{
    g_autoptr(GameFile) file = gamefile_read(sgf, strlen(sgf), NULL, NULL);
    return file && file->games->len ? saved_game_copy(file->games->pdata[0]) : NULL;
}

LibraryGame *store_library_summary(Store *store, gint64 row)
{
    g_auto(Query) query =
        query_start(store,
                    "SELECT sgf, hash, date, own, library.opponent, rival IS NOT NULL, "
                    "result IS NULL AND final = 0, typeof(annotated) = 'text' "
                    "FROM library JOIN library_texts USING (id) "
                    "LEFT JOIN games ON match = hash LEFT JOIN rivals ON key = library.opponent "
                    "WHERE library.id = ?",
                    "l", row);
    SavedGame *saved = query_next(&query) ? listing_read_sgf(query_text(&query, 0)) : NULL;
    if (!saved)
        return NULL;
    LibraryGame *game = g_new(LibraryGame, 1);
    game->saved = saved;
    query_key(&query, 1, &game->id);
    game->date = query_number(&query, 2);
    game->own = (Colour)MIN((guint64)query_number(&query, 3), COLOUR_NONE);
    query_key(&query, 4, &game->opponent);
    game->local = query_number(&query, 5) != 0;
    game->unfinished = query_number(&query, 6) != 0;
    game->annotated = query_number(&query, 7) != 0;
    return game;
}

/* A played game may have gone on since its notes were written, so they are laid over it. */
LibraryGame *store_library_game(Store *store, gint64 row)
{
    g_autoptr(LibraryGame) game = store_library_summary(store, row);
    if (!game || !game->annotated)
        return g_steal_pointer(&game);
    g_auto(Query) query =
        query_start(store, "SELECT annotated FROM library_texts WHERE id = ?", "l", row);
    g_autoptr(SavedGame) noted =
        query_next(&query) ? listing_read_sgf(query_text(&query, 0)) : NULL;
    if (!noted)
        return NULL;
    g_autoptr(SavedGame) record = game->saved;
    game->saved = game->own == COLOUR_NONE ? saved_game_with_facts(noted, &record->facts)
                                           : merge_games(record, noted, &(Merge){.settled = TRUE});
    return g_steal_pointer(&game);
}
