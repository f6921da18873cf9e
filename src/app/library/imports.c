#include "src/app/library/imports.h"

#include "src/app/library/import-words.h"
#include "src/app/library/reading.h"
#include "src/common/error.h"
#include "src/common/time.h"

#include <glib/gi18n.h>

/* It runs on the main loop, a slice at a time. A thread would need a connection of its own, which
 * would lock the moves of a game out, and which a store in memory cannot have. */
enum { PREPARING_MS = 15 };

enum { MOST_PROBLEMS_TOLD = 10 };

struct Imports {
    Events *events;
    Store *store;
    ImportsBusy busy;
    gpointer data;

    GCancellable *reading; /* NULL unless a file is being read */
    gboolean tells;        /* whether the outcome is to be a notice */
    char *title, *outcome;
    ImportTally tally;
    guint worker;

    Importer *importer; /* these two are NULL unless games are being added */
    GPtrArray *games;
    guint prepared;
    ImportUndo *undo; /* NULL unless they are being taken out */
};

Imports *imports_new(Events *events, Store *store, ImportsBusy busy, gpointer data)
{
    Imports *imports = g_new(Imports, 1);
    *imports = (Imports){events, store, busy, data};
    return imports;
}

static void stop_work(Imports *imports)
{
    g_cancellable_cancel(imports->reading);
    g_clear_object(&imports->reading);
    g_clear_handle_id(&imports->worker, g_source_remove);
    g_clear_pointer(&imports->importer, importer_free);
    g_clear_pointer(&imports->games, g_ptr_array_unref);
    g_clear_pointer(&imports->undo, import_undo_free);
}

void imports_free(Imports *imports)
{
    stop_work(imports);
    g_free(imports->title);
    g_free(imports->outcome);
    g_free(imports);
}

static void begin_work(Imports *imports, GSourceFunc slice)
{
    imports->worker = g_idle_add(slice, imports);
    imports->busy(TRUE, imports->data);
}

static void end_work(Imports *imports, gboolean written)
{
    stop_work(imports);
    if (!written)
        events_tell(imports->events, EVENT_ERROR, "%s", _("The library could not be changed."));
    imports->busy(FALSE, imports->data);
}

static void end_import(Imports *imports, gboolean written)
{
    imports->tally = *importer_tally(imports->importer);
    imports->outcome = imports->tally.id ? import_describe(&imports->tally) : NULL;
    end_work(imports, written);
    if (imports->tells && imports->outcome)
        events_tell(imports->events, EVENT_NOTICE, "%s", imports->outcome);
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
    events_changed(imports->events);
    return G_SOURCE_CONTINUE;
}

gboolean imports_check_idle(const Imports *imports, GError **error)
{
    return (!imports->worker && !imports->reading) ||
           fail(error, _("The library is still busy with another import."));
}

gboolean imports_add(Imports *imports, GPtrArray *games, const char *title, GError **error)
{
    if (!imports_check_idle(imports, error))
        return FALSE;
    if (games->len == 0)
        return fail(error, _("There is no game to show"));
    g_clear_pointer(&imports->outcome, g_free);
    g_free(imports->title);
    imports->title = g_strdup(title);
    imports->tells = FALSE;
    imports->importer = importer_new(imports->store, title);
    imports->games = g_ptr_array_ref(games);
    imports->prepared = 0;
    begin_work(imports, on_import);
    return TRUE;
}

static void tell_trouble(Imports *imports, const Reading *reading)
{
    for (guint i = 0; i < reading->warnings->len; i++)
        events_tell(imports->events, EVENT_WARNING, "%s", (char *)reading->warnings->pdata[i]);
    guint told = MIN(reading->problems->len, MOST_PROBLEMS_TOLD);
    for (guint i = 0; i < told; i++)
        events_tell(imports->events, EVENT_ERROR, "%s", (char *)reading->problems->pdata[i]);
    guint more = reading->problem_count - told;
    if (more)
        events_tell(imports->events, EVENT_ERROR,
                    ngettext("%u more game was left out.", "%u more games were left out.", more),
                    more);
}

static void on_read(GObject *unused, GAsyncResult *result, gpointer data)
{
    g_autoptr(Reading) reading = reading_finish(result);
    if (!reading)
        return;
    Imports *imports = data;
    g_clear_object(&imports->reading);
    tell_trouble(imports, reading);
    imports->tells = imports_add(imports, reading->games, reading->source.title, NULL);
    events_changed(imports->events);
}

gboolean imports_add_file(Imports *imports, const char *path, GError **error)
{
    if (!imports_check_idle(imports, error))
        return FALSE;
    /* Standard input is where the commands come from. */
    char *paths[] = {g_str_equal(path, "-") ? "./-" : (char *)path, NULL};
    g_autofree char *title = import_title(paths);
    imports->reading = g_cancellable_new();
    reading_start(&(Source){title, paths}, imports->reading, on_read, imports);
    events_changed(imports->events);
    return TRUE;
}

void imports_stop(Imports *imports)
{
    if (imports->importer)
        end_import(imports, TRUE);
    else if (imports->reading)
        stop_work(imports);
    events_changed(imports->events);
}

ImportStatus imports_status(const Imports *imports)
{
    if (imports->reading)
        return (ImportStatus){IMPORT_READING};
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
    gboolean written = import_undo_some(imports->store, imports->undo);
    if (imports->undo->done) {
        g_autofree char *news = import_describe_undo(imports->undo);
        events_tell(imports->events, EVENT_NOTICE, "%s", news);
        g_clear_pointer(&imports->outcome, g_free);
    }
    if (!written || imports->undo->done)
        end_work(imports, written);
    return G_SOURCE_CONTINUE;
}

gboolean imports_may_undo(const Imports *imports, GError **error)
{
    return imports_check_idle(imports, error) &&
           (imports->outcome || fail(error, _("There is no import to undo.")));
}

gboolean imports_undo(Imports *imports, GError **error)
{
    if (!imports_may_undo(imports, error))
        return FALSE;
    g_autoptr(ImportUndo) undo = import_undo_new(imports->store);
    if (!undo || undo->id < imports->tally.id) {
        imports_dismiss(imports);
        return fail(error, _("That import has been undone already."));
    }
    if (undo->id > imports->tally.id)
        return fail(error, _("Other games have been imported since, in a terminal. “parlour-cli "
                             "undo-import” undoes that first."));
    imports->undo = g_steal_pointer(&undo);
    begin_work(imports, on_undo);
    return TRUE;
}

void imports_dismiss(Imports *imports)
{
    g_clear_pointer(&imports->outcome, g_free);
    events_changed(imports->events);
}
