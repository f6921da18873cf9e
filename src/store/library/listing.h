/* Writes a game into the library's tables. */
#pragma once

#include "src/store/library.h"
#include "src/store/library/keys.h"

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
gint64 listing_insert(Store *store, const Listing *listing, const Hash *id);
gboolean listing_set_keys(Store *store, gint64 row, const GameKeys *keys);
/* The keys, the facts and the main line, unless the game was played here. */
gboolean listing_set_record(Store *store, gint64 row, const Listing *listing);
gboolean listing_set_notes(Store *store, gint64 row, const Listing *listing);

/* NULL if it is damaged. */
SavedGame *listing_read_sgf(const char *sgf);

/* Within a transaction. A game that is deleted stays so. */
gboolean listing_write_played(Store *store, const LibraryGame *game);
