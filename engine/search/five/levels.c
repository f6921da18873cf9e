#include "engine/search/five/levels.h"

#include "engine/search/five/fours.h"

const Level *five_level(int level)
{
    enum { ALL = BOARD_MAX_POINTS, FAR = FOURS_MAX_PLIES };
    static const Level levels[LEVEL_MAX] = {
        {{1, 0, 0, 12, 900}, 30},
        {{1, 0, 3, 9, 380}, 8},
        {{2, 0, 5, 8, 260}, 3},
        {{3, 0, 13, 16, 100}, 1},
        {{MAX_DEPTH, 950, FAR, ALL, 80}},
        {{MAX_DEPTH, 5000, FAR, ALL, 40, .solves = true}},
        {{MAX_DEPTH, 23000, FAR, ALL, 20, .solves = true}},
        {{MAX_DEPTH, 0, FAR, ALL, 6, .solves = true}},
    };
    level = level < LEVEL_MIN ? LEVEL_MIN : level;
    return &levels[(level > LEVEL_MAX ? LEVEL_MAX : level) - LEVEL_MIN];
}

/* The stone of `colour` that is `distance` steps from `cell`, or POINT_NONE. */
static int stone_at(const Board *board, int cell, int direction, int distance, Colour colour)
{
    cell += distance * lines_step(direction);
    if (cell < FIRST_CELL || cell >= FIRST_CELL + board->lines.size * STRIDE ||
        cell % STRIDE >= board->lines.size)
        return POINT_NONE;
    int point = lines_point(board->lines.size, cell);
    return board->points[point] == colour ? point : POINT_NONE;
}

/* The nearest of the threat's stones, but never the one that has just been played. */
static int older_stone(const Board *board, int cell, int direction, Colour colour)
{
    for (int i = 2; i < 2 * REACH; i++) {
        int point = stone_at(board, cell, direction, i % 2 ? i / 2 : -i / 2, colour);
        if (point != POINT_NONE && lines_cell(board->lines.size, point) != board->lines.last_cell)
            return point;
    }
    return POINT_NONE;
}

int five_overlooked_point(const Level *level, const Board *board, uint64_t *random)
{
    Colour other = colour_other(board->lines.turn);
    bool four = five_present(board, other) & THREAT_FIVE;
    Moves threats;
    five_moves_with(board, other, four ? THREAT_FIVE : THREAT_WIN, &threats);
    if (threats.count == 0 || five_present(board, board->lines.turn) & THREAT_FIVE)
        return POINT_NONE;

    int cell = threats.items[0], direction = 0;
    for (int i = 1; i < DIRECTIONS; i++)
        if (five_shape(board, cell, other, i) > five_shape(board, cell, other, direction))
            direction = i;
    bool diagonal = direction >= 2;
    bool broken = stone_at(board, cell, direction, 1, other) != POINT_NONE &&
                  stone_at(board, cell, direction, -1, other) != POINT_NONE;
    int percent = level->overlooking * (2 + 2 * diagonal + 2 * broken) / (four ? 10 : 2);
    return (int)(search_random(random) % 100) < percent ? older_stone(board, cell, direction, other)
                                                        : POINT_NONE;
}
