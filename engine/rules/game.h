/* The games that Parlour plays. Adding one takes a file that defines a Game and a row in game.c. */
#pragma once

#include "engine/rules/position.h"

#include <stddef.h>

typedef enum {
    BOARD_SQUARES, /* two-sided discs inside the squares, on felt */
    BOARD_LINES,   /* stones on the crossings, on wood */
} BoardStyle;

enum { MAX_USUAL_SIZES = 4 };

/* Pass the texts but `name` through gettext. */
struct Game {
    const char *name; /* in commands and on the wire */
    const char *title;
    const char *summary;  /* the aim, in a few words */
    const char *help;     /* how to play, with a blank line between paragraphs */
    const char *row_text; /* what a winning row is called, if there are any */

    int size, min_size, max_size;
    int usual_sizes[MAX_USUAL_SIZES + 1]; /* to offer, in order, and then 0 */
    bool only_usual_sizes;
    const Opening *const *openings; /* the default first; ends in NULL */

    BoardStyle style;
    bool rows_from_top; /* whether row 1 is at the top */
    bool marks_legal;   /* whether so few points are legal that the board shows them */
    bool counts_stones; /* whether the number of stones is the score */
    int pairs_to_win;   /* 0 in a game without captures */

    /* Puts the opening stones on an empty board. May be NULL. */
    void (*start)(Position *position);
    /* Sees only passes and empty points of a game that is not over. */
    Refusal (*check)(const Position *position, Action action);
    /* The foul that the next stone would be on an empty point. NULL in a game without fouls. */
    Refusal (*foul)(const Position *position, int point);
    /* Places a stone for `position->turn`, and sets the winner if that ends the game. */
    void (*place)(Position *position, int point);
    /* Whether the colour that has just placed a stone places another. May be NULL. */
    bool (*moves_again)(const Position *position);
    void (*judge)(Position *position);
    /* Counts the lines of play `depth` actions long. May be NULL. */
    uint64_t (*perft)(const Position *position, int depth);
};

/* For engine/ alone: nothing outside it names a game. */
extern const Game game_reversi, game_gomoku, game_gomoku_standard, game_renju, game_connect6,
    game_pente;

/* Walks the games in the order in which they are offered; NULL past the last. */
const Game *game_at(size_t index);

/* These ignore letter case, and give NULL for an unknown name. */
const Game *game_find(const char *name);
const Opening *game_find_opening(const Game *game, const char *name);

bool game_has_size(const Game *game, int size);
