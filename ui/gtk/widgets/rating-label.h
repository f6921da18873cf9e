/* A rating beside a name. */
#pragma once

#include "src/app/ratings/ratings.h"
#include "ui/gtk/widgets/widget.h"

/* The number, with its meaning as the tooltip and for a screen reader. Hidden if there is none. */
void label_set_rating(GtkLabel *label, Rating rating);

/* A line for each game in which the player has a rating. Hidden if there is none. */
void label_set_all_ratings(GtkLabel *label, App *app, const Key *key);
