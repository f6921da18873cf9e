#include "src/app/library/notebook.h"

#include "src/app/app-private.h"
#include "src/common/error.h"
#include "src/store/library/notes.h"

#include <glib/gi18n.h>

struct Notebook {
    App *app;
    GameNotes notes;
};

Notebook *notebook_open(App *app, const SavedGame *game, gint64 row)
{
    Notebook *notebook = g_new(Notebook, 1);
    *notebook = (Notebook){app, store_open_notes(app->old->profile->store, game, row)};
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
    App *app = notebook->app;
    gboolean was_kept = notebook->notes.row != 0;
    if (!store_save_notes(app->old->profile->store, &notebook->notes, edited))
        return fail(error, _("Your notes could not be saved in the library."));
    if (!was_kept)
        events_tell(app, EVENT_NOTICE, "%s",
                    _("The game was added to the library, with your notes."));
    events_changed(app);
    return TRUE;
}
