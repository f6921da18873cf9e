#include "src/common/error.h"
#include "src/common/text.h"
#include "src/profile/options.h"
#include "src/profile/profile.h"
#include "src/store/tournaments.h"
#include "src/tournament/ledger.h"
#include "src/tournament/report.h"
#include "ui/cli/subcommand.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
    const char *wanted; /* a title, or the start of an id; NULL to list them all */
    GHashTable *listed; /* their ids, as text */
    Ledger *found;
    GError *damage;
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
    g_autoptr(GDateTime) day = g_date_time_new_from_unix_local(one->date);
    g_autofree char *date = day ? g_date_time_format(day, "%F") : NULL;
    if (g_hash_table_add(search->listed, g_strdup(hash_hex(&one->id).text)))
        printf("%.8s  %s  %s\n", hash_hex(&one->id).text, date ? date : "", one->title);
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

static gboolean print(const Tournament *tournament, const Report *report, GError **error)
{
    g_autofree char *text =
        report ? report->write(tournament, error) : report_standings_text(tournament);
    if (text)
        printf("%s%s", text, report ? "" : "\n");
    return text != NULL;
}

gboolean run_tournament(Invocation *invocation, GError **error)
{
    g_autofree char *profile = NULL, *format = NULL;
    g_auto(GStrv) names = NULL;
    const GOptionEntry entries[] = {
        {"to", 0, 0, G_OPTION_ARG_STRING, &format,
         N_("csv or html for the standings; sgf or pgn for the games"), "csv|html|sgf|pgn"},
        {"profile", 0, 0, G_OPTION_ARG_STRING, &profile, N_("Look in this profile only"),
         N_("NAME")},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_STRING_ARRAY, &names},
        {NULL},
    };
    if (!subcommand_parse(invocation, entries, 0, error) ||
        !app_options_check_profile(profile, error))
        return FALSE;
    if (format && (!names || !report_find(format)))
        return fail_as(error, PARLOUR_ERROR_USAGE,
                       _("Name a tournament, and give --to csv, html, sgf or pgn."));

    g_autofree char *words = names ? g_strjoinv(" ", names) : NULL;
    g_autofree char *wanted = words ? text_force_name(words) : NULL;
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Search search = {wanted, listed};
    search_profiles(&search, profile);
    g_autoptr(Ledger) found = search.found;
    g_autoptr(GError) damage = search.damage;
    if (found)
        return print(&found->tournament, format ? report_find(format) : NULL, error);
    if (damage)
        return fail(error, "%s", damage->message);
    return !wanted || fail(error, _("There is no tournament called “%s”."), wanted);
}
