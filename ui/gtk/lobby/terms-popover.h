/* Chooses a game and its options. A click on a game sends the challenge, opens the table or starts
 * to play. */
#pragma once

#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_TERMS_POPOVER (terms_popover_get_type())
G_DECLARE_FINAL_TYPE(TermsPopover, terms_popover, PARLOUR, TERMS_POPOVER, GtkPopover)

/* With no opponent, it opens a table. */
void terms_popover_open(gpointer anchor, App *app, const Player *opponent);

/* Starts a game for two people at this keyboard. */
void terms_popover_open_shared(gpointer anchor, App *app);

/* Starts a game against the computer, or an outside engine. */
void terms_popover_open_computer(gpointer anchor, App *app);
