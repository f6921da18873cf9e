/* What an entrant keeps telling the organiser: what they are doing, and how their games ended. */
#pragma once

#include "src/app/tournaments/replica.h"

extern const char *const reported_state_words[REPORTED_ENDED + 1];

void reports_send(Replica *replica);
Receiver reports_receive_witness;
