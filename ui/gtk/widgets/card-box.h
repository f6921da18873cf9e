/* Draws a card. */
#pragma once

#include "src/view/card.h"
#include "ui/gtk/widgets/keys.h"

#include <gtk/gtk.h>

#define PARLOUR_TYPE_CARD_BOX (card_box_get_type())
G_DECLARE_FINAL_TYPE(CardBox, card_box, PARLOUR, CARD_BOX, GtkBox)

CardBox *card_box_new(void);
void card_box_set(CardBox *self, const Card *card);

/* Whether `card` is a later state of what the box shows. */
gboolean card_box_matches(CardBox *self, const Card *card);

/* FALSE if it has no choices. */
gboolean card_box_focus_choices(CardBox *self);

void card_box_focus_first(CardBox *self);

/* Moves the focus among the buttons, or presses the one that has it. */
void card_box_take_stroke(CardBox *self, Stroke stroke);
