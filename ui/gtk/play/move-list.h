/* The moves so far, a pair to a line, scrolled to the last. */
#pragma once

#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_MOVE_LIST (move_list_get_type())
G_DECLARE_FINAL_TYPE(MoveList, move_list, PARLOUR, MOVE_LIST, GtkScrolledWindow)

/* It asks for the moves only if `moment` is not the one that it shows. */
void move_list_update(MoveList *self, App *app, const char *moment);
