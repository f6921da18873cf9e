/* A game as `show` and `games` print it. Each function appends. */
#pragma once

#include "engine/formats/saved.h"

/* One line: the rules, the players, the result, the event and the date. */
void game_text_headline(GString *text, const SavedGame *game);

/* A line for the round, the site and the like, and one that counts variations and comments. Each
 * begins with a line break, and is left out if it would be empty. */
void game_text_notes(GString *text, const SavedGame *game);

void game_text_moves(GString *text, const SavedGame *game, const char *between);

/* These go on with a JSON object that has a member already, and game_text_json closes it. `value`
 * has no control character, and may be NULL. */
void game_text_member(GString *text, const char *name, const char *value);
void game_text_json(GString *text, const SavedGame *game);
