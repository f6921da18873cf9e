/* A signed record: a match as a JSON file that anyone can check offline. */
#pragma once

#include "src/common/json.h"
#include "src/match/match.h"

/* What a reader wants to know: game, players, moves, winner. */
json_t *record_summary(const Match *match);

/* The summary, and the signed bytes that prove it. */
char *record_write(const Match *match);

/* Fails unless every signature holds, every entry is legal, and the summary is theirs. */
Match *record_read(const char *text, GError **error);
