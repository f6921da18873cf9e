#include "src/app/library/import-words.h"
#include "src/app/records/offline-changes.h"
#include "ui/cli/records/selection.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void print_outcome(const ImportUndo *undo, gboolean json)
{
    if (json) {
        g_autoptr(json_t) line =
            json_pack("{sI sI sI}", "removed", (json_int_t)undo->removed, "reverted",
                      (json_int_t)undo->reverted, "kept", (json_int_t)undo->kept);
        print_json_line(line);
    } else {
        g_autofree char *outcome = import_describe_undo(undo);
        puts(outcome);
    }
}

gboolean run_undo_import(Invocation *invocation, GError **error)
{
    g_autofree char *profile = NULL;
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        selection_profile_option(&profile),
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON"), NULL},
        {NULL},
    };
    if (!subcommand_parse(invocation, entries, 0, error))
        return FALSE;
    g_autoptr(OfflineLibrary) library = offline_library_open(profile, LIBRARY_CHANGE, error);
    g_autoptr(ImportUndo) undo = library ? offline_undo_import(library, error) : NULL;
    if (undo)
        print_outcome(undo, json);
    return undo != NULL;
}
