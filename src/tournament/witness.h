/* What the organiser has seen of one pending game. It has *reached* a player who reports being
 * ready for the game, playing it or having ended it. No I/O; the time is passed in. */
#pragma once

#include "src/tournament/roll.h"

typedef enum {
    TROUBLE_NONE,
    TROUBLE_UNREACHABLE, /* both are here, and cannot reach each other */
    TROUBLE_UNCONFIRMED, /* one says that it has ended, and the other has not signed */
    TROUBLE_STALLED,     /* it should have begun long ago, or both have left it */
} Trouble;

typedef struct {
    guint game_number,
        decided_at; /* as in the PairedGame, so that a ruling that is undone starts afresh */
    Pair pair;
    gboolean began;
    gboolean unknown;           /* it was paired before the organiser's program started */
    Milliseconds reached_at[2]; /* by seat */
    Milliseconds seen_at;       /* the last time that it could not be going on out of sight */
    Trouble trouble;
    Milliseconds troubled_at;
} Witness;

Witness witness_new(const PairedGame *paired, Milliseconds now);

/* After the roll has heard that player, and after it has been taken. */
void witness_hear(Witness *witness, const Roll *roll, Colour seat);
void witness_observe(Witness *witness, const Roll *roll);

/* For how long, up to now, we have reached the other player and not this one. */
Milliseconds witness_absence(const Witness *witness, const Roll *roll, Colour seat);

/* Whether the game is due to be forfeited; if so, `winner` is a seat or WINNER_NONE. */
gboolean witness_forfeits(const Witness *witness, const Roll *roll, const Tournament *tournament,
                          Winner *winner);

Trouble witness_trouble(const Witness *witness, Milliseconds now);
