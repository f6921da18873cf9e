/* What an entrant keeps telling the organiser: what they are doing, and how their games ended. */
#pragma once

#include "src/app/tournaments/replica.h"

extern const char *const reported_state_words[REPORTED_ENDED + 1];

/* Adds `browser` to a message for the organiser, if we are a guest. */
void reports_put_browser(const Replica *replica, json_t *message);

void reports_send(Replica *replica);

/* Whether we have lost or found the opponent since the last one. */
gboolean reports_are_outdated(const Replica *replica);

void reports_take_witness(Replica *replica, const json_t *message); /* that the organiser signed */
Receiver reports_receive_witness;
