#include "src/app/records/game-ids.h"

#include "src/common/error.h"

#include <glib/gi18n.h>

gboolean refuse_unknown_id(const char *prefix, GError **error)
{
    return fail(error, _("No game has the id “%s”. “parlour-cli games” lists them."), prefix);
}

gboolean refuse_ambiguous_id(const char *prefix, GError **error)
{
    return fail(error, _("Several games have an id that starts with “%s”. Give more of it."),
                prefix);
}

static gboolean add_row(GArray *rows, Store *store, const LibraryFilter *filter, GError **error)
{
    g_autoptr(GArray) found = store_search(store, filter);
    if (found->len == 0 || !*filter->id_prefix)
        return refuse_unknown_id(filter->id_prefix, error);
    if (found->len > 1)
        return refuse_ambiguous_id(filter->id_prefix, error);
    gint64 row = g_array_index(found, gint64, 0);
    for (guint i = 0; i < rows->len; i++)
        if (g_array_index(rows, gint64, i) == row)
            return TRUE;
    g_array_append_val(rows, row);
    return TRUE;
}

GArray *game_ids_find(Store *store, const LibraryFilter *filter, char **ids, GError **error)
{
    LibraryFilter one = *filter;
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(gint64));
    for (char **id = ids; *id; id++) {
        one.id_prefix = *id;
        if (!add_row(rows, store, &one, error))
            return NULL;
    }
    return g_steal_pointer(&rows);
}
