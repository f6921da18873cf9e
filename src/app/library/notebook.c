#include "src/app/library/notebook.h"

#include "src/app/library/library-private.h"
#include "src/common/error.h"
#include "src/store/library/notes.h"

#include <glib/gi18n.h>

struct Notebook {
    Library *library;
    GameNotes notes;
};

Notebook *notebook_open(Library *library, const SavedGame *game, gint64 row)
{
    Notebook *notebook = g_new(Notebook, 1);
    *notebook = (Notebook){library, store_open_notes(library->store, game, row)};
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
    Library *library = notebook->library;
    gboolean was_kept = notebook->notes.row != 0;
    if (!store_save_notes(library->store, &notebook->notes, edited))
        return fail(error, _("Your notes could not be saved in the library."));
    if (!was_kept)
        events_tell(library->events, EVENT_NOTICE, "%s",
                    _("The game was added to the library, with your notes."));
    events_changed(library->events);
    return TRUE;
}
