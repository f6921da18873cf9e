/* The games that Parlour plays. Adding one takes a file that defines a Game and a row in game.c. */
#pragma once

#include "engine/rules/position.h"

#include <stddef.h>

typedef enum {
    BOARD_SQUARES, /* two-sided discs inside the squares, on felt */
    BOARD_LINES,   /* stones on the crossings, on wood */
} BoardStyle;

struct Game {
    const char *name;    /* in commands and on the wire */
    const char *title;   /* for people; pass it through gettext */
    const char *summary; /* the aim, in a few words; pass it through gettext */
    int size, min_size, max_size;

    BoardStyle style;
    bool rows_from_top; /* whether row 1 is at the top */
    bool marks_legal;   /* whether so few points are legal that the board shows them */
    bool counts_stones; /* whether the number of stones is the score */

    /* Puts the opening stones on an empty board. May be NULL. */
    void (*start)(Position *position);
    /* Sees only passes and empty points of a game that is not over. */
    Refusal (*check)(const Position *position, Action action);
    /* Places a stone that passed `check` for `position->turn`, and sets the winner if that ends it.
     */
    void (*place)(Position *position, int point);
    void (*judge)(Position *position);
    /* Counts the lines of play `depth` actions long. May be NULL. */
    uint64_t (*perft)(const Position *position, int depth);
};

extern const Game game_reversi;
extern const Game game_gomoku;

/* Walks the games in the order in which they are offered; NULL past the last. */
const Game *game_at(size_t index);

/* Ignores letter case; NULL for an unknown name. */
const Game *game_find(const char *name);
