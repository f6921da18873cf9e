#include "src/app/library/imports.h"

#include "src/app/app-private.h"
#include "src/app/library/import-words.h"
#include "src/app/library/library.h"
#include "src/common/error.h"

#include <glib/gi18n.h>

#define IMPORTS_KEY "parlour-imports"

/* It runs on the main loop, a slice at a time. A thread would need a connection of its own, which
 * would lock the moves of a game out, and which a store in memory cannot have. */
enum { PREPARING_MS = 15 };

typedef struct {
    App *app;
    char *title, *outcome;
    ImportTally tally;
    guint worker;

    Importer *importer; /* these two are NULL unless games are being added */
    GPtrArray *games;
    guint prepared;
    ImportUndo *undo; /* NULL unless they are being taken out */
} Imports;

static void stop_work(Imports *imports)
{
    g_clear_handle_id(&imports->worker, g_source_remove);
    g_clear_pointer(&imports->importer, importer_free);
    g_clear_pointer(&imports->games, g_ptr_array_unref);
    g_clear_pointer(&imports->undo, import_undo_free);
}

static void imports_free(gpointer data)
{
    Imports *imports = data;
    stop_work(imports);
    g_free(imports->title);
    g_free(imports->outcome);
    g_free(imports);
}

static Imports *imports_of(App *app)
{
    Imports *imports = g_object_get_data(G_OBJECT(app), IMPORTS_KEY);
    if (imports)
        return imports;
    imports = g_new0(Imports, 1);
    imports->app = app;
    g_object_set_data_full(G_OBJECT(app), IMPORTS_KEY, imports, imports_free);
    return imports;
}

static void begin_work(Imports *imports, GSourceFunc slice)
{
    imports->worker = g_idle_add(slice, imports);
    library_hold(imports->app->library, TRUE);
}

static void end_work(Imports *imports, gboolean written)
{
    stop_work(imports);
    if (!written)
        events_tell(imports->app->events, EVENT_ERROR, "%s",
                    _("The library could not be changed."));
    library_hold(imports->app->library, FALSE);
}

static void end_import(Imports *imports, gboolean written)
{
    imports->tally = *importer_tally(imports->importer);
    imports->outcome = imports->tally.id ? import_describe(&imports->tally) : NULL;
    end_work(imports, written);
}

static void prepare_some(Imports *imports)
{
    Milliseconds end = time_now() + PREPARING_MS;
    gboolean enough = FALSE;
    while (!enough && imports->prepared < imports->games->len && time_now() < end)
        enough = importer_add(imports->importer, imports->games->pdata[imports->prepared++]);
}

static gboolean on_import(gpointer data)
{
    Imports *imports = data;
    if (!importer_has_waiting(imports->importer))
        prepare_some(imports);
    gboolean written = importer_write(imports->importer);
    if (!written ||
        (imports->prepared == imports->games->len && !importer_has_waiting(imports->importer)))
        end_import(imports, written);
    events_changed(imports->app->events);
    return G_SOURCE_CONTINUE;
}

gboolean library_import(Library *app, GPtrArray *games, const char *title, GError **error)
{
    Imports *imports = imports_of(app);
    if (imports->worker)
        return fail(error, _("The library is still busy with another import."));
    if (games->len == 0)
        return fail(error, _("There is no game to show"));
    g_clear_pointer(&imports->outcome, g_free);
    g_free(imports->title);
    imports->title = g_strdup(title);
    imports->importer = importer_new(app->old->profile->store, title);
    imports->games = g_ptr_array_ref(games);
    imports->prepared = 0;
    begin_work(imports, on_import);
    return TRUE;
}

void library_stop_import(Library *app)
{
    if (imports_of(app)->importer)
        end_import(imports_of(app), TRUE);
}

ImportStatus library_import_status(Library *app)
{
    const Imports *imports = imports_of(app);
    if (imports->importer) {
        const ImportTally *tally = importer_tally(imports->importer);
        return (ImportStatus){IMPORT_ADDING, imports->title, tally->added + tally->duplicates,
                              imports->games->len};
    }
    if (imports->undo)
        return (ImportStatus){IMPORT_UNDOING, imports->title};
    return (ImportStatus){imports->outcome ? IMPORT_ENDED : IMPORT_NONE, imports->title,
                          .outcome = imports->outcome};
}

static gboolean on_undo(gpointer data)
{
    Imports *imports = data;
    gboolean written = import_undo_some(imports->app->old->profile->store, imports->undo);
    if (imports->undo->done) {
        g_autofree char *news = import_describe_undo(imports->undo);
        events_tell(imports->app->events, EVENT_NOTICE, "%s", news);
        g_clear_pointer(&imports->outcome, g_free);
    }
    if (!written || imports->undo->done)
        end_work(imports, written);
    return G_SOURCE_CONTINUE;
}

gboolean library_undo_import(Library *app, GError **error)
{
    Imports *imports = imports_of(app);
    if (library_import_status(app).stage != IMPORT_ENDED)
        return fail(error, _("There is no import to undo."));
    g_autoptr(ImportUndo) undo = import_undo_new(app->old->profile->store);
    if (!undo || undo->id < imports->tally.id) {
        library_accept_import(app);
        return fail(error, _("That import has been undone already."));
    }
    if (undo->id > imports->tally.id)
        return fail(error, _("Other games have been imported since, in a terminal. “parlour-cli "
                             "undo-import” undoes that first."));
    imports->undo = g_steal_pointer(&undo);
    begin_work(imports, on_undo);
    return TRUE;
}

void library_accept_import(Library *app)
{
    g_clear_pointer(&imports_of(app)->outcome, g_free);
    events_changed(app);
}
