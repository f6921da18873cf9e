/* The standings: a pure function of a tournament. */
#pragma once

#include "src/tournament/tournament.h"

typedef struct {
    int player;
    int rank; /* from 1; those whom nothing separates share one */
    double points, buchholz, sonneborn_berger;
    int wins, draws, losses; /* a bye is none of these */
} Place;

/* Of Place, the best first, for everyone who is in or has been paired. */
GArray *standings_of(const Tournament *tournament);

/* Whether the format breaks ties by it. Sonneborn-Berger counts in all. */
gboolean standings_use_buchholz(Format format);

char *standings_format_points(double points); /* "3½", "½", "0", "6¼" */

/* The crosstable, with a row for each place. A round robin has a column for each place too, a Swiss
 * one for each round, and an arena one for each game of its busiest player. */
typedef struct {
    const PairedGame *paired; /* NULL for an empty cell */
    Colour seat;              /* of the row's player */
    int opponent_row;         /* from 0; NOBODY in a bye */
} Cell;

typedef struct {
    guint rows, columns;
    Cell cells[]; /* row by row */
} Crosstable;

Crosstable *crosstable_of(const Tournament *tournament, const GArray *standings);

/* Short, for the table: "1", "½", "0" in a round robin, and with the opponent's row elsewhere. */
char *crosstable_cell_text(const Tournament *tournament, const Cell *cell);

/* A translated phrase, for a tooltip or a screen reader: "Won with Black against Omar". */
char *crosstable_cell_describe(const Tournament *tournament, const Cell *cell);

/* "1–0", "½–½", "0–1", "0–0"; "" while it is pending. */
const char *paired_game_result_text(const PairedGame *paired);

/* For a game that was ruled on, with any result that lies beneath: "Ruling (played: 1–0)". */
char *paired_game_ruling_text(const PairedGame *paired);
