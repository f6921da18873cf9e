/* Chooses a game and its options. A click on a game sends the challenge, opens the table or starts
 * to play. */
#pragma once

#include "src/view/lobby/terms-form.h"
#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_TERMS_POPOVER (terms_popover_get_type())
G_DECLARE_FINAL_TYPE(TermsPopover, terms_popover, PARLOUR, TERMS_POPOVER, GtkPopover)

/* `opponent` is NULL unless it is a challenge. */
void terms_popover_open(gpointer anchor, App *app, StartMode mode, const Key *opponent);
