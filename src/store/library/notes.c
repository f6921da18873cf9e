#include "src/store/library/notes.h"

#include "src/store/library/keys.h"
#include "src/store/library/listing.h"
#include "src/store/library/merge.h"
#include "src/store/library/twins.h"
#include "src/store/sql/query.h"

static Twin find_copy(Store *store, const SavedGame *game, Hash *id)
{
    g_auto(GameKeys) keys = keys_of(game);
    *id = keys_id(&keys);
    return twin_find(store, &keys, id);
}

GameNotes store_open_notes(Store *store, const SavedGame *game, gint64 row)
{
    GameNotes notes = {.revision = -1};
    gint64 revision = store_revision(store);
    Twin twin = find_copy(store, game, &notes.id);
    gint64 found = row ? row : twin.deleted ? 0 : twin.row;
    g_autoptr(LibraryGame) kept = found ? store_library_game(store, found) : NULL;
    if (!kept) {
        notes.game = saved_game_copy(game);
        return notes;
    }
    gboolean played = kept->own != COLOUR_NONE;
    return (GameNotes){row ? saved_game_copy(kept->saved)
                           : merge_games(kept->saved, game, &(Merge){.settled = played}),
                       kept->id, found, played, revision};
}

void game_notes_clear(GameNotes *notes)
{
    g_clear_pointer(&notes->game, saved_game_free);
}

typedef struct {
    Twin twin;
    Hash id;
    SavedGame *seen; /* what the user goes on from */
    Listing listing;
    gboolean holds_more; /* than the user has seen */
    gboolean unreadable; /* the library's copy, which must then not be written over */
} Saving;

static void saving_clear(Saving *saving)
{
    g_clear_pointer(&saving->seen, saved_game_free);
    listing_clear(&saving->listing);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Saving, saving_clear)

static SavedGame *lay_over_record(Store *store, gint64 row, const SavedGame *game)
{
    g_autoptr(LibraryGame) record = store_library_summary(store, row);
    return record ? merge_games(record->saved, game, &(Merge){.settled = TRUE})
                  : saved_game_copy(game);
}

static gboolean says_more(const SavedGame *game, Store *store, gint64 row)
{
    Merge merge = {.settled = TRUE};
    g_autoptr(LibraryGame) record = game->tree ? NULL : store_library_summary(store, row);
    g_autoptr(SavedGame) merged = record ? merge_games(record->saved, game, &merge) : NULL;
    return !merged || merge.gained;
}

static Saving prepare(Store *store, const GameNotes *notes, const SavedGame *edited)
{
    Saving saving = {twin_with_id(store, &notes->id), notes->id};
    if (!saving.twin.row)
        saving.twin = find_copy(store, notes->game, &saving.id);
    Twin twin = saving.twin;
    saving.seen = twin.played ? lay_over_record(store, twin.row, edited) : saved_game_copy(edited);

    gboolean stale = twin.row && store_revision(store) != notes->revision;
    g_autoptr(LibraryGame) kept = stale ? store_library_game(store, twin.row) : NULL;
    Merge merge = {notes->game, twin.played};
    g_autoptr(SavedGame) all =
        kept ? merge_games(saving.seen, kept->saved, &merge) : saved_game_copy(saving.seen);
    saving.id = kept ? kept->id : saving.id;
    saving.holds_more = merge.gained;
    saving.unreadable = stale && !kept;
    if (!twin.played)
        saving.listing = listing_new(all);
    else if (says_more(all, store, twin.row))
        saving.listing = listing_new_notes(all);
    return saving;
}

static gint64 write_notes(Store *store, const Saving *saving)
{
    gint64 row = saving->twin.row;
    if (!row)
        return listing_insert(store, &saving->listing, &saving->id);
    gboolean written =
        !saving->unreadable && listing_set_record(store, row, &saving->listing) &&
        listing_set_notes(store, row, &saving->listing) &&
        query_run(store, "UPDATE library SET deleted = 0 WHERE id = ? AND deleted", "l", row) &&
        query_run(store, "UPDATE import_changes SET edited = 1 WHERE game = ? AND NOT edited", "l",
                  row);
    return written ? row : 0;
}

gboolean store_save_notes(Store *store, GameNotes *notes, const SavedGame *edited)
{
    gint64 revision = store_revision(store);
    g_auto(Saving) saving = prepare(store, notes, edited);
    if (!query_begin(store))
        return FALSE;
    if (store_revision(store) != revision) {
        saving_clear(&saving);
        saving = prepare(store, notes, edited);
    }
    gint64 row = write_notes(store, &saving);
    if (!query_commit(store, row != 0))
        return FALSE;
    saved_game_free(notes->game);
    *notes = (GameNotes){g_steal_pointer(&saving.seen), saving.id, row, saving.twin.played,
                         saving.holds_more ? -1 : store_revision(store)};
    return TRUE;
}
