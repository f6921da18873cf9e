/* The standings on the wall. Those that would be too small to read are shown a page at a time. */
#pragma once

#include "src/view/tournament/wall.h"
#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_WALL_STANDINGS (wall_standings_get_type())
G_DECLARE_FINAL_TYPE(WallStandings, wall_standings, PARLOUR, WALL_STANDINGS, GtkDrawingArea)

/* Takes the pool that `ranking` is in. */
void wall_standings_show(WallStandings *self, Pool *pool, Ranking ranking);

/* Paints the first three places, large, all over another widget. */
void wall_standings_paint_winners(WallStandings *self, GtkWidget *widget, cairo_t *cr,
                                  const char *heading);
