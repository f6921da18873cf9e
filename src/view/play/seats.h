/* The two players at the board. */
#pragma once

#include "src/view/lobby/rating.h"
#include "src/view/play/key-sets.h"

/* A text is NULL if there is nothing to say. */
typedef struct {
    Colour colour; /* that they hold now */
    const char *name;
    const Key *key; /* NULL in a saved game */
    RatingView rating;
    const char *detail;   /* "Your turn · 2 wins" */
    const char *count;    /* of their discs */
    const char *captures; /* "2 of 5 pairs taken" */
    const char *summary;  /* name, captures, discs and clock, in one short line */
    KeySet key_set;
    const char *keys; /* that set, at a shared keyboard */
    gboolean mine, on_move;

    const char *clock;
    Milliseconds time_left;
    gboolean running, low;
} SeatView;

/* A seat of the game on the board, which there must be. The pool expires as its clock runs. */
SeatView play_seat(Pool *pool, Colour seat);

/* Only a name, and what the position says about its colour. */
SeatView seat_view_of(Pool *pool, const Position *position, Colour colour, const char *name);

json_t *seat_view_json(const SeatView *seat); /* without the clock */
json_t *seat_clock_json(const SeatView *seat);
