#include "src/app/roster/player.h"
#include "src/common/error.h"
#include "src/common/text.h"
#include "ui/cli/records/selection.h"

#include <glib/gi18n.h>
#include <stdio.h>

static json_t *tally_json(Tally tally)
{
    return json_pack("{si si si}", "wins", tally.wins, "losses", tally.losses, "draws",
                     tally.draws);
}

static void print_json(const Results *results, const char *name, const Key *key)
{
    Hex id = key ? key_hex(key) : (Hex){0};
    json_t *games = json_object();
    for (gsize i = 0; game_at(i); i++)
        if (tally_games(results->by_game[i]))
            json_object_set_new(games, game_at(i)->name, tally_json(results->by_game[i]));
    g_autoptr(json_t) line = json_pack("{ss ss?}", "name", name, "id", key ? id.text : NULL);
    g_autoptr(json_t) total = tally_json(results->total);
    json_object_update(line, total);
    json_object_set_new(line, "games", games);
    print_json_line(line);
}

static void print_tally(const char *indent, const char *title, Tally tally)
{
    g_autofree char *counts = tally_spell_out(tally);
    printf("%s%s: %s\n", indent, title, counts);
}

static void print_text(const Results *results, const char *name, const Key *key)
{
    g_autofree char *label = key ? g_strdup_printf("%s#%.4s", name, key_hex(key).text) : NULL;
    g_autofree char *title = key ? g_strdup_printf(_("Your record against %s"), label)
                                 : g_strdup_printf(_("The record of %s"), name);
    print_tally("", title, results->total);
    for (gsize i = 0; game_at(i); i++)
        if (tally_games(results->by_game[i]))
            print_tally("  ", _(game_at(i)->title), results->by_game[i]);
}

/* `key` is NULL for somebody who is only a name in the games. */
static void print_record(Store *store, const char *name, const Key *key, gboolean json)
{
    LibraryFilter filter = {.opponent = key, .name = key ? NULL : name};
    g_autofree Results *results = store_results(store, &filter);
    g_autofree char *clean = text_clean(name);
    (json ? print_json : print_text)(results, clean, key);
}

/* Returns how many opponents have that name, and an id that starts with `prefix`. */
static guint print_opponents(Store *store, const char *name, const char *prefix, gboolean json)
{
    g_autoptr(GArray) rows = store_opponents_named(store, name);
    guint count = 0;
    for (guint i = 0; i < rows->len; i++) {
        g_autoptr(LibraryGame) game = store_library_game(store, g_array_index(rows, gint64, i));
        if (!game || g_ascii_strncasecmp(key_hex(&game->opponent).text, prefix, strlen(prefix)))
            continue;
        print_record(store, game->saved->facts.names[colour_other(game->own)], &game->opponent,
                     json);
        count++;
    }
    return count;
}

static gboolean print_records(Store *store, const char *typed, gboolean json)
{
    const char *mark = strrchr(typed, '#');
    g_autofree char *bare = mark ? g_strndup(typed, (gsize)(mark - typed)) : NULL;
    if (print_opponents(store, typed, "", json) ||
        (bare && print_opponents(store, bare, mark + 1, json)))
        return TRUE;
    g_autoptr(GArray) rows = store_search(store, &(LibraryFilter){.name = typed});
    if (rows->len)
        print_record(store, typed, NULL, json);
    return rows->len > 0;
}

gboolean run_record(Invocation *invocation, GError **error)
{
    g_autofree char *profile = NULL;
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        selection_profile_option(&profile),
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON"), NULL},
        {NULL},
    };
    if (!subcommand_parse(invocation, entries, 1, error))
        return FALSE;
    g_autoptr(OpenLibrary) library = library_open(profile, LIBRARY_READ, error);
    if (!library)
        return FALSE;

    const char *name = invocation->words[1];
    gboolean found = print_records(library->store, name, json);
    return library_check(library, error) &&
           (found || fail(error, _("Nobody in the library has the whole name “%s”."), name));
}
