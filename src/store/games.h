/* Stored games: their signed bytes, and a summary that the caller derives from them. */
#pragma once

#include "src/common/key.h"
#include "src/store/library.h"

typedef enum { RESULT_UNFINISHED, RESULT_WIN, RESULT_LOSS, RESULT_DRAW, RESULT_NONE } OwnResult;

typedef struct {
    Hash match;
    GBytes *header;
    GBytes *signatures;
    Key player, opponent;
    int ply;
    OwnResult result;
    gboolean final;
    gint64 updated; /* Unix time in milliseconds */
} StoredGame;

void stored_game_free(StoredGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StoredGame, stored_game_free)

/* Writes the summary, the library's copy, and `entries` (of GBytes) from position `first` on: all
 * or nothing. */
gboolean store_save_game(Store *store, const StoredGame *game, const LibraryGame *listed,
                         guint first, const GPtrArray *entries);

/* A game from before there was a library, or NULL once they are all in it. store_list_game puts it
 * there or, given NULL, passes it over. */
StoredGame *store_next_unlisted(Store *store);
gboolean store_list_game(Store *store, const LibraryGame *listed);

StoredGame *store_find_game(Store *store, const Hash *match); /* or NULL */

/* Of GBytes, in the order in which they were saved. */
GPtrArray *store_entries(Store *store, const Hash *match);

/* Of StoredGame: those of `player` that are neither final nor deleted, the latest change first.
 * `opponent` may be NULL for all. */
GPtrArray *store_open_games(Store *store, const Key *player, const Key *opponent);

/* Of Hash, in rising order from just above `after`: the final games of `player` with `opponent`,
 * without the deleted. */
GArray *store_finished_games(Store *store, const Key *player, const Key *opponent,
                             const Hash *after, int most);

/* Whether the last save of that game failed, so that only its owner has it. */
gboolean store_is_unsaved(Store *store, const Hash *match);

/* Of Hash, oldest first, without the deleted. */
GArray *store_match_ids(Store *store);

guint store_count_games(Store *store);
Tally store_tally(Store *store, const Key *opponent);
