/* A match between two engines, as the options of a command line ask for it. */
#pragma once

#include "engine/search/search.h"
#include "src/view/offline/position.h"

typedef struct {
    PositionOptions position;
    SearchRequest request;
    char *time, *second_time, *grace, *openings, *encoding, *save, *sprt;
    int games;
    gint64 seed;
    gboolean json;
} DuelOptions;

void duel_options_clear(DuelOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(DuelOptions, duel_options_clear)

/* Gets whole lines, of text or of JSON. FALSE ends the match after the game that it was told of. */
typedef gboolean (*DuelPrinter)(const char *lines);

/* Prints a line as each game ends, and then a summary. It blocks. */
gboolean offline_duel(const DuelOptions *options, char **specs, DuelPrinter print, GError **error);
