/* Pente's threats: a live window with four stones, or enough pairs that one stone can take. */
#include "engine/search/grid/grid.h"

enum { ROW = 5, PAIRS_TO_WIN = 5 };

/* The empty points that have `stones` in a window of `colour`, or would take `pairs`. */
static void gather(const Grid *grid, Colour colour, int stones, int pairs, Points *points)
{
    points->count = 0;
    for (int point = 0; point < grid->points; point++)
        if (grid->takes[colour][point] >= pairs ||
            (grid_counts_from(grid, colour, point, stones) && grid->cells[point] == COLOUR_NONE))
            points_add(points, point);
}

static int winning_point(const Grid *grid, Colour colour, int left)
{
    int needed = PAIRS_TO_WIN - grid->captures[colour];
    if (grid->takeable[colour] < needed && !grid->live[colour][ROW - 1])
        return POINT_NONE;
    Points points;
    gather(grid, colour, ROW - 1, needed, &points);
    return points.count ? points.points[0] : POINT_NONE;
}

/* A threat is stopped on its own point, or by taking one of its stones. */
static bool defences(const Grid *grid, Points *points)
{
    int threat = winning_point(grid, colour_other(grid->turn), 1);
    if (threat == POINT_NONE)
        return false;
    gather(grid, grid->turn, ROW, 1, points);
    if (!grid->takes[grid->turn][threat])
        points_add(points, threat);
    return true;
}

static bool is_beside_a_pair(const Grid *grid, int point)
{
    Colour other = colour_other(grid->turn);
    for (int way = 0; way < 2 * LINES; way++) {
        Direction direction = line_directions[way / 2];
        int step = (way % 2 ? 1 : -1) * (direction.down * grid->size + direction.right);
        if (grid->room[point][way / 2][way % 2] >= 3 && grid->cells[point + step] == other &&
            grid->cells[point + 2 * step] == other)
            return true;
    }
    return false;
}

/* Any capture may clear a window or bare a pair. A new threat to capture adds one pair at the most
 * to what a point would take. */
static void attacks(const Grid *grid, Points *points)
{
    Colour own = grid->turn;
    gather(grid, own, ROW - 2, 1, points);
    if (grid->captures[own] + grid->takeable[own] + 1 < PAIRS_TO_WIN)
        return;
    for (int point = 0; point < grid->points; point++)
        if (grid->cells[point] == COLOUR_NONE && !grid->takes[own][point] &&
            !grid_counts_from(grid, own, point, ROW - 2) && is_beside_a_pair(grid, point))
            points_add(points, point);
}

static bool threatens(const Grid *grid, Colour colour)
{
    return winning_point(grid, colour, 1) != POINT_NONE;
}

static void sure_defences(Grid *grid, Points *points)
{
    defences(grid, points);
    int kept = 0;
    for (int i = 0; i < points->count; i++) {
        Played played = grid_play(grid, points->points[i]);
        if (!threatens(grid, grid->turn))
            points->points[kept++] = points->points[i];
        grid_undo(grid, &played);
    }
    points->count = kept;
}

static int state(const Grid *grid)
{
    return grid->captures[grid->turn] * PAIRS_TO_WIN + grid->captures[colour_other(grid->turn)];
}

const Tactics pente_tactics = {
    .row = ROW,
    .stones_per_turn = 1,
    .values = {0, 1, 8, 30, 45},
    .gains = {0, 3, 14, 30, 30},
    .tempo = 20,
    .scale = 110,
    .winning_point = winning_point,
    .defences = defences,
    .attacks = attacks,
    .threatens = threatens,
    .sure_defences = sure_defences,
    .state = state,
    .captures = true,
    .capture_values = {0, 40, 90, 160, 270},
    .take_value = 14,
};
