/* The computer at the board: as the rival in a local game, or in our own seat when we are a bot. */
#pragma once

#include "src/session/sessions.h"

/* From now on, this level plays all our games over the network. */
void computer_take_our_seat(Sessions *sessions, int level);

/* Why the computer could not make the move that is due, or NULL. */
const char *computer_trouble(const Sessions *sessions);
void computer_try_again(Sessions *sessions);
