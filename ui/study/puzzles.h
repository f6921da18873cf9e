/* One player's faults in a reviewed game, taken in order as puzzles. */
#pragma once

#include "src/review/review.h"

typedef enum {
    PUZZLES_OFF,
    PUZZLES_CHOOSING, /* whose faults to take */
    PUZZLES_ASKING,
    PUZZLES_JUDGING,
    PUZZLES_SOLVED,
    PUZZLES_REVEALED,
    PUZZLES_FINISHED,
} PuzzleStage;

typedef struct {
    PuzzleStage stage;
    Colour player;
    guint index; /* of the action to improve on */
    guint number, count, solved;
    gboolean tried; /* whether this puzzle has had an attempt */
    Action attempt;
} Puzzles;

guint puzzles_count(const Review *review, Colour player);

/* With COLOUR_NONE, or a player who has no faults, the user is to choose. */
Puzzles puzzles_start(const Review *review, Colour player);
void puzzles_advance(Puzzles *puzzles, const Review *review);

void puzzles_attempt(Puzzles *puzzles, Action action);
void puzzles_judge(Puzzles *puzzles, const Judgement *answer);

/* Whether the position has to stay as the puzzle put it. */
gboolean puzzles_hold_board(const Puzzles *puzzles);
