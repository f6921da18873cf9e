/* A line or two in the page with buttons beside it: a challenge, an offer, a result, an error. */
#pragma once

#include "ui/gtk/widgets/keys.h"
#include "ui/gtk/widgets/widget.h"

enum { CARD_BUTTONS = 2 };

typedef struct {
    const char *label; /* NULL for no button */
    const char *action;
    const char *style;  /* a CSS class, or NULL */
    const char *target; /* NULL for the card's */
} CardButton;

typedef struct {
    const char *kind;   /* a CSS class; with the target, it tells one card from another */
    const char *target; /* of the buttons' actions; NULL for the key, if there is one */
    const Key *key;     /* whose avatar to show, or NULL */
    const char *name;
    const char *title;
    const char *detail; /* may be NULL */
    CardButton buttons[CARD_BUTTONS];

    /* Under the text: a small remark, or any number of plain buttons. */
    const char *note;
    const CardButton *choices;
    guint choice_count;
} CardContent;

#define PARLOUR_TYPE_CARD (card_get_type())
G_DECLARE_FINAL_TYPE(Card, card, PARLOUR, CARD, GtkBox)

Card *card_new(void);
void card_set(Card *self, const CardContent *content);

/* Whether `content` is a later state of what the card shows. */
gboolean card_matches(Card *self, const CardContent *content);

/* FALSE if it has no choices. */
gboolean card_focus_choices(Card *self);

void card_focus_first(Card *self);

/* Moves the focus among the buttons, or presses the one that has it. */
void card_take_stroke(Card *self, Stroke stroke);
