/* An entrant who cannot reach the organiser is still there, and says so by way of the others. */
#pragma once

#include "src/app/tournaments/replica.h"

/* Takes the message, and sends it by way of other entrants if it must. */
void relay_to_organiser(Replica *replica, json_t *message);

/* Passes a message on. If it is we who run the tournament, it returns what was inside, and who
 * signed that; else NULL. */
json_t *relay_receive(Replica *replica, const Player *player, const json_t *message, Key *from);
