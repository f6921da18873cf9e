/* The library's list with its search, or one player's page of it. */
#pragma once

#include "src/view/library/player-record.h"

/* The titles in the two lists that narrow a search; NULL past the last. The first takes any. */
const char *library_game_choice(guint index);
const char *library_result_choice(guint index);

/* Zeros ask for every game. */
typedef struct {
    const char *words;
    guint game, result; /* places in those lists */
    const char *player; /* whose page it is, or NULL */
    const Key *key;     /* theirs if they are an opponent; NULL for a name in the games */
} LibrarySearch;

typedef struct {
    gint64 revision;
    GArray *rows;      /* of gint64, the newest first; game_row_of_library shows each */
    gboolean filtered; /* by more than the player */
    const char *empty_title, *empty_detail; /* NULL if there are rows; the second may be anyway */
    const PlayerRecord *record;             /* NULL unless it is a player's page */
} LibraryView;

const LibraryView *library_view(Pool *pool, const LibrarySearch *search);

/* Searching again is needless until this is so. */
gboolean library_view_is_stale(App *app, const LibraryView *view);

/* "12 games", "3 games selected"; empty if there is none. */
const char *library_view_count(Pool *pool, const LibraryView *view, guint selected);

/* With the first `most` rows spelled out. */
json_t *library_view_json(Pool *pool, const LibraryView *view, guint most);

/* `rows` is of gint64. */
Request library_delete_request(Pool *pool, const GArray *rows);

/* The page of a player who is here, as pool_player names them. Its `player` is NULL if they have
 * left. */
LibrarySearch library_search_for(Pool *pool, const char *player);
