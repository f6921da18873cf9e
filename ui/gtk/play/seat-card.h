/* One of the two players at the board: colour, name, discs or captures, keys, wins and clock. */
#pragma once

#include "engine/rules/game.h"
#include "src/view/play/seats.h"
#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_SEAT_CARD (seat_card_get_type())
G_DECLARE_FINAL_TYPE(SeatCard, seat_card, PARLOUR, SEAT_CARD, GtkBox)

void seat_card_set(SeatCard *self, const SeatView *seat);

/* Shows only a name, and what the position says about its colour. */
void seat_card_show(SeatCard *self, const Position *position, Colour colour, const char *name);
