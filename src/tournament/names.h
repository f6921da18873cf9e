/* What a tournament calls its players. Only the ledger uses this. */
#pragma once

#include "src/tournament/tournament.h"

/* Gives everyone a label that tells them from their namesakes. */
void names_label(Tournament *tournament);

/* `player` is NOBODY for the organiser. */
void names_change(Tournament *tournament, int player, const char *name, gboolean fixed);

/* Puts the players' present names in place of those that the game was signed with. */
void names_write_in_game(const Tournament *tournament, PairedGame *paired);
