/* One of the two players at the board: colour, name, discs or captures, keys, wins and clock. */
#pragma once

#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_SEAT_CARD (seat_card_get_type())
G_DECLARE_FINAL_TYPE(SeatCard, seat_card, PARLOUR, SEAT_CARD, GtkBox)

/* Shows a seat of the game on the board. The clock then runs by itself. */
void seat_card_set(SeatCard *self, App *app, Colour seat);

/* Shows only a name, and what the position says about its colour. */
void seat_card_show(SeatCard *self, const Position *position, Colour colour, const char *name);

/* The name of whoever sits at `seat`, as the lobby shows it if they are there. */
const char *seat_label(App *app, const Session *session, Colour seat);

/* The person or computer that our wins are counted against; NULL if there is none. */
const Key *seat_rival(const Session *session);
