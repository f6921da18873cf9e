/* One player's faults in a reviewed game, taken in order as puzzles. */
#pragma once

#include "src/ai/review/review.h"

typedef enum {
    PUZZLES_OFF,
    PUZZLES_CHOOSING, /* whose faults to take */
    PUZZLES_ASKING,
    PUZZLES_JUDGING,
    PUZZLES_REFUTED, /* what follows a wrong try is on show */
    PUZZLES_SOLVED,
    PUZZLES_REVEALED,
    PUZZLES_FINISHED,
} PuzzleStage;

/* How the last try at a puzzle went. TRY_FAILED is the computer's failure. */
typedef enum { TRY_NONE, TRY_BEGUN, TRY_WRONG, TRY_FAILED } PuzzleTry;

typedef struct {
    PuzzleStage stage;
    Colour player;
    guint index; /* of the first action of the turn to improve on */
    guint number, count, solved;
    Turn attempt; /* the last, or the first stone of the next */
    PuzzleTry outcome;
    Judgement answer; /* to a wrong try */
} Puzzles;

guint puzzles_count(const Review *review, Colour player);

/* With COLOUR_NONE, or a player who has no faults, the user is to choose. */
Puzzles puzzles_start(const Review *review, Colour player);
void puzzles_advance(Puzzles *puzzles, const Review *review);

/* Adds an action to the try, which is judged once its turn is `whole`. */
void puzzles_attempt(Puzzles *puzzles, Action action, gboolean whole);

/* NULL if there will be no answer. */
void puzzles_judge(Puzzles *puzzles, const Judgement *answer);

/* Whether the position has to stay as the puzzle put it. */
gboolean puzzles_hold_board(const Puzzles *puzzles);
