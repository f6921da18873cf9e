/* What the network is doing, typed addresses, and the room. */
#pragma once

#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_NETWORK_PANEL (network_panel_get_type())
G_DECLARE_FINAL_TYPE(NetworkPanel, network_panel, PARLOUR, NETWORK_PANEL, GtkPopover)

void network_panel_open(gpointer anchor, App *app);
