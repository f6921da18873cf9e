/* What the library's tests share. */
#pragma once

#include "engine/formats/gamefile.h"
#include "src/store/library/import.h"

static inline ImportTally import_games(Store *store, SavedGame *const *games, guint count)
{
    g_autoptr(Importer) importer = importer_new(store, "test");
    for (guint i = 0; i < count; i++)
        importer_add(importer, games[i]);
    while (importer_has_waiting(importer))
        g_assert_true(importer_write(importer));
    return *importer_tally(importer);
}

static inline ImportTally import_text(Store *store, const char *text)
{
    g_autoptr(GameFile) file = gamefile_read(text, strlen(text), NULL, NULL);
    g_assert_cmpuint(file->left_out, ==, 0);
    return import_games(store, (SavedGame **)file->games->pdata, file->games->len);
}
