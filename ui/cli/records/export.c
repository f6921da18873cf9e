#include "src/common/error.h"
#include "src/session/record.h"
#include "ui/cli/records/library.h"
#include "ui/cli/records/matches.h"
#include "ui/cli/subcommand.h"

#include <glib/gi18n.h>
#include <stdio.h>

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

gboolean run_export(Invocation *invocation, GError **error)
{
    g_autofree char *profile = NULL;
    const GOptionEntry entries[] = {
        {"profile", 0, 0, G_OPTION_ARG_STRING, &profile, N_("Look in this profile only"),
         N_("NAME")},
        {NULL},
    };
    if (!subcommand_parse(invocation, entries, 1, error))
        return FALSE;

    const char *id = invocation->words[1];
    Found found = {0};
    g_autoptr(GError) problem = NULL;
    matches_read(profile, id, on_game, &found, &problem);
    g_autofree char *record = found.record;
    if (found.count == 1) {
        puts(record);
        return TRUE;
    }
    if (found.count > 1)
        return refuse_ambiguous_id(id, error);
    if (problem) {
        g_propagate_error(error, g_steal_pointer(&problem));
        return FALSE;
    }
    return fail(error, _("No stored game has the id “%s”. “parlour-cli history” lists them."), id);
}
