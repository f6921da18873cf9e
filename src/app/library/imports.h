/* Adding games to the library, and undoing that, in the background. "changed" tells of progress. */
#pragma once

#include "src/app/app.h"

/* Keeps a reference to `games`, of SavedGame, meanwhile. `title` says what they are. Stopping keeps
 * those that were added so far. */
gboolean library_import(Library *library, GPtrArray *games, const char *title, GError **error);
void library_stop_import(Library *library);

typedef enum { IMPORT_NONE, IMPORT_ADDING, IMPORT_ENDED, IMPORT_UNDOING } ImportStage;

typedef struct {
    ImportStage stage;
    const char *title;
    guint done, total;   /* games, while they are added */
    const char *outcome; /* sentences, once it has ended */
} ImportStatus;

/* Of the latest import. Its texts last until the main loop next runs. */
ImportStatus library_import_status(Library *library);

/* For one that has ended. A notice tells how the undoing went. */
gboolean library_undo_import(Library *library, GError **error);
void library_accept_import(Library *library);
