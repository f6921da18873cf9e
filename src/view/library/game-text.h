/* A game as `show` and `games` print it. Each function appends. */
#pragma once

#include "src/store/library.h"

/* One line: the rules, the players, the result, the event and the date. */
void game_text_headline(GString *text, const SavedGame *game);

/* A line for the round, the site and the like, and one that counts variations and comments. Each
 * begins with a line break, and is left out if it would be empty. */
void game_text_notes(GString *text, const SavedGame *game);

void game_text_moves(GString *text, const SavedGame *game);

/* A game of the library: the start of its id and its headline. */
void game_text_listed(GString *text, const LibraryGame *game);
