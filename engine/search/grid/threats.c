#include "engine/search/grid/threats.h"

static int win_now(const Grid *grid)
{
    return grid->tactics->winning_point(grid, grid->turn, grid->left);
}

/* Whether the opponent wins in their next turn, whatever the colour on move does. */
static bool is_lost(Grid *grid)
{
    Points points;
    if (!grid->tactics->defences(grid, &points) || win_now(grid) != POINT_NONE)
        return false;
    for (int i = 0; i < points.count; i++) {
        Played played = grid_play(grid, points.points[i]);
        bool lost = grid->turn == played.turn ? is_lost(grid) : win_now(grid) != POINT_NONE;
        grid_undo(grid, &played);
        if (!lost)
            return false;
    }
    return true;
}

static void bring_forward(Points *points, int point)
{
    for (int i = 1; i < points->count; i++) {
        if (points->points[i] == point) {
            points->points[i] = points->points[0];
            points->points[0] = (int16_t)point;
        }
    }
}

int threats_find_win(Grid *grid, int hint)
{
    int win = win_now(grid);
    if (win != POINT_NONE)
        return win;

    /* If one stone of a turn must defend, it may as well be the first. */
    Points points;
    if (!grid->tactics->defences(grid, &points))
        grid->tactics->attacks(grid, &points);
    bring_forward(&points, hint);
    for (int i = 0; i < points.count && win == POINT_NONE; i++) {
        Played played = grid_play(grid, points.points[i]);
        if (grid->turn == played.turn ? threats_find_win(grid, POINT_NONE) != POINT_NONE
                                      : is_lost(grid))
            win = played.point;
        grid_undo(grid, &played);
    }
    return win;
}

/* Without captures, a win that the opponent would have if we passed stands unless a stone lands in
 * its windows, or makes a threat of our own. False if they would have none. */
static bool find_remedies(Grid *grid, Points *points)
{
    bool is_remedy[BOARD_MAX_POINTS] = {false};
    Points found = {0};
    Played played[2];
    int left = grid->left, count = 0;
    Colour own = grid->turn;
    grid->turn = colour_other(own);
    grid->left = grid->tactics->stones_per_turn;
    for (int win; grid->turn != own && (win = threats_find_win(grid, POINT_NONE)) != POINT_NONE;) {
        is_remedy[win] = true;
        played[count++] = grid_play(grid, win);
    }
    grid_points_in_windows(grid, colour_other(own),
                           grid->tactics->row - grid->tactics->stones_per_turn, &found);
    for (int i = count - 1; i >= 0; i--)
        grid_undo(grid, &played[i]);
    grid->turn = own;
    grid->left = left;

    grid->tactics->attacks(grid, points);
    for (int i = 0; i < found.count; i++)
        is_remedy[found.points[i]] = true;
    for (int i = 0; i < points->count; i++)
        is_remedy[points->points[i]] = false;
    for (int point = 0; point < grid->points; point++)
        if (is_remedy[point])
            points_add(points, point);
    return count > 0;
}

bool threats_list_hopes(Grid *grid, Points *points)
{
    bool captures = grid->tactics->captures;
    if (grid->tactics->defences(grid, points) || (!captures && find_remedies(grid, points))) {
        grid_keep_best(grid, points, grid->points);
        return false;
    }
    grid_best_points(grid, points, grid->points);
    return !captures; /* where a stone can be captured, it can do harm */
}

static bool can_end_turn_safely(Grid *grid, int *hint)
{
    Points points;
    if (threats_list_hopes(grid, &points))
        return true;
    for (int i = 0; i < points.count; i++)
        if (threats_is_safe(grid, points.points[i], hint))
            return true;
    return false;
}

bool threats_is_safe(Grid *grid, int point, int *hint)
{
    Played played = grid_play(grid, point);
    bool safe;
    if (grid->turn == played.turn) {
        safe = can_end_turn_safely(grid, hint);
    } else {
        int win = threats_find_win(grid, *hint);
        safe = win == POINT_NONE;
        *hint = safe ? *hint : win;
    }
    grid_undo(grid, &played);
    return safe;
}

int threats_last_stand(const Grid *grid)
{
    int threat = grid->tactics->winning_point(grid, colour_other(grid->turn),
                                              grid->tactics->stones_per_turn);
    if (threat != POINT_NONE)
        return threat;
    Points points;
    grid_best_points(grid, &points, 1);
    return points.count ? points.points[0] : POINT_NONE;
}
