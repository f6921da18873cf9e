/* One game as the user annotates it: their variations and comments, kept in the library. */
#pragma once

#include "engine/formats/saved.h"
#include "src/app/parts.h"

typedef struct Notebook Notebook;

/* `row` is the game's in the library or, for one from a file, a set-up or a spectator's seat, 0.
 * The library may still know that game, and then brings its notes along. Nothing is written. */
Notebook *notebook_open(Library *library, const SavedGame *game, gint64 row);
void notebook_free(Notebook *notebook);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Notebook, notebook_free)

/* The game with all its notes, until the next notebook_save. */
const SavedGame *notebook_game(const Notebook *notebook);

/* 0 until the game is in the library. */
gint64 notebook_row(const Notebook *notebook);

/* Whether the main line is a signed record's, so that no variation can take its place. */
gboolean notebook_is_signed(const Notebook *notebook);

/* Keeps `edited` in place of the game, and adds it to the library if it is not there yet. A signed
 * record never changes: whatever departs from it is kept as a variation. */
gboolean notebook_save(Notebook *notebook, const SavedGame *edited, GError **error);
