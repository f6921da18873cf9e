/* Connect6's threats: a live window with four stones wins next turn. */
#include "engine/search/grid/grid.h"

enum { ROW = 6, THREAT = ROW - 2 };

static int winning_point(const Grid *grid, Colour colour, int left)
{
    Points points;
    points.count = 0;
    for (int stones = ROW - 1; stones >= ROW - left && points.count == 0; stones--)
        grid_points_in_windows(grid, colour, stones, &points);
    return points.count ? points.points[0] : POINT_NONE;
}

static bool defences(const Grid *grid, Points *points)
{
    Colour other = colour_other(grid->turn);
    int threats = grid->live[other][THREAT] + grid->live[other][THREAT + 1];
    points->count = 0;
    grid_points_in_windows(grid, other, THREAT, points);

    /* The last stone of a turn must be in every threat that is left. */
    int kept = 0;
    for (int i = 0; i < points->count; i++)
        if (grid->left > 1 || grid_windows_at(grid, other, points->points[i], THREAT) == threats)
            points->points[kept++] = points->points[i];
    points->count = kept;
    return threats > 0;
}

static void attacks(const Grid *grid, Points *points)
{
    points->count = 0;
    grid_points_in_windows(grid, grid->turn, THREAT - grid->left, points);
}

static bool threatens(const Grid *grid, Colour colour)
{
    return grid->live[colour][THREAT] + grid->live[colour][THREAT + 1] > 0;
}

/* For each point, a bit for each threat through it. Returns them all, or 0 if there are more than
 * two stones could be in. The first point's come first. */
static uint64_t number_threats(const Grid *grid, const Points *points, uint64_t through[])
{
    enum { MOST = 2 * LINES * ROW };
    int threats[MOST], count = 0;
    for (int i = 0; i < points->count; i++) {
        int point = points->points[i];
        through[i] = 0;
        for (int at = 0; at < grid->window_count[point]; at++) {
            int window = grid->windows_at[point][at], number = 0;
            const uint8_t *stones = grid->windows[window].stones;
            if (stones[colour_other(grid->turn)] < THREAT || stones[grid->turn])
                continue;
            while (number < count && threats[number] != window)
                number++;
            if (number == MOST)
                return 0;
            threats[number] = window;
            count += number == count;
            through[i] |= UINT64_C(1) << number;
        }
    }
    return (UINT64_C(1) << count) - 1;
}

/* Some stone of the turn must be in the first threat, and it may as well be the first stone. */
static void sure_defences(Grid *grid, Points *points)
{
    Points all;
    uint64_t through[BOARD_MAX_POINTS];
    all.count = points->count = 0;
    grid_points_in_windows(grid, colour_other(grid->turn), THREAT, &all);
    uint64_t threats = number_threats(grid, &all, through);
    for (int i = 0; threats && i < all.count; i++) {
        if (!(through[i] & 1))
            continue;
        bool stops = through[i] == threats;
        for (int second = 0; grid->left > 1 && second < all.count; second++)
            stops |= (through[i] | through[second]) == threats;
        if (stops)
            points_add(points, all.points[i]);
    }
}

static int state(const Grid *grid)
{
    return grid->left - 1;
}

const Tactics connect6_tactics = {
    .row = ROW,
    .stones_per_turn = 2,
    .values = {0, 1, 9, 24, 30, 32},
    .gains = {0, 3, 12, 22, 4, 4},
    .tempo = 25,
    .scale = 150,
    .winning_point = winning_point,
    .defences = defences,
    .attacks = attacks,
    .threatens = threatens,
    .sure_defences = sure_defences,
    .state = state,
};
