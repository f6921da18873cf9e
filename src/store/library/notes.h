/* The variations and comments that the user adds to a game. */
#pragma once

#include "src/store/library.h"

typedef struct {
    SavedGame *game; /* as the user sees it */
    Hash id;         /* that it has in the library, or would get */
    gint64 row;      /* 0 while it is not there */
    gboolean played; /* its main line is a signed record's */
    gint64 revision; /* of the store, when `game` was all that that held of it; else -1 */
} GameNotes;

/* With no `row`, the library's copy of the game, if there is one, is merged with it. */
GameNotes store_open_notes(Store *store, const SavedGame *game, gint64 row);
void game_notes_clear(GameNotes *notes);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GameNotes, game_notes_clear)

/* `edited` was made from `notes->game`, and takes its place. Whatever has come into the library's
 * copy from elsewhere meanwhile stays there too. */
gboolean store_save_notes(Store *store, GameNotes *notes, const SavedGame *edited);
