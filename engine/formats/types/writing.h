/* What the writers of several formats share. */
#pragma once

#include "engine/formats/gamefile.h"

/* The objection of the formats that hold only Reversi. */
const char *writer_only_reversi(const SavedGame *game);

/* Puts a backslash before each backslash and each of `marks`. */
void writer_escape(GString *text, const char *value, const char *marks);

/* The FormatLoss bits of all that the game has of those in `lacking`. Of the notes on moves, the
 * format holds those that `holds` names, with a space before and after each. */
guint writer_losses(const SavedGame *game, guint lacking, const char *holds);
