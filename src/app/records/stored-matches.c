#include "src/app/records/stored-matches.h"

#include "src/app/records/game-ids.h"
#include "src/common/error.h"
#include "src/common/program.h"
#include "src/common/textfile.h"
#include "src/profile/options.h"
#include "src/profile/profile.h"
#include "src/session/archive.h"
#include "src/session/record.h"

#include <glib/gi18n.h>

typedef struct {
    GPtrArray *stores;
    GHashTable *done; /* ids, as text */
    const char *prefix;
    MatchReader read;
    gpointer data;
    guint problems;
} Reading;

static void complain(Reading *reading, const GError *error)
{
    program_report(error);
    reading->problems++;
}

static void on_trouble(const char *message, gpointer reading)
{
    g_autoptr(GError) error = g_error_new_literal(PARLOUR_ERROR, PARLOUR_ERROR_FAILED, message);
    complain(reading, error);
}

static void read_game(Reading *reading, guint first_store, const Hash *id)
{
    Store *store = NULL;
    g_autoptr(StoredGame) best = NULL;
    for (guint i = first_store; i < reading->stores->len && !(best && best->final); i++) {
        g_autoptr(StoredGame) game = store_find_game(reading->stores->pdata[i], id);
        if (game && (!best || game->final)) {
            g_clear_pointer(&best, stored_game_free);
            best = g_steal_pointer(&game);
            store = reading->stores->pdata[i];
        }
    }

    g_autoptr(GError) damage = NULL;
    g_autoptr(Match) match = best ? archive_load(store, best, &damage) : NULL;
    if (damage)
        complain(reading, damage);
    else if (match)
        reading->read(match, reading->data);
}

static void read_store(Reading *reading, guint index)
{
    g_autoptr(GArray) ids = store_match_ids(reading->stores->pdata[index]);
    for (guint i = 0; i < ids->len; i++) {
        const Hash *id = &g_array_index(ids, Hash, i);
        Hex hex = hash_hex(id);
        if (g_ascii_strncasecmp(hex.text, reading->prefix, strlen(reading->prefix)) == 0 &&
            g_hash_table_add(reading->done, g_strdup(hex.text)))
            read_game(reading, index, id);
    }
}

gboolean stored_matches_read(const char *profile, const char *prefix, MatchReader read,
                             gpointer data, GError **error)
{
    if (!app_options_check_profile(profile, error))
        return FALSE;
    g_autoptr(GPtrArray) paths = profile_databases(profile);
    if (profile && paths->len == 0)
        return fail(error, _("There is no profile called “%s”."), profile);

    g_autoptr(GPtrArray) stores = g_ptr_array_new_with_free_func((GDestroyNotify)store_close);
    g_autoptr(GHashTable) done = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reading reading = {stores, done, prefix, read, data};
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GError) problem = NULL;
        Store *store = store_open_read_only(paths->pdata[i], &problem);
        if (store) {
            store_on_trouble(store, on_trouble, &reading);
            g_ptr_array_add(stores, store);
        } else {
            complain(&reading, problem);
        }
    }
    for (guint i = 0; i < stores->len; i++)
        read_store(&reading, i);
    return reading.problems == 0 || fail(error, _("Some stored games could not be read."));
}

typedef struct {
    char *record; /* of the first */
    guint count;
} Found;

static void on_game(const Match *match, gpointer data)
{
    Found *found = data;
    if (found->count++ == 0)
        found->record = record_write(match);
}

char *stored_match_record(const char *profile, const char *prefix, GError **error)
{
    Found found = {0};
    g_autoptr(GError) problem = NULL;
    stored_matches_read(profile, prefix, on_game, &found, &problem);
    g_autofree char *record = found.record;
    if (found.count == 1)
        return g_steal_pointer(&record);
    if (found.count > 1)
        refuse_ambiguous_id(prefix, error);
    else if (problem)
        g_propagate_error(error, g_steal_pointer(&problem));
    else
        return fail_null(
            error, _("No stored game has the id “%s”. “parlour-cli history” lists them."), prefix);
    return NULL;
}

gboolean record_file_read(const char *path, MatchReader read, gpointer data, GError **error)
{
    g_autofree char *text = textfile_read(path, MAX_RECORD_FILE, error);
    if (!text)
        return FALSE;
    g_autoptr(Match) match = record_read(text, error);
    if (!match) {
        g_prefix_error(error, "%s", _("The record does not hold. "));
        return FALSE;
    }
    read(match, data);
    return TRUE;
}
