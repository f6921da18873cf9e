/* What a game's file says about it, besides the moves. All texts are clean and translated. */
#pragma once

#include "engine/formats/saved.h"
#include "ui/gtk/widgets/widget.h"

/* "Reversi · 2025 · World Championship · Round 3". */
char *facts_in_brief(const SavedGame *game);

/* The name, and under it the rating if there is one. */
char *facts_rate(const char *name, const SavedGame *game, Colour colour);

/* A popover with all of it. */
void facts_open(gpointer anchor, const SavedGame *game);
