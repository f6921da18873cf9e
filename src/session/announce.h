/* The events that every kind of game has. What is new is found by comparing the match with what was
 * last announced. */
#pragma once

#include "src/session/session.h"

/* The game has come on the board, or goes on after a break. */
void announce_start(Session *session);

/* New entries and colours; and a new outcome, unless the kind has reason to hold that back. */
void announce_progress(Session *session, gboolean with_outcome);

void announce_refusal(Session *session, Colour sender, const GError *error);
