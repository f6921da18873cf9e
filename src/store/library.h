/* The library: played and imported games in one list. A row is a game's number in this database. */
#pragma once

#include "engine/formats/saved.h"
#include "src/common/key.h"
#include "src/store/store.h"
#include "src/store/tally.h"

/* How long a deleted game can be restored. */
enum { DAYS_UNTIL_ERASED = 30 };

typedef struct {
    Hash id; /* a played game's is its match's */
    SavedGame *saved;
    gint64 date;         /* Unix time */
    Colour own;          /* COLOUR_NONE in an imported game, which has none of the next three */
    Key opponent;        /* a stand-in, if the game is local */
    gboolean local;      /* played wholly on this computer */
    gboolean unfinished; /* it may yet be played on */
    gboolean annotated;  /* it has variations or notes */
} LibraryGame;

void library_game_free(LibraryGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LibraryGame, library_game_free)

typedef enum {
    WANT_ANY,
    WANT_WON, /* these two are this player's, or those of the filter's `name` */
    WANT_LOST,
    WANT_DRAWN,
    WANT_BLACK_WON,
    WANT_WHITE_WON,
    WANT_NO_RESULT,
    WANT_COUNT
} WantedResult;

/* Zeros ask for every game. Names match whatever their letter case and accents. */
typedef struct {
    const char *words; /* each is part of either player's name */
    const Game *game;
    WantedResult result;
    const Key *opponent;
    const char *name;      /* the whole name of either player */
    const char *id_prefix; /* in hexadecimal */
    gboolean deleted;      /* the deleted games, in place of the others */
} LibraryFilter;

/* Of gint64: rows, the newest game first. */
GArray *store_search(Store *store, const LibraryFilter *filter);

/* With its variations and notes. NULL if there is no such row, or if it is damaged. */
LibraryGame *store_library_game(Store *store, gint64 row);
/* The same with the main line alone, which is quick however large the tree is. */
LibraryGame *store_library_summary(Store *store, gint64 row);

/* The results of the games that a filter finds: this player's, or those of its `name`. */
typedef struct {
    Tally total;
    Tally by_game[]; /* in the order of game_at */
} Results;

Results *store_results(Store *store, const LibraryFilter *filter);

/* Of gint64: for each opponent who has played under this name, the row of the latest such game. */
GArray *store_opponents_named(Store *store, const char *name);

/* Works out what tells games apart, for a few of those that were stored without it. FALSE once
 * there is no more that it can do. */
gboolean store_index_some(Store *store);
gboolean store_is_indexed(Store *store);

/* Names one deletion, of any number of games. */
typedef gint64 Deletion;

/* A deleted game is in no list and no tally, and is not resumed. 0 if nothing could be written. */
Deletion store_delete(Store *store, const GArray *rows);
gboolean store_restore(Store *store, const GArray *rows);

/* Of gint64: the rows that are still deleted by that deletion or, with 0, by the latest. */
GArray *store_deleted_rows(Store *store, Deletion deletion);

/* It stays TRUE after the game is erased, so that no opponent can bring it back. */
gboolean store_is_deleted(Store *store, const Hash *match);
void store_revive(Store *store, const Hash *match);
