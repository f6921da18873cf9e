/* What stands in for the list of players while nobody has been found. */
#pragma once

#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_EMPTY_LOBBY (empty_lobby_get_type())
G_DECLARE_FINAL_TYPE(EmptyLobby, empty_lobby, PARLOUR, EMPTY_LOBBY, GtkBox)

GtkWidget *empty_lobby_new(App *app);
void empty_lobby_advise(GtkWidget *widget, const char *advice, const Button *invite);
