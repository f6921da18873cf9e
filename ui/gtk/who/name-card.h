/* The line in the lobby that asks for a name, until one is chosen. It never takes the keyboard. */
#pragma once

#include "ui/gtk/widgets/widget.h"

GtkWidget *name_card_new(App *app);
