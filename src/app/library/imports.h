/* Adds games to the library, and undoes that, in the background. "changed" tells of progress. */
#pragma once

#include "src/app/events.h"
#include "src/store/store.h"

typedef struct Imports Imports;

/* Called as long work on the store begins and ends. */
typedef void (*ImportsBusy)(gboolean busy, gpointer data);

Imports *imports_new(Events *events, Store *store, ImportsBusy busy, gpointer data);
void imports_free(Imports *imports);

/* There is one import at a time. */
gboolean imports_check_idle(const Imports *imports, GError **error);

/* Keeps a reference to `games`, of SavedGame, meanwhile. `title` says what they are. */
gboolean imports_add(Imports *imports, GPtrArray *games, const char *title, GError **error);

/* Adds whatever can be read from a file. Events tell what could not, and the outcome. */
gboolean imports_add_file(Imports *imports, const char *path, GError **error);

/* Keeps the games that were added so far. */
void imports_stop(Imports *imports);

typedef enum {
    IMPORT_NONE,
    IMPORT_READING,
    IMPORT_ADDING,
    IMPORT_ENDED,
    IMPORT_UNDOING
} ImportStage;

typedef struct {
    ImportStage stage;
    const char *title;
    guint done, total;   /* games, while they are added */
    const char *outcome; /* sentences, once it has ended */
} ImportStatus;

/* Of the latest import. Its texts last until the main loop next runs. */
ImportStatus imports_status(const Imports *imports);

/* For one that has ended. A notice tells how the undoing went. */
gboolean imports_may_undo(const Imports *imports, GError **error);
gboolean imports_undo(Imports *imports, GError **error);
void imports_dismiss(Imports *imports);
