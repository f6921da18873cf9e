/* The winning chances through a reviewed game: Black's share from below, White's from above, and a
 * sign at each fault. Pointing at it goes to that move. */
#pragma once

#include "ui/gtk/study/study.h"
#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_GRAPH (graph_get_type())
G_DECLARE_FINAL_TYPE(Graph, graph, PARLOUR, GRAPH, GtkDrawingArea)

Graph *graph_new(Study *study);
void graph_update(Graph *self);
