/* The first page: challenges, nearby players, unfinished games, and play on this computer. */
#pragma once

#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_LOBBY_PAGE (lobby_page_get_type())
G_DECLARE_FINAL_TYPE(LobbyPage, lobby_page, PARLOUR, LOBBY_PAGE, GtkBox)

GtkWidget *lobby_page_new(App *app);
