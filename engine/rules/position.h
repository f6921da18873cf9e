/* A position in any game, as a plain value, and the actions that change it.
 *
 * A point is `row * size + column`, counted from the top left corner as drawn. A seat is named by
 * the colour that its player started with; after a swap, the two differ. Text that is meant for
 * people is returned in English; pass it through gettext. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    BOARD_MAX_SIZE = 22,
    BOARD_MAX_POINTS = BOARD_MAX_SIZE * BOARD_MAX_SIZE,
    POINT_NONE = -1,
    MAX_OFFERS = 20,                                 /* fifth moves in a Renju opening */
    MAX_ACTIONS = 2 * BOARD_MAX_POINTS + MAX_OFFERS, /* legal in one position */
};

typedef enum { COLOUR_BLACK, COLOUR_WHITE, COLOUR_NONE } Colour;

typedef enum {
    WINNER_BLACK = COLOUR_BLACK,
    WINNER_WHITE = COLOUR_WHITE,
    WINNER_DRAW,
    WINNER_NONE,
} Winner;

typedef enum {
    ACTION_POINT,
    ACTION_PASS,
    ACTION_SWAP,
    ACTION_STAY,
    ACTION_ADD2,
    ACTION_COUNT, /* announces how many fifth moves will be offered */
    ACTION_OFFER,
    ACTION_PICK,
    ACTION_CLAIM, /* of the foul that was just played, or of an overline */
} ActionKind;

typedef struct {
    ActionKind kind;
    int point; /* the number of ACTION_COUNT; POINT_NONE for a kind that has no point */
} Action;

/* An action as text: "h8", "pass", "swap", "count:3", "offer:h9". */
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
    REFUSAL_EARLY_PASS,
    REFUSAL_DOUBLE_THREE,
    REFUSAL_DOUBLE_FOUR,
    REFUSAL_OVERLINE,
    REFUSAL_NO_FOUL,
    REFUSAL_NOT_CENTRE,
    REFUSAL_TOO_FAR,
    REFUSAL_TOO_NEAR,
    REFUSAL_DICTATED,
    REFUSAL_STONE_DUE,
    REFUSAL_CHOICE_DUE,
    REFUSAL_COUNT_DUE,
    REFUSAL_OFFER_DUE,
    REFUSAL_PICK_DUE,
    REFUSAL_BAD_COUNT,
    REFUSAL_OFFERED,
    REFUSAL_SYMMETRIC,
    REFUSAL_NOT_OFFERED,
} Refusal;

/* The kind of action that is due. */
typedef enum { PHASE_MOVE, PHASE_CHOOSE, PHASE_COUNT, PHASE_OFFER, PHASE_PICK, PHASE_OVER } Phase;

/* How a game ended on the board. */
typedef enum {
    FINISH_NONE,
    FINISH_ROW,
    FINISH_COUNT,
    FINISH_CAPTURES,
    FINISH_FOUL, /* `foul` says which */
    FINISH_FULL,
    FINISH_PASSES,
} Finish;

typedef struct Game Game;
typedef struct Opening Opening;

typedef struct {
    const Game *game;
    int size;
    const Opening *opening;
    uint32_t seed;    /* chooses the moves that an opening dictates */
    bool claim_fouls; /* a foul may be played, and loses only if it is claimed */
    /* For replaying records: offers may mirror each other, except about the board's centre. */
    bool loose_offers;

    Colour turn; /* of the next stone; position_actor says whose action is due */
    Winner winner;
    Finish finish;
    int last_point; /* the stone placed last, or POINT_NONE */
    int line[2];    /* the ends of the winning row, or POINT_NONE */

    int stones;      /* placed since the start */
    int passes;      /* in a row, just now */
    int captures[2]; /* pairs taken by each colour */
    Refusal foul;    /* that may be claimed now, or REFUSAL_NONE */
    bool overline;   /* Black has made one, which can be claimed at any later turn */

    int stage;    /* of the opening */
    bool swapped; /* each player holds the colour that the other started with */
    int offers_due, offer_count;
    int16_t offers[MAX_OFFERS];

    uint8_t cells[BOARD_MAX_POINTS]; /* a Colour for each point */
} Position;

static inline Colour colour_other(Colour colour)
{
    return colour == COLOUR_BLACK ? COLOUR_WHITE : COLOUR_BLACK;
}

/* The colour that a seat holds. It works both ways: given a colour, it gives the seat that holds
 * it. COLOUR_NONE stays as it is. */
static inline Colour position_holder(const Position *position, Colour which)
{
    return position->swapped && which != COLOUR_NONE ? colour_other(which) : which;
}

/* The words that the command-line contract and the protocol use. */
const char *colour_word(Colour colour);
const char *winner_word(Winner winner);
const char *phase_word(Phase phase);

/* `size` must lie in the game's range. A start has the game's first opening; to play another, set
 * `opening` before the first action. An empty board has no opening to go through. */
Position position_empty(const Game *game, int size);
Position position_start(const Game *game, int size);

/* After `cells` and `turn` were set by hand: works out whether the game is over. */
void position_judge(Position *position);

/* The seat whose action is due, and its kind. */
Colour position_actor(const Position *position);
Phase position_phase(const Position *position);

Refusal position_check(const Position *position, Action action);

/* A refused action leaves the position as it was. */
Refusal position_apply(Position *position, Action action);

/* For records from elsewhere, where a foul was played and lost the game: as position_apply, but a
 * forbidden stone is placed, and ends the game. It also allows the early passes of opening books.
 */
Refusal position_apply_or_foul(Position *position, Action action);

/* Fills `actions` with every legal action and returns their number. */
int position_legal(const Position *position, Action actions[MAX_ACTIONS]);

/* Whether the only thing the player on move can do is pass. */
bool position_must_pass(const Position *position);

/* The foul that the next stone would be on an empty `point`, whether or not fouls are refused. */
Refusal position_foul_at(const Position *position, int point);

/* Whether `point` is empty and refused as a foul. Such points are marked on the board. */
bool position_is_forbidden(const Position *position, int point);

/* Whether there might be a foul to claim, as far as a player can tell at a glance. */
bool position_may_claim(const Position *position);

int position_count(const Position *position, Colour colour);

/* The final score by colour, where the game has one. Empty points go to `winner`, and are shared
 * in a draw. So does every point, if the result was not reached on the board. */
bool position_score(const Position *position, Winner winner, int score[2]);

/* Why the game ended on the board: "Five in a row", "The board is full". */
const char *position_finish_text(const Position *position);

/* The number that players write for a row. */
int position_row_number(const Position *position, int row);

/* The point in `column`, from 0, and in the row that players write as `number`; else POINT_NONE. */
int position_point(const Position *position, int column, int number);

/* Where one of the board's symmetries takes `point`. Symmetry 0 changes nothing. */
enum { SYMMETRIES = 8 };
int point_mirrored(int size, int point, int symmetry);

/* Reads a token in either letter case. */
Refusal action_parse(const Position *position, const char *text, Action *action);
Token action_token(const Position *position, Action action);

/* What pointing at `point` means in this phase: a stone, an offer or a pick. */
Action action_at(const Position *position, int point);

static inline bool action_equal(Action a, Action b)
{
    return a.kind == b.kind && a.point == b.point;
}

/* Whether the action puts a stone on `action.point`. */
static inline bool action_places_stone(Action action)
{
    return action.kind == ACTION_POINT || action.kind == ACTION_PICK;
}

/* Completes "h8 is an illegal move: ...". */
const char *refusal_text(Refusal refusal);
