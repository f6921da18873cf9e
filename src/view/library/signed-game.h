/* A played game, as its signed log shows it. */
#pragma once

#include "src/common/json.h"

typedef struct Match Match;

/* One line: the date, the game, the players and the result. */
char *signed_game_line(const Match *match);

/* That line, the players' fingerprints, and what the signatures prove. */
char *signed_game_verdict(const Match *match);

json_t *signed_game_json(const Match *match);
