/* The inputs of the network, and the layout of its weights. The trainer shares both.
 *
 * A feature is what an empty point sees along one line: four points each way, and the two colours'
 * shapes there. For each colour, its vector is the sum of FACTORS rows of weights. Most rows serve
 * many features, so that a rare one learns from those that are like it. */
#pragma once

#include "engine/search/five/board.h"

enum {
    WIDTH = 32,           /* of one colour's vector */
    CHANNELS = 2 * WIDTH, /* both colours' */
    HIDDEN = 32,
    FACTORS = 5,
    ROLES = RULES + 1, /* in Renju, each colour has its own */
    FEATURE_NONE = 0,  /* a line without stones; its vector is zero */
    MAX_FEATURES = 20000,

    ROW_UNIT = 256,              /* 1.0 in a row */
    ROW_CLIP = 3 * ROW_UNIT - 1, /* the most that a point adds to a channel */
    POOL_DIVISOR = 8,            /* of the sum over all points */

    NEAR_SIDES = 121, /* sides of up to four points */
    NEAR_VIEWS = 32,
    VIEW_PAIRS = NEAR_VIEWS * (NEAR_VIEWS + 1) / 2,
    ROWS_OWN_VIEW = 0,
    ROWS_OTHER_VIEW = ROWS_OWN_VIEW + VIEW_PAIRS,
    ROWS_SHAPES = ROWS_OTHER_VIEW + VIEW_PAIRS,
    ROWS_ROLE = ROWS_SHAPES + SHAPES * SHAPES,
    ROWS_WINDOW = ROWS_ROLE + ROLES * SHAPES * SHAPES,
    ROWS = ROWS_WINDOW + NEAR_SIDES * (NEAR_SIDES + 1) / 2,

    RECENT_MOVES = 2,
    OFFSET_KINDS = 32,
};

/* Inputs are in the order: the side to move, the other side. */
typedef struct {
    float hidden[CHANNELS][HIDDEN];
    float hidden_bias[ROLES][HIDDEN];
    float value[HIDDEN];            /* gives the log-odds of a win */
    float policy[HIDDEN][CHANNELS]; /* gives the weights that rank the points */
    float policy_bias[CHANNELS];
    float recent[RECENT_MOVES][OFFSET_KINDS]; /* added to the rank of a point near such a move */
} Head;

#define FIVE_MAGIC "Parlour five 1"

/* data/weights/five.bin, little-endian. */
typedef struct {
    char magic[64];
    Head head;
    int16_t rows[ROWS][WIDTH];
} WeightsFile;

typedef struct {
    int count;
    uint16_t of_key[KEYS];
    uint16_t rows[MAX_FEATURES][2][FACTORS]; /* by colour */
    uint8_t offset_kinds[2 * CELLS];         /* by CELLS + the difference of two cells */
} Features;

static inline int five_role(Rule rule, Colour colour)
{
    return (int)rule + (rule == RULE_RENJU && colour == COLOUR_WHITE);
}

static inline int five_feature(const Features *features, const Board *board, ptrdiff_t cell,
                               int direction)
{
    return features->of_key[board->keys[cell][direction]] & (int8_t)board->empty[cell];
}

/* Tells apart the points round the move made `ago` plies back. 0 stands for all that are far. */
static inline const uint8_t *five_offset_kinds(const Features *features, const Board *board,
                                               int ago)
{
    return features->offset_kinds + CELLS - five_recent(board, ago);
}

void five_features_init(Features *features, const ShapeTables *tables);
