/* The sentences that events carry. Views use them too. */
#pragma once

#include "src/tournament/witness.h"

const char *format_title(Format format); /* "Round robin" */

/* "Swiss · Gomoku 15×15 · 5+3" */
char *words_of_options(const TournamentOptions *options);

/* "Open for entries · 12 players", "Round 2 of 5 · 30 players", "Paused · …", "Finished · …" */
char *words_of_progress(const Tournament *tournament);

/* That it is over, and who won. */
char *words_of_end(const Tournament *tournament);

/* For the player `self`: whom they play, and what the organiser has made of that game. */
char *words_of_pairing(const Tournament *tournament, int self, const PairedGame *paired);
char *words_of_verdict(const Tournament *tournament, int self, const PairedGame *paired);

/* For the organiser. Each is NULL if there is none. */
const char *words_of_hold(Hold hold);
char *words_of_trouble(const Tournament *tournament, const PairedGame *paired, Trouble trouble);
