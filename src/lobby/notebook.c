#include "src/lobby/notebook.h"

#include "src/common/error.h"
#include "src/lobby/lobby-private.h"
#include "src/store/library-notes.h"

#include <glib/gi18n.h>

struct Notebook {
    Lobby *lobby;
    GameNotes notes;
};

Notebook *notebook_open(Lobby *lobby, const SavedGame *game, gint64 row)
{
    Notebook *notebook = g_new(Notebook, 1);
    *notebook = (Notebook){lobby, store_open_notes(lobby->profile->store, game, row)};
    return notebook;
}

void notebook_free(Notebook *notebook)
{
    game_notes_clear(&notebook->notes);
    g_free(notebook);
}

const SavedGame *notebook_game(const Notebook *notebook)
{
    return notebook->notes.game;
}

gint64 notebook_row(const Notebook *notebook)
{
    return notebook->notes.row;
}

gboolean notebook_is_signed(const Notebook *notebook)
{
    return notebook->notes.played;
}

gboolean notebook_save(Notebook *notebook, const SavedGame *edited, GError **error)
{
    Lobby *lobby = notebook->lobby;
    gboolean was_kept = notebook->notes.row != 0;
    if (!store_save_notes(lobby->profile->store, &notebook->notes, edited))
        return fail(error, _("Your notes could not be saved in the library."));
    if (!was_kept)
        lobby_tell(lobby, EVENT_NOTICE, "%s",
                   _("The game was added to the library, with your notes."));
    lobby_changed(lobby);
    return TRUE;
}
