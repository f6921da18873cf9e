/* Which of two running copies keeps a key that both hold. Each tells the other its stake, sealed
 * with the secret that they share, so a player who carries it between them can neither read nor
 * forge it. */
#pragma once

#include "src/common/time.h"
#include "src/link/transport/tunnel.h"

/* The fields count in this order, and more is better. The lower run breaks a tie. */
typedef struct {
    gboolean made_tournament; /* that it is running, on this very computer */
    gboolean playing;         /* a game or a tournament, with others */
    Milliseconds company;     /* for how long it has had links without a break */
    Milliseconds age;         /* for how long it has used the key */
    guint games;
} Stake;

/* From our run, for the run `rival`. */
GBytes *stake_seal(const Stake *stake, const Credentials *credentials, const Run *rival);

/* FALSE unless a holder of our key has sealed it for our run. */
gboolean stake_open(GBytes *sealed, const Credentials *credentials, Stake *stake, Run *rival);

gboolean stake_is_greater(const Stake *ours, const Run *run, const Stake *theirs, const Run *rival);
