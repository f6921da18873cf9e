/* Adding games to the library, and undoing that, in the background. "changed" tells of progress. */
#pragma once

#include "src/lobby/lobby.h"

/* Keeps a reference to `games`, of SavedGame, meanwhile. `title` says what they are. Stopping keeps
 * those that were added so far. */
gboolean lobby_import(Lobby *lobby, GPtrArray *games, const char *title, GError **error);
void lobby_stop_import(Lobby *lobby);

typedef enum { IMPORT_NONE, IMPORT_ADDING, IMPORT_ENDED, IMPORT_UNDOING } ImportStage;

typedef struct {
    ImportStage stage;
    const char *title;
    guint done, total;   /* games, while they are added */
    const char *outcome; /* sentences, once it has ended */
} ImportStatus;

/* Of the latest import. Its texts last until the main loop next runs. */
ImportStatus lobby_import_status(Lobby *lobby);

/* For one that has ended. A notice tells how the undoing went. */
gboolean lobby_undo_import(Lobby *lobby, GError **error);
void lobby_accept_import(Lobby *lobby);
