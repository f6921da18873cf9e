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

/* OLD */
typedef struct {
    const char *label, *action, *style, *target;
} CardButton;
typedef struct {
    const char *kind, *target;
    const Key *key;
    const char *name, *title, *detail;
    CardButton buttons[CARD_BUTTONS];
    const char *note;
    const CardButton *choices;
    guint choice_count;
} CardContent;
void card_list_put(CardList *self, const CardContent *content);
void card_list_finish(CardList *self);
#define card_list_first(list) ((gpointer)card_list_top(list))
#define card_focus_choices card_box_focus_choices
#define card_focus_first card_box_focus_first
#define card_take_stroke(card, stroke) card_box_take_stroke((gpointer)(card), stroke)
