/* This player's games in tournaments, found by their pairing. */
#pragma once

#include "src/play/arena.h"

typedef struct {
    Hash tournament;
    guint bout;
    Key opponent;
} Pairing;

typedef struct {
    gboolean exists; /* the rest is zeros if it does not */
    gboolean live, over, final;
} PairedGame;

PairedGame paired_game(Arena *arena, const Pairing *pairing);

/* See proof.h. NULL if there is no such game, or it is damaged. */
GBytes *paired_proof(Arena *arena, const Pairing *pairing);

/* Asks the opponent to go on with it. */
void paired_resume(Arena *arena, const Pairing *pairing);

/* Puts it away for good, if it is not over. Returns whether there was anything to do. */
gboolean paired_abandon(Arena *arena, const Pairing *pairing);

/* Gives up the live game, as one who was not there. */
void paired_forfeit(Arena *arena);
