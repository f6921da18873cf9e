/* Buttons, and cards: a line or two with buttons beside it, for a challenge, an offer or a result.
 */
#pragma once

#include "src/view/snapshot.h"

typedef enum { BUTTON_PLAIN, BUTTON_ACCENT, BUTTON_DESTRUCTIVE } ButtonStyle;

typedef struct {
    const char *label; /* NULL for no button */
    Request request;
    gboolean local; /* the view does it by itself, as with "page"; else it is a command */
    gboolean enabled;
    const char *why_not; /* if it is not */
    ButtonStyle style;
} Button;

/* Asks the command's may(). The label and the request are copied. */
Button button_for(Pool *pool, const char *label, ButtonStyle style, Request request);

/* The same, but no button at all if the command would be refused. */
Button button_if_possible(Pool *pool, const char *label, ButtonStyle style, Request request);

Button button_local(Pool *pool, const char *label, ButtonStyle style, Request request);

json_t *button_json(const Button *button); /* null for no button */

enum { CARD_BUTTONS = 2 };

typedef struct {
    const char *kind; /* a literal, for style sheets */
    const char *id;   /* with the kind, tells one card from another; may be NULL */
    const Key *key;   /* whose avatar to show, with their name; or NULL */
    const char *name;
    const char *title;
    const char *detail; /* may be NULL */
    Button buttons[CARD_BUTTONS];

    /* Under the text: a small remark, or any number of plain buttons. */
    const char *note;
    const Button *choices;
    guint choice_count;
} Card;

/* It starts as zeros. */
typedef struct {
    Card *at;
    guint count;
} Cards;

/* Copies the card, with its texts and its key. A card with a key and no id gets the key as its id.
 */
void cards_add(Pool *pool, Cards *cards, const Card *card);

json_t *card_json(const Card *card);
json_t *cards_json(const Cards *cards);
