/* Shared by party.c (signing), party-time.c (the timeline and the clocks) and party-link.c. */
#pragma once

#include "src/match/party.h"

/* Brings the timeline up to `now`. */
void party_advance(Party *party, Milliseconds now);

/* Puts in the timeline whatever has just changed. */
void party_note(Party *party);

/* Something has gone wrong, and only a new account can say what it cost. */
void party_part(Party *party);

gboolean party_has_claimed(const Party *party);

/* Our own time that is not in the log yet, if the opponent was there throughout. */
Milliseconds party_time_used(const Party *party);

/* The part of that which needs no account to be sure of. The second marks it as in the log. */
Milliseconds party_sure_time_used(const Party *party);
Milliseconds party_take_time_used(Party *party);

/* Whether the opponent is over time by our measure, with every allowance made. */
gboolean party_opponent_is_late(const Party *party);

/* Gives the account in our own game time, and closes our reboot or theirs. Returns when the first
 * began if both have rebooted, and else -1. */
Milliseconds party_align(Party *party, Account *account, Milliseconds round_trip);

/* Signs what the break that an account ends has cost. */
void party_reckon(Party *party, Account *account, Milliseconds round_trip);

gboolean party_apply(Party *party, const Entry *entry, GError **error);

/* Puts the game on the board or takes it off, by what both have said. */
void party_take_stance(Party *party);
void party_adjourn(Party *party);

static inline Milliseconds party_now(const Party *party)
{
    return party->origin + party->timeline.now;
}
