/* This player's name, Do Not Disturb and fingerprint. */
#pragma once

#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_PROFILE_POPOVER (profile_popover_get_type())
G_DECLARE_FINAL_TYPE(ProfilePopover, profile_popover, PARLOUR, PROFILE_POPOVER, GtkPopover)

void profile_popover_open(gpointer anchor, App *app);
