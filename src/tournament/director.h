/* What the organiser's program does unasked: forfeits, withdrawals, pairings and the close. It is
 * told what the players report. No I/O; the time is passed in, and the date plays no part. */
#pragma once

#include "src/tournament/ledger.h"
#include "src/tournament/witness.h"

typedef struct {
    Roll roll;
    Witness witnesses[MAX_ENTRANTS]; /* by the player who has Black */
    Milliseconds run;                /* as in a LedgerEntry; it stands still while we are away */
    gboolean round_is_wanted;        /* the organiser has asked for the next */
} Director;

/* `run` is where an earlier director left off, if that is known to be further than the log says. */
void director_init(Director *director, const Tournament *tournament, Milliseconds run,
                   Milliseconds now);

/* `elsewhere` if the player is on another machine. */
void director_hear(Director *director, const Tournament *tournament, int player,
                   PlayerReport report, gboolean elsewhere, Milliseconds now);

/* The next entry that is due, if any. Call it whenever something has changed, and every second or
 * so; and append what it gives before calling it again. */
gboolean director_decide(Director *director, const Ledger *ledger, Milliseconds now,
                         LedgerEntry *entry);

/* Whether a record that `sender` has sent should go into the log. */
gboolean director_accepts(const Director *director, const PairedGame *paired, const Match *match,
                          Colour sender);

/* NULL unless the game is pending, and has been looked at. */
const Witness *director_witness(const Director *director, const PairedGame *paired);
