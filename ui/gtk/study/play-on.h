/* Asks for a colour and a level, and starts a game against the computer from the end of a line. */
#pragma once

#include "engine/formats/saved.h"
#include "ui/gtk/widgets/widget.h"

/* Copies the line. */
void play_on_open(gpointer anchor, App *app, const SavedGame *line);
