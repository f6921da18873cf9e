/* This player's games in tournaments, found by their pairing. */
#pragma once

#include "src/match/absence/timeline.h"
#include "src/session/network/network-games.h"

typedef struct {
    Hash tournament;
    guint game_number;
    Key opponent;
} Pairing;

typedef struct {
    gboolean exists;   /* the rest is zeros if it does not */
    gboolean live;     /* on our board */
    gboolean together; /* and on the opponent's, whom we hear */
    gboolean claims;   /* our player asks the organiser for the win, until the opponent is back */
    gboolean over;     /* a claim is not enough */
    gboolean final;
} PairingProgress;

PairingProgress paired_progress(NetworkGames *games, const Pairing *pairing);

/* See proof.h. NULL if there is no such game, or it is damaged. */
GBytes *paired_proof(NetworkGames *games, const Pairing *pairing);

/* The organiser reached us and not the opponent in that time, by time_now. Only then is the
 * opponent charged for holding up a move. */
void paired_witness(NetworkGames *games, const Pairing *pairing, Interval missing);

/* Asks the opponent to go on with it, even after paired_stop. */
void paired_resume(NetworkGames *games, const Pairing *pairing);

/* Stops it, if it is not over: nothing more is signed but the result of an earlier ending. `why` is
 * a sentence for the board. Returns whether there was anything to do. */
gboolean paired_stop(NetworkGames *games, const Pairing *pairing, const char *why);

/* Gives up the live game, as one who was not there. */
void paired_forfeit(NetworkGames *games);
