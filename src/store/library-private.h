/* What the files of this folder ask of the library. */
#pragma once

#include "src/store/library.h"
#include "src/store/query.h"

/* Long work is cut into transactions of about this length, so that a move can be stored between. */
enum { LOCK_MILLISECONDS = 40 };

/* Within a transaction. A game that is deleted stays so. */
gboolean library_write_played(Store *store, const LibraryGame *game);

/* For every connection, once it is open. */
void library_add_functions(sqlite3 *database);

/* Counts the time since each deletion, and erases the games of those that are old enough. */
void library_erase_old(Store *store);

/* Of gint64: the first column. It clears the query. */
GArray *library_rows(Query query);

/* Clean text in lower case, without accents. */
char *library_fold(const char *text);

/* A date as files write it, as a number: 20240316, or 20240000 for a year, or 0. */
int library_day(const char *text);
gint64 library_unix_date(int day); /* G_MAXINT64 for 0 */

/* What tells games apart, whichever formats they have been through. Texts are folded, and empty
 * where unknown. */
typedef struct {
    gint64 line; /* a digest of the board, the start and the main line; never 0 */
    char *names[2], *event, *round;
    int day;
    Winner winner;
} GameKeys;

GameKeys keys_of(const SavedGame *game);
void keys_clear(GameKeys *keys);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GameKeys, keys_clear)

/* The id that an imported game gets, and keeps. */
Hash keys_id(const GameKeys *keys);

/* For games with the same line: 0 if they are two games, and else more for each fact they share. */
int keys_agreement(const GameKeys *one, const GameKeys *other);

/* A game that the library has. */
typedef struct {
    gint64 row; /* 0 for none */
    gboolean played, deleted;
} Twin;

Twin library_find_id(Store *store, const Hash *id);
/* The likeliest other copy of the game. One that is not deleted comes first. */
Twin library_find_twin(Store *store, const GameKeys *keys, const Hash *id);

/* A game as the tables hold it. It is made before a transaction, to keep that short. */
typedef struct {
    const Game *game;
    GameKeys keys;
    char *sgf;       /* the facts and the main line */
    char *annotated; /* the tree with its notes; NULL if there is none */
    gboolean has_notes;
} Listing;

Listing listing_new(const SavedGame *game);
/* For notes on a played game, whose record stays as it is. */
Listing listing_new_notes(const SavedGame *game);
void listing_clear(Listing *listing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Listing, listing_clear)

/* The rest are for within a transaction. This one gives the new row, or 0. */
gint64 library_insert(Store *store, const Listing *listing, const Hash *id);
gboolean library_set_keys(Store *store, gint64 row, const GameKeys *keys);
/* The keys, the facts and the main line, unless the game was played here. */
gboolean library_set_record(Store *store, gint64 row, const Listing *listing);
gboolean library_set_notes(Store *store, gint64 row, const Listing *listing);

/* NULL if it is damaged. */
SavedGame *library_read_sgf(const char *sgf);
