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
};
