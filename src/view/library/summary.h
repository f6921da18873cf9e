/* The words that describe a saved game. All are clean plain text. */
#pragma once

#include "engine/formats/saved.h"

/* The colour's own name where the file has none for its player. */
char *summary_name(const SavedGame *game, Colour colour);

/* "Maya – Omar". */
char *summary_players(const SavedGame *game);

/* "Black won 34–30", "White won on time", "No result"; "You won" if `viewer` is a colour. */
char *summary_result(const SavedGame *game, Colour viewer);

/* "Gomoku 19×19 · Swap2 · 2025". */
char *summary_setting(const SavedGame *game);

/* "Round 3", or NULL. */
char *summary_round(const SavedGame *game);
