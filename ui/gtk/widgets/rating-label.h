/* A rating beside a name. */
#pragma once

#include "src/view/lobby/rating.h"
#include "ui/gtk/widgets/widget.h"

/* The number, with its meaning as the tooltip and for a screen reader. Hidden if there is none. */
void label_set_rating(GtkLabel *label, RatingView rating);
