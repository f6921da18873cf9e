/* A column of cards, hidden while it is empty. To bring it up to date, put every card in order and
 * then finish. A card that stays keeps its widget, so a click or the focus on it is not lost. */
#pragma once

#include "ui/gtk/widgets/card.h"

#define PARLOUR_TYPE_CARD_LIST (card_list_get_type())
G_DECLARE_FINAL_TYPE(CardList, card_list, PARLOUR, CARD_LIST, GtkBox)

void card_list_put(CardList *self, const CardContent *content);
void card_list_finish(CardList *self);

/* The list must not be empty. */
Card *card_list_first(CardList *self);
