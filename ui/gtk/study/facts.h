/* A popover with all that a game's file says about it. */
#pragma once

#include "src/view/study/facts.h"
#include "ui/gtk/widgets/widget.h"

void facts_open(gpointer anchor, const FactsView *view);
