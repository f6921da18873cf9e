/* An entrant who cannot reach the organiser is still there, and the two speak by way of the others.
 */
#pragma once

#include "src/app/tournaments/replica.h"

/* These take the message, and send it by way of other entrants if they must. */
void relay_to_organiser(Replica *replica, json_t *message);
void relay_to_player(Replica *replica, const Key *to, json_t *message);

/* Passes a message on. If it is for us, it returns what was inside, and who
 * signed that; else NULL. */
json_t *relay_receive(Replica *replica, const Player *player, const json_t *message, Key *from);
