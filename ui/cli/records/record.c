#include "src/common/error.h"
#include "src/view/library/player-record.h"
#include "ui/cli/records/selection.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void print_record(const PlayerRecord *record, gboolean json)
{
    if (json) {
        g_autoptr(json_t) line = player_record_json(record);
        print_json_line(line);
        return;
    }
    printf("%s: %s\n", record->exact_caption, record->total.counts);
    for (guint i = 0; i < record->game_count; i++)
        printf("  %s: %s\n", record->games[i].title, record->games[i].counts);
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
    g_autoptr(OfflineLibrary) library = offline_library_open(profile, LIBRARY_READ, error);
    if (!library)
        return FALSE;

    const char *name = invocation->words[1];
    g_autoptr(Pool) pool = pool_new(NULL, AUDIENCE_OWNER);
    const GPtrArray *records = player_records_named(pool, library->store, name);
    for (guint i = 0; i < records->len; i++)
        print_record(records->pdata[i], json);
    return offline_library_check(library, error) &&
           (records->len > 0 ||
            fail(error, _("Nobody in the library has the whole name “%s”."), name));
}
