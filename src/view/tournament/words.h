/* Words for results, which tables, reports and the wall share. */
#pragma once

#include "engine/rules/game.h"

#include <glib.h>

typedef struct Tournament Tournament;
typedef struct PairedGame PairedGame;
typedef struct CrosstableCell Cell;

char *standings_format_points(double points); /* "3½", "½", "0", "6¼" */

/* "1–0", "½–½", "0–1", "0–0"; "" while it is pending. */
const char *paired_game_result_text(const PairedGame *paired);

const char *paired_game_score_text(const PairedGame *paired, Colour seat); /* "1", "½", "0" */

/* For a game that was ruled on, with any result that lies beneath: "Ruling (played: 1–0)". */
char *paired_game_ruling_text(const PairedGame *paired);

/* Short, for the table: "1", "½", "0" in a round robin, and with the opponent's row elsewhere. */
char *crosstable_cell_text(const Tournament *tournament, const Cell *cell);

/* A phrase for a tooltip or a screen reader: "Won with Black against Omar". */
char *crosstable_cell_describe(const Tournament *tournament, const Cell *cell);
