/* Games as `show --json` and `games --json` print them. */
#pragma once

#include "src/store/library.h"

/* It keeps one object, and changes only what differs from the last game: building each anew would
 * take longer than reading and checking it. Give it games of a file or of the library, not both. */
typedef struct GameJson GameJson;

GameJson *game_json_new(void);
void game_json_free(GameJson *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameJson, game_json_free)

/* Each gives one line, which lasts until the next call. */
const char *game_json_of_file(GameJson *self, const SavedGame *game);
const char *game_json_of_library(GameJson *self, const LibraryGame *game);
