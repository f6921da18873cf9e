/* A column of cards, hidden while it is empty. A card that stays keeps its widget, so a click or
 * the focus on it is not lost. */
#pragma once

#include "ui/gtk/widgets/card-box.h"
#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_CARD_LIST (card_list_get_type())
G_DECLARE_FINAL_TYPE(CardList, card_list, PARLOUR, CARD_LIST, GtkBox)

void card_list_show(CardList *self, const Cards *cards);

/* The list must not be empty. */
CardBox *card_list_top(CardList *self);
