#include "src/app/library/signed-record.h"

#include "src/common/error.h"
#include "src/session/archive.h"
#include "src/session/record.h"

#include <glib/gi18n.h>

char *signed_record_of_row(Settings *settings, gint64 row, GError **error)
{
    Store *store = settings_store(settings);
    g_autoptr(LibraryGame) listed = store_library_summary(store, row);
    g_autoptr(StoredGame) stored = listed ? store_find_game(store, &listed->id) : NULL;
    if (!stored)
        return fail_null(error, _("There is no game to copy or save."));
    g_autoptr(GError) damage = NULL;
    g_autoptr(Match) match = archive_load(store, stored, &damage);
    if (!damage)
        return record_write(match);
    g_propagate_error(error, g_steal_pointer(&damage));
    return NULL;
}
