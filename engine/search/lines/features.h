/* The inputs of the network, and the layout of its weights. The trainer shares both.
 *
 * A feature is what an empty point sees along one line. For each colour, its vector is the sum of
 * FACTORS rows of weights. Most rows serve many features, so that a rare one learns from those that
 * are like it. */
#pragma once

#include "engine/search/lines/board.h"

enum {
    WIDTH = 32,           /* of one colour's vector */
    CHANNELS = 2 * WIDTH, /* both colours' */
    HIDDEN = 32,
    FACTORS = 5,
    FEATURE_NONE = 0, /* a line without stones; its vector is zero */
    MAX_FEATURES = 20000,

    ROW_UNIT = 256,              /* 1.0 in a row */
    ROW_CLIP = 3 * ROW_UNIT - 1, /* the most that a point adds to a channel */
    POOL_DIVISOR = 8,            /* of the sum over all points */

    SHAPE_BITS = 4,
    SHAPE_PAIRS = 1 << 2 * SHAPE_BITS,
    ROLES = 4,
    WINDOW_SIDES = 121,
    VIEWS = 2 << REACH,
    VIEW_PAIRS = VIEWS * (VIEWS + 1) / 2,
    ROWS_OWN_VIEW = 0,
    ROWS_OTHER_VIEW = ROWS_OWN_VIEW + VIEW_PAIRS,
    ROWS_SHAPES = ROWS_OTHER_VIEW + VIEW_PAIRS,
    ROWS_ROLE = ROWS_SHAPES + SHAPE_PAIRS,
    ROWS_WINDOW = ROWS_ROLE + ROLES * SHAPE_PAIRS,
    ROWS = ROWS_WINDOW + WINDOW_SIDES * (WINDOW_SIDES + 1) / 2,

    STATES = 25,
    RECENT_MOVES = 2,
    OFFSET_KINDS = 32,
};

/* What matters along a line in one game, by colour. */
typedef struct {
    uint8_t windows[2][SIDES]; /* below WINDOW_SIDES: all that matters of a side */
    uint8_t views[2][SIDES];   /* from lines_side_view; a side's window must settle them */
    const uint8_t *shapes;     /* by key: what a stone would make, Black's in the low bits */
    int roles[2];              /* tells apart the rule sets that share their weights */
} Sight;

/* Inputs are in the order: the side to move, the other side. */
typedef struct {
    float hidden[CHANNELS][HIDDEN];
    float hidden_bias[STATES][HIDDEN];
    float value[HIDDEN];            /* gives the log-odds of a win */
    float policy[HIDDEN][CHANNELS]; /* gives the weights that rank the points */
    float policy_bias[STATES][CHANNELS];
    float recent[STATES][RECENT_MOVES][OFFSET_KINDS]; /* added to the rank of a point near one */
} Head;

#define LINES_MAGIC "Parlour lines 1"

/* A file in data/weights/, little-endian. */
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

static inline int lines_feature(const Features *features, const Lines *board, ptrdiff_t cell,
                                int direction)
{
    return features->of_key[board->keys[cell][direction]] & (int8_t)board->empty[cell];
}

/* Tells apart the points round the move made `ago` plies back. 0 stands for all that are far. */
static inline const uint8_t *lines_offset_kinds(const Features *features, const Lines *board,
                                                int ago)
{
    return features->offset_kinds + CELLS - lines_recent(board, ago);
}

/* Fills in the windows and views: every point up to the fourth, or every point up to the fifth that
 * could still be part of a row through this one. */
void sight_of_four_points(Sight *sight);
void sight_of_open_points(Sight *sight);

void lines_features_init(Features *features, const Sight *sight);
