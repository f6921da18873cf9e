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

/* The crosstable, with a row for each place. A round robin has a column for each place too, a Swiss
 * one for each round, and an arena one for each game of its busiest player. */
typedef struct CrosstableCell {
    const PairedGame *paired; /* NULL for an empty cell */
    Colour seat;              /* of the row's player */
    int opponent_row;         /* from 0; NOBODY in a bye */
} Cell;

typedef struct {
    guint rows, columns;
    Cell cells[]; /* row by row */
} Crosstable;

Crosstable *crosstable_of(const Tournament *tournament, const GArray *standings);
