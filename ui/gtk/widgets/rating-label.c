#include "ui/gtk/widgets/rating-label.h"

void label_set_rating(GtkLabel *label, RatingView rating)
{
    label_show(label, rating.text);
    widget_set_tooltip(label, rating.meaning);
    if (rating.meaning)
        widget_set_spoken_name(label, rating.meaning);
}
