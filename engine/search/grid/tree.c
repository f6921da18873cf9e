#include "engine/search/grid/tree.h"

#include "engine/search/search.h"

enum { BOUND_LOWER = 1, BOUND_UPPER = 2, MAX_PLY = 48, QUIET_WIDTH = 3, FULL_DEPTH_MOVES = 3 };

bool tree_should_stop(Tree *tree)
{
    tree->stopped |= (tree->stop && atomic_load(tree->stop)) ||
                     (tree->deadline > 0 && search_now() > tree->deadline) ||
                     (tree->most_nodes && tree->nodes > tree->most_nodes);
    return tree->stopped;
}

static uint64_t key_of(const Tree *tree)
{
    return grid_key(&tree->grid) ^ tree->salt;
}

int tree_recall(const Tree *tree)
{
    const Noted *noted = &tree->table[key_of(tree) % tree->slots];
    return noted->key == key_of(tree) ? noted->point : POINT_NONE;
}

static int search(Tree *tree, int depth, int ply, int alpha, int beta);

/* A decided score loses a point with each stone, so that the quickest win is the best. */
static int score_after(Tree *tree, int point, int depth, int ply, int alpha, int beta)
{
    Played played = grid_play(&tree->grid, point);
    int score = tree->grid.turn == played.turn ? search(tree, depth, ply + 1, alpha, beta)
                                               : -search(tree, depth, ply + 1, -beta, -alpha);
    grid_undo(&tree->grid, &played);
    return score - (score > TREE_DECIDED) + (score < -TREE_DECIDED);
}

int tree_score(Tree *tree, int point, int depth, int alpha, int beta)
{
    return score_after(tree, point, depth - 1, 0, alpha, beta);
}

static void put_first(Points *points, int point)
{
    int place = 0;
    while (place < points->count && points->points[place] != point)
        place++;
    for (; place > 0 && place < points->count; place--) {
        points->points[place] = points->points[place - 1];
        points->points[place - 1] = (int16_t)point;
    }
}

/* Tries later stones with a null window first, and less deeply. */
static int score_in_turn(Tree *tree, int point, int index, int depth, int ply, int alpha, int beta)
{
    int cut = depth >= 2 && index >= FULL_DEPTH_MOVES ? tree->grid.tactics->stones_per_turn : 0;
    int score = alpha + 1;
    if (index > 0)
        score = score_after(tree, point, depth - cut, ply, alpha, alpha + 1);
    if (score > alpha && (index == 0 || cut || score < beta))
        score = score_after(tree, point, depth, ply, alpha, beta);
    return score;
}

static bool settles(const Noted *noted, int depth, int alpha, int beta)
{
    return noted->depth >= depth && (noted->bound & BOUND_LOWER || noted->score <= alpha) &&
           (noted->bound & BOUND_UPPER || noted->score >= beta);
}

/* Returns the score that needs no stone to be tried. */
static int choose_stones(Tree *tree, int *depth, int ply, int beta, Points *points)
{
    Grid *grid = &tree->grid;
    if (ply < MAX_PLY && grid->tactics->defences(grid, points)) {
        grid_keep_best(grid, points, tree->width);
        return -TREE_WIN + 1;
    }

    points->count = 0;
    if (--*depth >= 0 && ply < MAX_PLY) {
        grid_best_points(grid, points, tree->width);
        return points->count ? -TREE_WIN : 0;
    }
    int standing = grid_evaluate(grid);
    if (standing < beta && *depth >= -tree->quiet_depth && ply < MAX_PLY) {
        grid->tactics->attacks(grid, points);
        grid_keep_best(grid, points, QUIET_WIDTH);
    }
    return standing;
}

static int search(Tree *tree, int depth, int ply, int alpha, int beta)
{
    Grid *grid = &tree->grid;
    if (++tree->nodes % 256 == 0 ? tree_should_stop(tree) : tree->stopped)
        return 0;
    if (grid->tactics->winning_point(grid, grid->turn, grid->left) != POINT_NONE)
        return TREE_WIN;

    Noted found = {.key = key_of(tree), .point = POINT_NONE, .depth = (int8_t)depth};
    Noted *noted = &tree->table[found.key % tree->slots];
    if (noted->key == found.key && settles(noted, depth, alpha, beta))
        return noted->score;

    Points points;
    int best = choose_stones(tree, &depth, ply, beta, &points);
    put_first(&points, tree_recall(tree));
    for (int i = 0; i < points.count && best < beta; i++) {
        int score =
            score_in_turn(tree, points.points[i], i, depth, ply, best > alpha ? best : alpha, beta);
        if (score > best) {
            best = score;
            found.point = points.points[i];
        }
    }

    found.score = (int16_t)best;
    found.bound = (int8_t)((best > alpha ? BOUND_LOWER : 0) | (best < beta ? BOUND_UPPER : 0));
    if (!tree->stopped && points.count > 0)
        *noted = found;
    return best;
}
