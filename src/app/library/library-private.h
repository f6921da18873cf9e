#pragma once

#include "src/app/library/library.h"
#include "src/common/time.h"

struct Library {
    Events *events;
    Store *store;
    Games *games;
    Imports *imports;
    Opener *opener;
    GArray *undoable; /* the deletions, the latest last */

    guint lister;    /* brings in the games of an older profile */
    gboolean busy;   /* with an import */
    gint64 revision; /* as it is told during either */
    Milliseconds revised;
};
