/* Lists of openings for matches: one to a line, or a table with tabs and a heading line, whose
 * "moves" column holds them and whose "rule" or "game" column says what they are for. */
#pragma once

#include "engine/formats/saved.h"

/* Gives a SavedGame for each opening that is for the game of `start`, and at least one. Otherwise
 * NULL, and a translated sentence to free in `complaint`, which quotes nothing from the text. */
GPtrArray *opening_list_read(const char *text, const Position *start, char **complaint);
