/* The winning chances through a reviewed game: Black's share from below, White's from above, and a
 * sign at each fault. Pointing at it goes to that move. */
#pragma once

#include "src/view/study/study-view.h"
#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_GRAPH (graph_get_type())
G_DECLARE_FINAL_TYPE(Graph, graph, PARLOUR, GRAPH, GtkDrawingArea)

Graph *graph_new(void);
void graph_update(Graph *self, const Study *study, const ReviewView *view);
