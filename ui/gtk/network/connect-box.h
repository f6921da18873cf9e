/* A field for another player's address, for networks where nobody is found by themselves. */
#pragma once

#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_CONNECT_BOX (connect_box_get_type())
G_DECLARE_FINAL_TYPE(ConnectBox, connect_box, PARLOUR, CONNECT_BOX, GtkBox)

GtkWidget *connect_box_new(App *app);
