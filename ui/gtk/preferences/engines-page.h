/* Lists the outside engines, and adds and removes them. Emits "chosen" (const char *spec) for one
 * that is clicked or has just been added. */
#pragma once

#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_ENGINES_PAGE (engines_page_get_type())
G_DECLARE_FINAL_TYPE(EnginesPage, engines_page, PARLOUR, ENGINES_PAGE, GtkBox)

GtkWidget *engines_page_new(App *app);

/* The same, for adding and removing alone. */
GtkWidget *engines_page_new_for_upkeep(App *app);
