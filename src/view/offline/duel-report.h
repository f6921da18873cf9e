/* What is told of a match: a line as each game ends, and a summary. Each ends with a newline. */
#pragma once

#include "src/ai/duel/duel.h"

typedef struct {
    char *(*game)(const Duel *duel, const DuelGame *game);
    char *(*summary)(const Duel *duel);
} DuelReport;

extern const DuelReport duel_report_text, duel_report_json;
