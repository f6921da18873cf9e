/* What really happened in a world, and the checks that the parties did right by it. It reads the
 * faults from the nodes, and from a party only what its player would see: the position, and whether
 * the game is on the board. */
#pragma once

#include "tests/match/world.h"

enum { REMEMBERED_PLIES = 64 };

/* Since the world was last calm. */
typedef struct {
    Milliseconds may_cost, must_cost; /* bounds on what it should be charged */
    Milliseconds restarted;           /* its turn, when it could not move after a restart */
    Milliseconds away;                /* while the opponent waited */
    Milliseconds unbroken;            /* of that, in the present absence, if it counts */
    guint absences;
    gboolean was_away, counts;
    gboolean owes_absence; /* an absence that counts has lasted a minute */
    Milliseconds left;     /* the least that its log gave it */
    Milliseconds spent;    /* in the whole game, by its own program, when all was last calm */
    Milliseconds signed_for;
    guint entries_read;
    gint64 boot;
} Conduct;

typedef struct {
    gboolean silent, outage;
    Milliseconds since; /* it fell silent, or an outage ended */
} Browser;

typedef struct {
    World world; /* first, so that a World is its Truth */
    Conduct seats[2];
    Browser browsers[2];
    guint breaks;
    Milliseconds deserted;
    gboolean pardoned;  /* by an adjournment, or since both were away for over a minute */
    gboolean seated[2]; /* it has been on the board ever since all was calm */
    gboolean left;      /* a player has chosen to leave the board */
    gboolean asked[2];  /* to adjourn */
    guint amnesia;      /* a bit for each seat that has restored a backup */
    Winner due;         /* by a true claim */
    gboolean ended;

    guint steps;
    Milliseconds shown[REMEMBERED_PLIES][2]; /* the clocks as each position arose, or zeros */
    guint checks, takebacks_checked;
} Truth;

void truth_begin(Truth *truth);

/* Call it after whatever is done to the world. */
void truth_check(Truth *truth);

/* `seat` is about to claim. */
void truth_note_claim(Truth *truth, Colour seat);
