/* The computer's levels, and the row that chooses one of them or shows the outside engine that
 * plays instead. The row remembers its choice, and emits "changed". */
#pragma once

#include "src/view/computer/opponents.h"
#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_LEVEL_BOX (level_box_get_type())
G_DECLARE_FINAL_TYPE(LevelBox, level_box, PARLOUR, LEVEL_BOX, GtkBox)

LevelBox *level_box_new(App *app);

/* Takes the spec of an OpponentView. */
void level_box_choose(LevelBox *self, const char *spec);
