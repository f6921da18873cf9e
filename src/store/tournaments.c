#include "src/store/tournaments.h"

#include "src/common/text.h"
#include "src/store/sql/query.h"

static gboolean write_results(Store *store, const Tournament *tournament, guint first)
{
    for (guint i = 0; i < tournament->games->len; i++) {
        const PairedGame *paired = tournament_game(tournament, i);
        if (paired->final && paired->rated && paired->recorded_at >= first &&
            !query_run(store,
                       "INSERT OR IGNORE INTO tournament_results (match, game, date, black, white, "
                       "winner) VALUES (?, ?, ?, ?, ?, ?)",
                       "ktlkki", &paired->match, paired->game->game->name, paired->date,
                       &tournament_entrant(tournament, paired->pair.players[COLOUR_BLACK])->key,
                       &tournament_entrant(tournament, paired->pair.players[COLOUR_WHITE])->key,
                       paired->played))
            return FALSE;
    }
    return TRUE;
}

gboolean store_save_tournament(Store *store, const Tournament *tournament, TournamentNotes notes,
                               const GPtrArray *entries, guint first)
{
    gboolean written =
        query_begin(store) &&
        query_run(
            store,
            "INSERT INTO tournaments (id, title, finished, wanted, updated, boot, changed, run) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET "
            "finished = ?3, wanted = ?4, updated = ?5, boot = ?6, changed = ?7, run = ?8",
            "ktiillll", &tournament->id, tournament->options.title,
            tournament->state == TOURNAMENT_FINISHED, notes.wanted, time_unix(), notes.changed.boot,
            notes.changed.time, notes.run) &&
        query_run(store, "DELETE FROM tournament_entries WHERE tournament = ? AND position >= ?",
                  "ki", &tournament->id, (int)first);
    for (guint i = first; written && i < entries->len; i++)
        written = query_run(
            store, "INSERT INTO tournament_entries (tournament, position, bytes) VALUES (?, ?, ?)",
            "kib", &tournament->id, (int)i, entries->pdata[i]);
    written = query_commit(store, written && write_results(store, tournament, first));
    return query_note_saved(store, &tournament->id, written);
}

GPtrArray *store_tournament_entries(Store *store, const Hash *id)
{
    GPtrArray *entries = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_auto(Query) query = query_start(
        store, "SELECT bytes FROM tournament_entries WHERE tournament = ? ORDER BY position", "k",
        id);
    while (query_next(&query))
        g_ptr_array_add(entries, query_bytes(&query, 0));
    return entries;
}

static void stored_tournament_free(gpointer data)
{
    g_free(((StoredTournament *)data)->title);
    g_free(data);
}

GPtrArray *store_tournaments(Store *store)
{
    GPtrArray *all = g_ptr_array_new_with_free_func(stored_tournament_free);
    g_auto(Query) query = query_start(
        store,
        "SELECT id, title, updated, finished, wanted, boot, changed, run FROM tournaments "
        "ORDER BY rowid DESC",
        "");
    while (query_next(&query)) {
        StoredTournament *one = g_new(StoredTournament, 1);
        query_key(&query, 0, &one->id);
        one->title = text_force_name(query_text(&query, 1));
        one->date = CLAMP(query_number(&query, 2), 0, (gint64)YEAR_10000 - 1);
        one->finished = query_number(&query, 3) != 0;
        one->notes = (TournamentNotes){
            (int)query_number(&query, 4),
            {query_number(&query, 5),
             CLAMP(query_number(&query, 6), G_MININT64 / 2, G_MAXINT64 / 2)},
            CLAMP(query_number(&query, 7), 0, G_MAXUINT32),
        };
        g_ptr_array_add(all, one);
    }
    return all;
}

gboolean store_find_paired(Store *store, const Key *opponent, const char *pairing, Hash *match)
{
    g_auto(Query) query = query_start(store,
                                      "SELECT match FROM games WHERE opponent = ?1 AND "
                                      "substr(header, -length(?2)) = CAST(?2 AS BLOB) ORDER BY id",
                                      "kt", opponent, pairing);
    gboolean found = query_next(&query);
    if (found)
        query_key(&query, 0, match);
    return found;
}

gboolean store_close_game(Store *store, const Hash *match)
{
    return query_run(store, "UPDATE games SET final = 1 WHERE match = ? AND final = 0", "k",
                     match) &&
           query_changed_any(store);
}
