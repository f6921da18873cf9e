/* Chooses a clock: none, one of the usual ones, or any other. */
#pragma once

#include "src/common/terms.h"
#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_CLOCK_BOX (clock_box_get_type())
G_DECLARE_FINAL_TYPE(ClockBox, clock_box, PARLOUR, CLOCK_BOX, GtkBox)

/* Call it once, with the terms whose clock is chosen at first. */
void clock_box_fill(ClockBox *self, const Terms *terms);

/* Gives `terms` the chosen clock. */
void clock_box_read(ClockBox *self, Terms *terms);
