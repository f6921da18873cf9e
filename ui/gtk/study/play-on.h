/* Asks for a colour and a level, and starts a game against the computer from the end of a line. */
#pragma once

#include "engine/rules/position.h"
#include "ui/gtk/widgets/widget.h"

/* After the study's action "play-on". `suggested` is the colour that is chosen at first. */
void play_on_open(gpointer anchor, App *app, Colour suggested);
