/* How a match ended. */
#pragma once

#include "src/match/header.h"

/* Where two endings cross, the one listed first counts. */
typedef enum {
    ENDING_FOUL,
    ENDING_BOARD,
    ENDING_AGREEMENT,
    ENDING_RESIGNATION,
    ENDING_TIME,
    ENDING_ABSENCE,
    ENDING_ABORT,
    ENDING_NONE, /* still being played */
} Ending;

typedef enum {
    STANDING_UNFINISHED,
    STANDING_CLAIMED, /* one player's word so far */
    STANDING_FINAL,   /* signed by both, or proved by a foul */
} Standing;

typedef struct {
    Ending ending;
    Winner winner; /* a seat */
    Standing standing;
} Outcome;

/* The words that the command-line contract uses. */
const char *ending_word(Ending ending);
const char *standing_word(Standing standing);
