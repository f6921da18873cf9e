/* What a break costs a player, judged by that player from both timelines. The two are in the same
 * game time. */
#pragma once

#include "src/match/absence/timeline.h"

typedef struct {
    Milliseconds since;     /* our own time is in the log up to here */
    Milliseconds together;  /* when both were last at the board */
    Milliseconds doubt;     /* by which the two timelines may be out of step */
    Milliseconds both_off;  /* from when, if both have rebooted; else -1 */
    gboolean needs_witness; /* a tournament's game */
    gboolean clocks_wait;   /* by the log */
    gboolean they_claim;
    gboolean rebooted; /* so that the length of our absence is their measure */
} Break;

/* An absence of ours that kept a move waiting, in a tournament. The organiser's word of it may
 * reach the opponent after we are back. */
typedef struct {
    Interval time;
    Milliseconds charged;
} HoldUp;

typedef struct {
    Milliseconds until; /* it settles our time up to here */
    Milliseconds charge;
    Milliseconds restarted; /* our turn, when a restart kept us from moving */
    gboolean wait;          /* the clocks are to wait for the next move */
    HoldUp hold_up;         /* the last in this break, or zeros */
} Reckoning;

Reckoning reckon(const Timeline *ours, const Timeline *theirs, Break facts);

/* What is left to pay for it by their timeline, which then counts as charged. */
Milliseconds reckon_late_word(HoldUp *hold_up, const Timeline *theirs, Milliseconds doubt);

/* Whether, after `since`, they waited out a minute of an absence of ours that counts. */
gboolean reckon_absence(const Timeline *ours, const Timeline *theirs, Milliseconds since);
