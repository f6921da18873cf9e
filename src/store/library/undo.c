/* Takes an import back, from what it wrote down of each game that it added or changed. */
#include "src/common/time.h"
#include "src/store/library/import.h"
#include "src/store/library/listing.h"
#include "src/store/library/merge.h"
#include "src/store/sql/query.h"

#define CHANGE "FROM import_changes WHERE game = ?1 AND import = ?2"

ImportUndo *import_undo_new(Store *store)
{
    g_auto(Query) query =
        query_start(store, "SELECT id, title FROM imports ORDER BY id DESC LIMIT 1", "");
    if (!query_next(&query))
        return NULL;
    ImportUndo *undo = g_new(ImportUndo, 1);
    *undo = (ImportUndo){query_number(&query, 0), g_strdup(query_text(&query, 1))};
    return undo;
}

void import_undo_free(ImportUndo *undo)
{
    g_free(undo->title);
    g_free(undo);
}

typedef struct {
    gint64 row; /* 0 after the last */
    gboolean added, edited, played;
} Change;

static Change next_change(Store *store, const ImportUndo *undo)
{
    g_auto(Query) query =
        query_start(store,
                    "SELECT id, sgf IS NULL, edited, opponent IS NOT NULL FROM import_changes "
                    "CROSS JOIN library ON id = import_changes.game WHERE import = ? AND "
                    "import_changes.game > ? ORDER BY import_changes.game LIMIT 1",
                    "ll", undo->id, undo->row);
    if (!query_next(&query))
        return (Change){0};
    return (Change){query_number(&query, 0), query_number(&query, 1) != 0,
                    query_number(&query, 2) != 0, query_number(&query, 3) != 0};
}

static gboolean remove_game(Store *store, gint64 row)
{
    return query_run(store, "DELETE FROM import_changes WHERE game = ?", "l", row) &&
           query_run(store, "DELETE FROM library_texts WHERE id = ?", "l", row) &&
           query_run(store, "DELETE FROM library WHERE id = ?", "l", row);
}

static SavedGame *read_before(Store *store, const ImportUndo *undo)
{
    g_auto(Query) query = query_start(store, "SELECT sgf " CHANGE, "ll", undo->row, undo->id);
    return query_next(&query) ? listing_read_sgf(query_text(&query, 0)) : NULL;
}

/* The user may have made another line the main one, which has a result of its own. */
static SavedGame *with_old_facts(const SavedGame *game, const SavedGame *before)
{
    GameFacts facts = before->facts;
    if (!merge_same_moves(game, before)) {
        facts.winner = game->facts.winner;
        facts.won_by = game->facts.won_by;
    }
    return saved_game_with_facts(game, &facts);
}

static gboolean revert_record(Store *store, const ImportUndo *undo, gboolean edited)
{
    g_autoptr(SavedGame) before = read_before(store, undo);
    g_autoptr(LibraryGame) now = edited ? store_library_summary(store, undo->row) : NULL;
    if (!before)
        return TRUE;
    g_autoptr(SavedGame) game = now ? with_old_facts(now->saved, before) : saved_game_copy(before);
    g_auto(Listing) listing = listing_new(game);
    return listing_set_record(store, undo->row, &listing) &&
           query_run(store, "UPDATE library SET date = (SELECT date " CHANGE ") WHERE id = ?1",
                     "ll", undo->row, undo->id);
}

static gboolean revert_notes_and_deletion(Store *store, const ImportUndo *undo)
{
    return query_run(store,
                     "UPDATE library_texts SET annotated = (SELECT annotated " CHANGE ") "
                     "WHERE id = ?1",
                     "ll", undo->row, undo->id) &&
           query_run(store,
                     "UPDATE library SET deleted = (SELECT deleted " CHANGE ") "
                     "WHERE id = ?1 AND deleted = 0",
                     "ll", undo->row, undo->id);
}

static gboolean undo_change(Store *store, ImportUndo *undo, Change change)
{
    undo->row = change.row;
    ++*(change.edited ? &undo->kept : change.added ? &undo->removed : &undo->reverted);
    if (change.added && !change.edited)
        return remove_game(store, change.row);
    return (change.added || change.played || revert_record(store, undo, change.edited)) &&
           (change.edited || revert_notes_and_deletion(store, undo)) &&
           query_run(store, "DELETE " CHANGE, "ll", undo->row, undo->id);
}

gboolean import_undo_some(Store *store, ImportUndo *undo)
{
    ImportUndo next = *undo;
    gboolean written = query_begin(store);
    Milliseconds end = time_now() + LOCK_MILLISECONDS;
    while (written && !next.done) {
        Change change = next_change(store, &next);
        next.done = change.row == 0;
        written = next.done ? query_run(store, "DELETE FROM imports WHERE id = ?", "l", next.id)
                            : undo_change(store, &next, change);
        if (time_now() >= end)
            break;
    }
    if (!query_commit(store, written))
        return FALSE;
    *undo = next;
    return TRUE;
}
