/* `delete`, and `restore`, which undoes it. */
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

static gboolean check_found(const GArray *rows, GError **error)
{
    return rows && (rows->len > 0 || fail(error, _("No game matches the search.")));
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
    if (!check_found(rows, error))
        return FALSE;
    if (!store_delete(library->store, rows))
        return offline_library_check(library, error);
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
    if (!selection_is_blank(selection))
        return selection_rows(selection, library, error);
    g_autoptr(GArray) rows = store_deleted_rows(library->store, 0);
    if (!offline_library_check(library, error))
        return NULL;
    return rows->len ? g_steal_pointer(&rows)
                     : fail_null(error, _("There is no deletion to undo."));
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
    if (!check_found(rows, error))
        return FALSE;
    if (!store_restore(library->store, rows))
        return offline_library_check(library, error);
    if (json)
        print_count("restored", rows->len);
    else
        printf(ngettext("%u game was restored.\n", "%u games were restored.\n", rows->len),
               rows->len);
    return TRUE;
}
