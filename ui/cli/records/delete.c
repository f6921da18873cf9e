/* `delete`, and `restore`, which undoes it. */
#include "src/app/records/offline-changes.h"
#include "src/common/error.h"
#include "ui/cli/records/selection.h"

#include <glib/gi18n.h>
#include <stdio.h>

static gboolean parse(Selection *selection, Invocation *invocation, gboolean *json, GError **error)
{
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, json, N_("Print JSON"), NULL},
        {NULL},
    };
    return selection_parse(selection, invocation, entries, error);
}

static void print_count(const char *member, guint count)
{
    g_autoptr(json_t) line = json_pack("{sI}", member, (json_int_t)count);
    print_json_line(line);
}

gboolean run_delete(Invocation *invocation, GError **error)
{
    g_auto(Selection) selection = {0};
    gboolean json = FALSE;
    if (!parse(&selection, invocation, &json, error))
        return FALSE;
    if (selection_is_blank(&selection))
        return fail_as(error, PARLOUR_ERROR_USAGE,
                       _("Say which games, by id or with --player, --game or --result."));

    g_autoptr(OfflineLibrary) library =
        offline_library_open(selection.profile, LIBRARY_CHANGE, error);
    g_autoptr(GArray) rows = library ? selection_rows(&selection, library, error) : NULL;
    if (!rows || !offline_delete(library, rows, error))
        return FALSE;
    if (json)
        print_count("deleted", rows->len);
    else
        printf(ngettext("%u game was deleted. “parlour-cli restore” undoes this.\n",
                        "%u games were deleted. “parlour-cli restore” undoes this.\n", rows->len),
               rows->len);
    return TRUE;
}

static GArray *rows_to_restore(const Selection *selection, const OfflineLibrary *library,
                               GError **error)
{
    return selection_is_blank(selection) ? offline_last_deleted(library, error)
                                         : selection_rows(selection, library, error);
}

gboolean run_restore(Invocation *invocation, GError **error)
{
    g_auto(Selection) selection = {.filter.deleted = TRUE};
    gboolean json = FALSE;
    if (!parse(&selection, invocation, &json, error))
        return FALSE;

    g_autoptr(OfflineLibrary) library =
        offline_library_open(selection.profile, LIBRARY_CHANGE, error);
    g_autoptr(GArray) rows = library ? rows_to_restore(&selection, library, error) : NULL;
    if (!rows || !offline_restore(library, rows, error))
        return FALSE;
    if (json)
        print_count("restored", rows->len);
    else
        printf(ngettext("%u game was restored.\n", "%u games were restored.\n", rows->len),
               rows->len);
    return TRUE;
}
