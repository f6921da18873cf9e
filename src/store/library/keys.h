/* What tells one game from another. */
#pragma once

#include "engine/formats/saved.h"
#include "src/common/key.h"

/* Clean text in lower case, without accents. */
char *keys_fold(const char *text);

/* A date as files write it, as a number: 20240316, or 20240000 for a year, or 0. */
int keys_day(const char *text);
gint64 keys_unix_date(int day); /* G_MAXINT64 for 0 */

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
