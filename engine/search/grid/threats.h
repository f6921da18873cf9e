/* Exact answers about the next two turns. Nothing here leaves a move out. */
#pragma once

#include "engine/search/grid/grid.h"

/* A stone with which the colour on move wins in this turn or the next, whatever is answered; or
 * POINT_NONE. `hint` is tried first. */
int threats_find_win(Grid *grid, int hint);

/* Stones among which is a safe one, if any is; the best-looking first. Returns whether all are
 * known to be safe. */
bool threats_list_hopes(Grid *grid, Points *points);

/* Whether the turn can go on from `point` so that the opponent has no such win. `hint` remembers
 * the opponent's last win between calls, and starts as POINT_NONE. */
bool threats_is_safe(Grid *grid, int point, int *hint);

/* The best-looking stone of a colour that is lost, or POINT_NONE on a full board. */
int threats_last_stand(const Grid *grid);
