#include "src/app/records/offline-tournaments.h"

#include "src/common/error.h"
#include "src/common/text.h"
#include "src/profile/profile.h"

#include <glib/gi18n.h>

typedef struct {
    const char *wanted; /* NULL to list them all */
    Ledger *found;
    GError *damage;

    GHashTable *listed; /* their ids, as text */
    StoredVisitor visit;
    gpointer data;
} Search;

static Ledger *load(Store *store, const Hash *id, GError **error)
{
    g_autoptr(GPtrArray) entries = store_tournament_entries(store, id);
    g_autoptr(Ledger) ledger = ledger_new(id);
    g_autoptr(GError) damage = NULL;
    for (guint i = 0; i < entries->len; i++)
        if (!ledger_receive(ledger, entries->pdata[i], &damage))
            return fail_null(error, _("A stored tournament is damaged. %s"), damage->message);
    return entries->len ? g_steal_pointer(&ledger) : NULL;
}

static void list(Search *search, const StoredTournament *one)
{
    if (g_hash_table_add(search->listed, g_strdup(hash_hex(&one->id).text)))
        search->visit(one, search->data);
}

/* Of namesakes the newest, and of two copies of one the longer. */
static gboolean is_better(const Ledger *ledger, const Ledger *other)
{
    if (!other || !hash_equal(&ledger->tournament.id, &other->tournament.id))
        return !other || ledger->tournament.created > other->tournament.created;
    return ledger->entries->len > other->entries->len;
}

static void consider(Search *search, Store *store, const StoredTournament *one)
{
    g_autofree char *typed = text_skeleton(search->wanted), *title = text_skeleton(one->title);
    if (!g_str_equal(typed, title) && !g_str_has_prefix(hash_hex(&one->id).text, search->wanted))
        return;
    g_autoptr(Ledger) ledger = load(store, &one->id, search->damage ? NULL : &search->damage);
    if (ledger && is_better(ledger, search->found)) {
        g_clear_pointer(&search->found, ledger_free);
        search->found = g_steal_pointer(&ledger);
    }
}

static void search_profiles(Search *search, const char *profile)
{
    g_autoptr(GPtrArray) paths = profile_databases(profile);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(Store) store =
            store_open_read_only(paths->pdata[i], search->damage ? NULL : &search->damage);
        g_autoptr(GPtrArray) all = store ? store_tournaments(store) : g_ptr_array_new();
        for (guint k = 0; k < all->len; k++) {
            if (search->wanted)
                consider(search, store, all->pdata[k]);
            else
                list(search, all->pdata[k]);
        }
    }
}

gboolean offline_tournaments_list(const char *profile, StoredVisitor visit, gpointer data,
                                  GError **error)
{
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Search search = {.listed = listed, .visit = visit, .data = data};
    search_profiles(&search, profile);
    g_autoptr(GError) damage = search.damage;
    return !damage || fail(error, "%s", damage->message);
}

Ledger *offline_tournaments_find(const char *profile, const char *wanted, GError **error)
{
    Search search = {wanted};
    search_profiles(&search, profile);
    g_autoptr(GError) damage = search.damage;
    if (search.found)
        return search.found;
    return damage ? fail_null(error, "%s", damage->message)
                  : fail_null(error, _("There is no tournament called “%s”."), wanted);
}
