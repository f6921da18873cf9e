/* What the search and the network need of a board on which stones make rows. Each game's own board
 * begins with these Lines, and its Rules work on the whole of it.
 *
 * A cell is a point on a wider grid, with a margin that lets lines run off the board unchecked. */
#pragma once

#include "engine/search/lines/budget.h"

#define KERNEL static inline __attribute__((always_inline))

/* A point sees REACH points each way, which tells a five from a six. What lies on one side is a
 * number: lines_side_start(points before the edge), plus a digit in base 3 for each point, the
 * nearest lowest. A digit is 0, or 1 + the stone's colour. A key is `behind * SIDES + ahead`. */
enum { DIRECTIONS = 4, REACH = 5, SIDES = 364, KEYS = SIDES * SIDES };

enum {
    STRIDE = 32,
    FIRST_CELL = (REACH + 1) * STRIDE,
    CELLS = 2 * FIRST_CELL + BOARD_MAX_SIZE * STRIDE,
    CELL_BITS = 10,    /* hold any cell that is on the board */
    CELL_NONE = 0,     /* as a move, a pass */
    MAX_PATH = 192,    /* plies; no search goes deeper */
    MAX_CAPTURED = 32, /* stones: four pairs by each side, and eight by the move that wins */
    PLY = 16,          /* depths are in fractions of a ply */
};

typedef struct {
    uint32_t keys[CELLS][DIRECTIONS];
    uint8_t empty[CELLS];          /* all bits set on an empty point */
    uint32_t rows[BOARD_MAX_SIZE]; /* a bit for each stone */

    int size, empties;
    Colour turn;
    int state; /* all else that the network is told, as a number below STATES */
    uint64_t hash;
    int last_cell; /* played before the first move of the path */

    int ply;
    int16_t path[MAX_PATH];
    int16_t captured[MAX_CAPTURED];       /* along the path */
    uint8_t captured_count[MAX_PATH + 1]; /* by ply */
} Lines;

typedef struct {
    int count;
    int items[BOARD_MAX_POINTS]; /* cells; once ranked, each has its rank above CELL_BITS */
} Moves;

/* What the threats to win at once leave to the side to move. All of it is certain. */
typedef struct {
    enum { DUTY_FREE, DUTY_BLOCK, DUTY_WINS, DUTY_LOSES } kind;
    int cell;  /* to play; for a loser, where the row will be finished, which may be forbidden */
    int plies; /* up to the end of the game */
} Duty;

typedef struct {
    int plies; /* up to the end of the game; 0 if no win was found */
    int cell;  /* the first move */
} Proof;

/* All from `is_threatened` on are asked only while the duty is DUTY_FREE. */
typedef struct {
    size_t board_size; /* in bytes */
    int round;         /* the plies after which the same side is as far into its turn again */
    void (*play)(Lines *board, int cell);
    void (*undo)(Lines *board);
    uint64_t (*hash_after)(const Lines *board, int cell); /* a good guess will do */
    bool (*allows)(Lines *board, int cell);               /* the side to move, on an empty cell */
    Duty (*duty)(Lines *board);

    bool (*is_threatened)(const Lines *board); /* so that all but a few moves lose */
    /* Those few, or else as lines_moves_near. Some may be forbidden. */
    void (*list)(Lines *board, int radius, Moves *moves);
    int (*cost)(const Lines *board, int cell); /* the depth that a move uses up */
    /* A certain win of up to `plies`, if one is cheap to find. May be NULL. */
    Proof (*quick_win)(Lines *board, Budget *budget, int plies);
} Rules;

static inline int lines_power_of_3(int exponent)
{
    static const int powers[] = {1, 3, 9, 27, 81, 243};
    return powers[exponent];
}

static inline int lines_side_start(int length)
{
    return lines_power_of_3(length) / 2;
}

static inline int lines_step(int direction)
{
    static const int steps[DIRECTIONS] = {1, STRIDE, STRIDE + 1, STRIDE - 1};
    return steps[direction];
}

static inline int lines_cell(int size, int point)
{
    return FIRST_CELL + point / size * STRIDE + point % size;
}

static inline int lines_point(int size, int cell)
{
    return (cell - FIRST_CELL) / STRIDE * size + cell % STRIDE;
}

static inline Action lines_action(int size, int cell)
{
    return cell == CELL_NONE ? (Action){ACTION_PASS, POINT_NONE}
                             : (Action){ACTION_POINT, lines_point(size, cell)};
}

/* The move made `ago` plies back, from 1; CELL_NONE if it is not known. */
static inline int lines_recent(const Lines *board, int ago)
{
    if (ago <= board->ply)
        return board->path[board->ply - ago];
    return ago == board->ply + 1 ? board->last_cell : CELL_NONE;
}

/* Notes that a stone came, or with a `sign` of -1 went. The caller changes the keys. */
static inline void lines_mark(Lines *board, ptrdiff_t cell, int sign)
{
    board->empty[cell] = sign > 0 ? 0 : UINT8_MAX;
    board->rows[(cell - FIRST_CELL) / STRIDE] ^= 1U << cell % STRIDE;
    board->empties -= sign;
}

/* The position's board with no stones on it yet. */
void lines_clear(Lines *board, const Position *position);

/* The number of points that a side has before the edge. */
int lines_side_length(int side);

/* The first `reach` points of a side as one colour sees them: a bit for each of its stones, up to
 * the first point that it cannot use, and a bit for that point. */
unsigned lines_side_view(int side, Colour colour, int reach);

/* The empty points within `radius` of a stone, or one further along a line. If there are none, all
 * empty points. */
void lines_moves_near(const Lines *board, int radius, Moves *moves);
void lines_moves_all(const Lines *board, Moves *moves);

static inline int lines_ranked(int cell, int rank)
{
    return rank * (1 << CELL_BITS) + cell;
}

static inline int lines_item_cell(int item)
{
    return item & ((1 << CELL_BITS) - 1);
}

static inline int lines_item_rank(int item)
{
    return item >> CELL_BITS;
}

/* Removes the item with the highest rank from a list that is not empty. */
int lines_moves_take(Moves *moves);
