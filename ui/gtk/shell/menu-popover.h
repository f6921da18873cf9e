/* The main menu. */
#pragma once

#include "ui/gtk/widgets/widget.h"

void menu_popover_open(gpointer anchor);
