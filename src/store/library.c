/* Writes and reads the library's games. Each is kept as SGF, which holds every game. */
#include "engine/formats/gamefile.h"
#include "src/common/time.h"
#include "src/store/library-private.h"

#include <string.h>

void library_game_free(LibraryGame *game)
{
    saved_game_free(game->saved);
    g_free(game);
}

/* A date in the future would hold the top of the list for ever. */
static gboolean write_game(Store *store, const LibraryGame *game, const Hash *likeness)
{
    const GameFacts *facts = &game->saved->facts;
    g_autofree char *black = library_fold(facts->names[COLOUR_BLACK]);
    g_autofree char *white = library_fold(facts->names[COLOUR_WHITE]);
    g_autofree char *sgf = writer_write(writer_find("sgf"), game->saved, NULL);
    return query_run(store,
                     "INSERT INTO library (hash, likeness, deleted, date, game, black, white, "
                     "winner, own, opponent) VALUES (?, ?, 0, ?, ?, ?, ?, ?, ?, ?) "
                     "ON CONFLICT (hash) DO UPDATE SET likeness = ?2, black = ?5, white = ?6, "
                     "winner = ?7, own = ?8",
                     "kkltttiik", &game->id, likeness, MIN(game->date, time_unix()),
                     game->saved->game->name, black, white, facts->winner, game->own,
                     game->own == COLOUR_NONE ? NULL : &game->opponent) &&
           query_run(store,
                     "INSERT OR REPLACE INTO library_texts (id, sgf) "
                     "VALUES ((SELECT id FROM library WHERE hash = ?), ?)",
                     "kt", &game->id, sgf);
}

gboolean library_write_played(Store *store, const LibraryGame *game)
{
    Hash likeness = library_likeness(game->saved);
    return write_game(store, game, &likeness);
}

/* The row of a game like this one, or 0. One that is not deleted comes first. */
static gint64 find_twin(Store *store, const Hash *likeness, gboolean *deleted)
{
    g_auto(Query) query = query_start(store,
                                      "SELECT id, deleted FROM library WHERE hash = ?1 UNION ALL "
                                      "SELECT id, deleted FROM library WHERE likeness = ?1",
                                      "k", likeness);
    gint64 row = 0;
    while (*deleted && query_next(&query)) {
        row = query_number(&query, 0);
        *deleted = query_number(&query, 1) != 0;
    }
    return row;
}

static gboolean import_game(Store *store, SavedGame *saved, guint *added)
{
    LibraryGame game = {library_likeness(saved), saved, library_read_date(saved->facts.date),
                        COLOUR_NONE};
    gboolean missing = TRUE;
    gint64 twin = find_twin(store, &game.id, &missing);
    if (!missing)
        return TRUE;
    ++*added;
    return twin ? query_run(store, "UPDATE library SET deleted = 0 WHERE id = ?", "l", twin)
                : write_game(store, &game, NULL);
}

gboolean store_import(Store *store, SavedGame *const *games, guint count, guint *added)
{
    guint fresh = 0;
    gboolean written = query_begin(store);
    for (guint i = 0; written && i < count; i++)
        written = import_game(store, games[i], &fresh);
    if (!query_commit(store, written))
        return FALSE;
    *added += fresh;
    return TRUE;
}

static SavedGame *read_sgf(const char *sgf)
{
    g_autoptr(GameFile) file = gamefile_read(sgf, strlen(sgf), NULL, NULL);
    return file && file->games->len ? saved_game_copy(file->games->pdata[0]) : NULL;
}

LibraryGame *store_library_game(Store *store, gint64 row)
{
    g_auto(Query) query =
        query_start(store,
                    "SELECT sgf, hash, date, own, library.opponent, rival IS NOT NULL, "
                    "result IS NULL AND final = 0 FROM library JOIN library_texts USING (id) "
                    "LEFT JOIN games ON match = hash LEFT JOIN rivals ON key = library.opponent "
                    "WHERE library.id = ?",
                    "l", row);
    SavedGame *saved = query_next(&query) ? read_sgf(query_text(&query, 0)) : NULL;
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
    return game;
}

gint64 store_revision(Store *store)
{
    g_auto(Query) query = query_start(store, "PRAGMA data_version", "");
    return store->commits + (query_next(&query) ? query_number(&query, 0) : 0);
}
