/* The main menu. */
#pragma once

#include "ui/widget.h"

void menu_popover_open(gpointer anchor);
