/* For templates: a handler of "clicked", swapped, for a button that is named for its action. */
#pragma once

#include "ui/gtk/widgets/widget.h"

static inline void button_act(GtkWidget *owner, GtkWidget *button)
{
    widget_act(owner, gtk_widget_get_name(button), NULL);
}
