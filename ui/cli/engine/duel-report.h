/* What `duel` prints: a line as each game ends, and a summary. */
#pragma once

#include "src/ai/duel/duel.h"

typedef struct {
    void (*game)(const Duel *duel, const DuelGame *game);
    void (*summary)(const Duel *duel);
} DuelReport;

extern const DuelReport duel_report_text, duel_report_json;
