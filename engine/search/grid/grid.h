/* The board that Connect6 and Pente are searched on. A window is a stretch of a line as long as a
 * winning row, and it is live for a colour while it holds none of the other's stones. */
#pragma once

#include "engine/rules/rows.h"

enum {
    GRID_LONGEST_ROW = 6,
    GRID_MAX_WINDOWS = LINES * BOARD_MAX_POINTS,
    GRID_BLOCK = 8,      /* marks are read so many at a time */
    GRID_GAIN_BITS = 24, /* the low bits of a mark */
    GRID_COUNT_BITS = 5, /* above them, for each number of stones */
};

typedef struct Grid Grid;

typedef struct {
    int count;
    int16_t points[BOARD_MAX_POINTS];
} Points;

/* What tells one game from the other. `left` is how many stones a colour may place in a row. */
typedef struct {
    int row, stones_per_turn;
    int values[GRID_LONGEST_ROW + 1]; /* of a live window, by its stones */
    int gains[GRID_LONGEST_ROW + 1];  /* of one more stone in it, for ordering moves */
    int tempo;                        /* what a stone in hand is worth */
    double scale;                     /* the lead that makes the odds e to 1 */

    /* A point that begins a win within this turn, or POINT_NONE. */
    int (*winning_point)(const Grid *grid, Colour colour, int left);
    /* Every stone that may help to stop the opponent from winning next turn. False if they do not
     * threaten to. */
    bool (*defences)(const Grid *grid, Points *points);
    /* Every stone that may help this turn to end in a threat to win. */
    void (*attacks)(const Grid *grid, Points *points);

    /* Whether `colour` would win in a whole turn. */
    bool (*threatens)(const Grid *grid, Colour colour);
    /* Against such a threat: stones after which it can be stopped. Every turn that stops it can be
     * begun with one of them. */
    void (*sure_defences)(Grid *grid, Points *points);

    int (*state)(const Grid *grid); /* for the network: see Lines */

    bool captures;
    int capture_values[5]; /* by pairs taken */
    int take_value;        /* of a pair that could be taken */
} Tactics;

extern const Tactics connect6_tactics, pente_tactics;

struct Grid {
    const Tactics *tactics;
    int size, points;
    Colour turn;
    int left; /* in this turn */
    int captures[2];
    uint64_t hash; /* of the stones */

    uint8_t cells[BOARD_MAX_POINTS];
    uint64_t marks[2][BOARD_MAX_POINTS + GRID_BLOCK]; /* sums over a point's live windows */
    uint64_t mark_of[GRID_LONGEST_ROW + 1];           /* one such window, by its stones */
    int live[2][GRID_LONGEST_ROW + 1];                /* windows, by their stones from 1 up */

    /* The pairs that each colour could take: on a point, and in all. */
    uint8_t takes[2][BOARD_MAX_POINTS];
    int takeable[2];
    uint8_t room[BOARD_MAX_POINTS][LINES][2]; /* points to the edge, backwards and forwards */

    struct {
        int16_t first, step;
        uint8_t stones[2];
    } windows[GRID_MAX_WINDOWS];
    int16_t windows_at[BOARD_MAX_POINTS][LINES * GRID_LONGEST_ROW];
    uint8_t window_count[BOARD_MAX_POINTS];
    uint64_t keys[2][BOARD_MAX_POINTS];
};

/* What grid_undo needs. */
typedef struct {
    int point, left, taken;
    Colour turn;
    int16_t stones[4 * LINES];
} Played;

void grid_set(Grid *grid, const Tactics *tactics, const Position *position);
Played grid_play(Grid *grid, int point);
void grid_undo(Grid *grid, const Played *played);

static inline uint64_t grid_counts_in(uint64_t mark, int stones)
{
    return mark >> (GRID_GAIN_BITS + GRID_COUNT_BITS * (stones - 1));
}

/* Zero unless a live window of `colour` through `point` holds at least `stones`, from 1 up. */
static inline uint64_t grid_counts_from(const Grid *grid, Colour colour, int point, int stones)
{
    return grid_counts_in(grid->marks[colour][point], stones);
}

/* How many such windows there are. */
int grid_windows_at(const Grid *grid, Colour colour, int point, int stones);

/* Appends the empty points that have any. */
void grid_points_in_windows(const Grid *grid, Colour colour, int stones, Points *points);

/* Keeps the `most` points that do most for either colour, best first. */
void grid_keep_best(const Grid *grid, Points *points, int most);
void grid_best_points(const Grid *grid, Points *points, int most);

/* For the colour on move. */
int grid_evaluate(const Grid *grid);
uint64_t grid_key(const Grid *grid);
uint64_t grid_key_after(const Grid *grid, int point); /* wrong if it captures */

static inline void points_add(Points *points, int point)
{
    points->points[points->count++] = (int16_t)point;
}
