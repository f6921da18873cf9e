/* Preferences for meeting others: the name, the room, chat, and who is blocked. */
#pragma once

#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_PEOPLE_PAGE (people_page_get_type())
G_DECLARE_FINAL_TYPE(PeoplePage, people_page, PARLOUR, PEOPLE_PAGE, GtkBox)

GtkWidget *people_page_new(App *app);
