#include "src/store/library/import.h"

#include "src/common/time.h"
#include "src/store/library/keys.h"
#include "src/store/library/listing.h"
#include "src/store/library/merge.h"
#include "src/store/library/twins.h"
#include "src/store/sql/query.h"

#include <string.h>

/* Merging a tree as large as LARGE_TREE_BYTES takes a good part of LOCK_MILLISECONDS. */
enum { GAMES_PER_WRITE = 1000, BYTES_PER_WRITE = 1 << 20, LARGE_TREE_BYTES = 1 << 16 };

typedef struct {
    SavedGame *game;
    Listing listing;
    Hash id;
    gsize tree_bytes;
} Incoming;

struct Importer {
    Store *store;
    char *title;
    GPtrArray *waiting; /* of Incoming */
    gsize waiting_bytes;
    gboolean indexed;
    ImportTally tally;
};

static void incoming_free(gpointer data)
{
    Incoming *incoming = data;
    saved_game_free(incoming->game);
    listing_clear(&incoming->listing);
    g_free(incoming);
}

Importer *importer_new(Store *store, const char *title)
{
    Importer *importer = g_new(Importer, 1);
    *importer = (Importer){store, g_strdup(title), g_ptr_array_new_with_free_func(incoming_free)};
    return importer;
}

void importer_free(Importer *importer)
{
    g_ptr_array_unref(importer->waiting);
    g_free(importer->title);
    g_free(importer);
}

gboolean importer_add(Importer *importer, const SavedGame *game)
{
    Incoming *incoming = g_new(Incoming, 1);
    *incoming = (Incoming){saved_game_copy(game), listing_new(game)};
    incoming->id = keys_id(&incoming->listing.keys);
    incoming->tree_bytes = incoming->listing.annotated ? strlen(incoming->listing.annotated) : 0;
    g_ptr_array_add(importer->waiting, incoming);
    importer->waiting_bytes += incoming->tree_bytes;
    return importer->waiting->len >= GAMES_PER_WRITE || importer->waiting_bytes >= BYTES_PER_WRITE;
}

gboolean importer_has_waiting(const Importer *importer)
{
    return importer->waiting->len > 0;
}

const ImportTally *importer_tally(const Importer *importer)
{
    return &importer->tally;
}

/* What is to be done with one game. */
typedef struct {
    Twin twin;
    Merge merge;
    Listing listing; /* of the twin, if it gains anything */
    gboolean whole;  /* the listing has the twin's tree too */
} Plan;

static void plan_clear(Plan *plan)
{
    listing_clear(&plan->listing);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plan, plan_clear)

static gboolean holds_same_text(Store *store, gint64 row, const Listing *listing)
{
    g_auto(Query) query = query_start(
        store, "SELECT 1 FROM library_texts WHERE id = ? AND sgf = ? AND (NOT ? OR annotated = ?)",
        "ltit", row, listing->sgf, listing->has_notes, listing->annotated);
    return query_next(&query);
}

/* The twin's tree is read only if the merge could change it. */
static LibraryGame *read_twin(Store *store, Plan *plan, const SavedGame *game)
{
    g_autoptr(LibraryGame) twin = store_library_summary(store, plan->twin.row);
    plan->whole =
        twin && (!twin->annotated || plan->twin.played || game->tree ||
                 game->opening != twin->saved->opening || !merge_same_moves(game, twin->saved));
    return plan->whole && twin->annotated ? store_library_game(store, plan->twin.row)
                                          : g_steal_pointer(&twin);
}

static Plan make_plan(Store *store, const Incoming *incoming)
{
    Plan plan = {twin_find(store, &incoming->listing.keys, &incoming->id)};
    if (!plan.twin.row || holds_same_text(store, plan.twin.row, &incoming->listing))
        return plan;
    g_autoptr(LibraryGame) twin = read_twin(store, &plan, incoming->game);
    plan.merge.settled = plan.twin.played;
    /* One that cannot be read is not written over: memory may only be short. */
    plan.merge.differed = !twin;
    g_autoptr(SavedGame) merged =
        twin ? merge_games(twin->saved, incoming->game, &plan.merge) : NULL;
    if (plan.merge.gained)
        plan.listing = plan.twin.played ? listing_new_notes(merged) : listing_new(merged);
    return plan;
}

