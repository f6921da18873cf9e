/* A position in any game, as a plain value, and the actions that change it.
 *
 * A point is `row * size + column`, counted from the top left corner as drawn. Text that is meant
 * for people is returned in English; pass it through gettext. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    BOARD_MAX_SIZE = 22,
    BOARD_MAX_POINTS = BOARD_MAX_SIZE * BOARD_MAX_SIZE,
    POINT_NONE = -1,
};

typedef enum { COLOUR_BLACK, COLOUR_WHITE, COLOUR_NONE } Colour;

typedef enum {
    WINNER_BLACK = COLOUR_BLACK,
    WINNER_WHITE = COLOUR_WHITE,
    WINNER_DRAW,
    WINNER_NONE,
} Winner;

typedef enum { ACTION_POINT, ACTION_PASS } ActionKind;

typedef struct {
    ActionKind kind;
    int point;
} Action;

/* An action as text: "h8" or "pass". */
typedef struct {
    char text[16];
} Token;

typedef enum {
    REFUSAL_NONE,
    REFUSAL_UNREADABLE,
    REFUSAL_OFF_BOARD,
    REFUSAL_GAME_OVER,
    REFUSAL_OCCUPIED,
    REFUSAL_NO_FLIP,
    REFUSAL_CANNOT_PASS,
} Refusal;

typedef struct Game Game;

typedef struct {
    const Game *game;
    int size;
    Colour turn;
    Winner winner;                   /* WINNER_NONE until the game has ended on the board */
    int last_point;                  /* the stone placed last, or POINT_NONE */
    int line[2];                     /* the ends of the winning row, or POINT_NONE */
    uint8_t cells[BOARD_MAX_POINTS]; /* a Colour for each point */
} Position;

static inline Colour colour_other(Colour colour)
{
    return colour == COLOUR_BLACK ? COLOUR_WHITE : COLOUR_BLACK;
}

/* The words that the command-line contract and the protocol use. */
const char *colour_word(Colour colour);
const char *winner_word(Winner winner);

/* `size` must lie in the game's range. */
Position position_empty(const Game *game, int size);
Position position_start(const Game *game, int size);

/* After `cells` and `turn` were set by hand: works out whether the game is over. */
void position_judge(Position *position);

Refusal position_check(const Position *position, Action action);

/* A refused action leaves the position as it was. */
Refusal position_apply(Position *position, Action action);

/* Fills `actions` with every legal action and returns their number. */
int position_legal(const Position *position, Action actions[BOARD_MAX_POINTS + 1]);

/* Whether the only thing the player on move can do is pass. */
bool position_must_pass(const Position *position);

int position_count(const Position *position, Colour colour);

/* The final score by colour, where the game has one. Empty points go to `winner`, and are shared
 * in a draw. */
bool position_score(const Position *position, Winner winner, int score[2]);

/* The number that players write for a row. */
int position_row_number(const Position *position, int row);

/* Reads a token in either letter case. */
Refusal action_parse(const Position *position, const char *text, Action *action);
Token action_token(const Position *position, Action action);

/* Completes "h8 is an illegal move: ...". */
const char *refusal_text(Refusal refusal);