static gboolean change_twin(Store *store, gint64 import, const Plan *plan)
{
    gint64 row = plan->twin.row;
    if (!plan->twin.deleted && !plan->merge.gained)
        return TRUE;
    if (!query_run(store,
                   "INSERT OR IGNORE INTO import_changes (game, import, deleted, date, sgf, "
                   "annotated) SELECT id, ?, deleted, date, sgf, annotated "
                   "FROM library JOIN library_texts USING (id) WHERE id = ?",
                   "ll", import, row))
        return FALSE;
    if (plan->twin.deleted &&
        !query_run(store, "UPDATE library SET deleted = 0 WHERE id = ?", "l", row))
        return FALSE;
    return !plan->merge.gained || (listing_set_record(store, row, &plan->listing) &&
                                   (!plan->whole || listing_set_notes(store, row, &plan->listing)));
}

static gboolean carry_out(Store *store, const Incoming *incoming, const Plan *plan,
                          ImportTally *tally)
{
    gboolean known = plan->twin.row && !plan->twin.deleted;
    ++*(known ? &tally->duplicates : &tally->added);
    tally->filled += known && plan->merge.gained;
    tally->differing += plan->merge.differed;
    if (plan->twin.row)
        return change_twin(store, tally->id, plan);
    gint64 row = listing_insert(store, &incoming->listing, &incoming->id);
    return row && query_run(store, "INSERT INTO import_changes (game, import) VALUES (?, ?)", "ll",
                            row, tally->id);
}

/* Another program may have undone the part that was written before. */
static gboolean enrol(const Importer *importer, ImportTally *tally)
{
    Store *store = importer->store;
    if (!query_run(store, "INSERT OR IGNORE INTO imports (id, title) VALUES (nullif(?, 0), ?)",
                   "lt", tally->id, importer->title))
        return FALSE;
    tally->id = tally->id ? tally->id : query_inserted_row(store);
    return TRUE;
}

/* Begins the transaction. The first game may have a large tree, so it is planned before that, and
 * again only if somebody has written meanwhile. */
static gboolean write_first(const Importer *importer, ImportTally *tally)
{
    Store *store = importer->store;
    const Incoming *incoming = importer->waiting->pdata[0];
    gint64 revision = store_revision(store);
    g_auto(Plan) plan = make_plan(store, incoming);
    if (!query_begin(store))
        return FALSE;
    if (store_revision(store) != revision) {
        plan_clear(&plan);
        plan = make_plan(store, incoming);
    }
    return enrol(importer, tally) && carry_out(store, incoming, &plan, tally);
}

gboolean importer_write(Importer *importer)
{
    Store *store = importer->store;
    GPtrArray *waiting = importer->waiting;
    if (waiting->len == 0 || (!importer->indexed && store_index_some(store)))
        return TRUE;
    importer->indexed = store_is_indexed(store);
    if (!importer->indexed)
        return FALSE;

    ImportTally tally = importer->tally;
    gboolean written = write_first(importer, &tally);
    Milliseconds end = time_now() + LOCK_MILLISECONDS;
    guint count = 1;
    for (; written && count < waiting->len && time_now() < end; count++) {
        const Incoming *incoming = waiting->pdata[count];
        if (incoming->tree_bytes >= LARGE_TREE_BYTES)
            break;
        g_auto(Plan) plan = make_plan(store, incoming);
        written = carry_out(store, incoming, &plan, &tally);
    }
    if (!query_commit(store, written))
        return FALSE;
    importer->tally = tally;
    for (guint i = 0; i < count; i++)
        importer->waiting_bytes -= ((Incoming *)waiting->pdata[i])->tree_bytes;
    g_ptr_array_remove_range(waiting, 0, count);
    return TRUE;
}
