#include "engine/search/grid/counting.h"

#include "engine/rules/opening.h"
#include "engine/search/grid/threats.h"

#include <math.h>
#include <stdlib.h>

enum { ROOT_WIDTH = 20, MAX_DEPTH = 30 };

typedef struct {
    int turns, width, quiet_depth;
    uint64_t nodes;
    double noise; /* in the game's `scale`; it blurs judgement, so errors are plausible moves */
    int care;     /* the percentage of moves on which it looks for every threat */
} Level;

static const Level levels[LEVEL_MAX] = {
    [1] = {1, 6, 0, 0, 0.8, 0},
    [2] = {1, 6, 0, 0, 0.5, 70},
    [3] = {1, 6, 0, 0, 0.4, 100},
    [4] = {2, 6, 0, 0, 0.9, 100},
    [5] = {2, 6, 0, 0, 0.25, 100},
    [6] = {3, 6, 0, 0, 0.15, 100},
    [7] = {MAX_DEPTH, 8, 2, 5000, 0.1, 100},
};

typedef struct {
    int point;
    int bias; /* added to its score */
} Candidate;

typedef struct {
    Candidate all[ROOT_WIDTH];
    int count;
    int score; /* of the first */
} Root;

static int bias_of(const Tree *tree, const SearchRequest *request, int point, uint64_t *random)
{
    double scale = tree->grid.tactics->scale, bias = 0;
    for (int i = 0; i < 3; i++)
        bias += ((double)(search_random(random) % 2001) / 1000 - 1) * levels[request->level].noise;
    for (int i = 0; i < request->avoid_count; i++)
        bias -= request->avoid[i].point == point ? 0.6 : 0;
    return (int)(bias * scale);
}

/* Returns whether every stone was proved to lose within two turns. */
static bool gather(Tree *tree, const SearchRequest *request, bool careful, Root *root)
{
    Grid *grid = &tree->grid;
    Points points;
    bool all_will_do = !careful;
    if (careful)
        all_will_do = threats_list_hopes(grid, &points);
    else if (!grid->tactics->defences(grid, &points))
        grid_best_points(grid, &points, ROOT_WIDTH);

    uint64_t random = request->seed ^ grid->hash;
    int hint = POINT_NONE, tried = 0;
    for (; tried < points.count && root->count < ROOT_WIDTH; tried++) {
        int point = points.points[tried];
        if (tried > 0 && tree_should_stop(tree))
            break;
        if (all_will_do || threats_is_safe(grid, point, &hint))
            root->all[root->count++] = (Candidate){point, bias_of(tree, request, point, &random)};
    }
    if (root->count > 0)
        return false;
    root->all[root->count++].point = threats_last_stand(grid);
    root->score = -TREE_DECIDED;
    return tried == points.count;
}

/* Leaves the best candidate first. One that was fully searched counts even if the rest were not. */
static void search_root(Tree *tree, Root *root, int depth)
{
    int best = -2 * TREE_WIN;
    for (int i = 0; i < root->count; i++) {
        Candidate candidate = root->all[i];
        int floor = i ? best - candidate.bias : -TREE_WIN;
        int score = i ? tree_score(tree, candidate.point, depth, floor, floor + 1) : floor + 1;
        if (score > floor)
            score = tree_score(tree, candidate.point, depth, floor, TREE_WIN + 1);
        if (tree->stopped)
            return;
        if (i > 0 && score <= floor)
            continue;
        best = score + candidate.bias;
        root->score = score;
        for (int place = i; place > 0; place--)
            root->all[place] = root->all[place - 1];
        root->all[0] = candidate;
    }
}

static int next_in_line(Tree *tree, Winner proven)
{
    if (proven == WINNER_NONE)
        return tree_recall(tree);
    return (Winner)tree->grid.turn == proven ? threats_find_win(&tree->grid, POINT_NONE)
                                             : threats_last_stand(&tree->grid);
}

static void write_line(Tree *tree, Position position, int point, SearchResult *result)
{
    result->action = (Action){ACTION_POINT, point};
    while (point != POINT_NONE && result->line_length < SEARCH_MAX_LINE &&
           position_apply(&position, (Action){ACTION_POINT, point}) == REFUSAL_NONE) {
        result->line[result->line_length++] = (Action){ACTION_POINT, point};
        if (position.winner != WINNER_NONE)
            return;
        grid_play(&tree->grid, point);
        point = next_in_line(tree, result->proven);
    }
}

static void begin(Tree *tree, const Tactics *tactics, const Position *position,
                  const SearchRequest *request)
{
    const Level *level = &levels[request->level];
    tree->deadline = request->seconds > 0 ? search_now() + request->seconds * 0.9 : 0;
    grid_set(&tree->grid, tactics, position);
    search_random(&tree->salt);
    tree->width = level->width;
    tree->quiet_depth = level->quiet_depth;
    tree->most_nodes = level->nodes;
    if (request->nodes && (!level->nodes || request->nodes < level->nodes))
        tree->most_nodes = request->nodes;
    tree->stop = request->stop;
    tree->nodes = 0;
    tree->stopped = false;
}

static void deepen(Tree *tree, const SearchRequest *request, Root *root, SearchResult *result)
{
    int deepest = levels[request->level].turns;
    /* Every search ends on a whole turn, or the colours would not compare. */
    int step = tree->grid.tactics->stones_per_turn;
    for (int turns = 1; turns <= deepest && abs(root->score) < TREE_DECIDED && !tree->stopped;
         turns++) {
        int depth = tree->grid.left + (turns - 1) * step;
        if (request->depth && depth > request->depth && turns > 1)
            return;
        search_root(tree, root, depth);
        result->depth = tree->stopped ? result->depth : depth;
        if (root->count == 1 && turns >= 2 && !request->nodes)
            return;
    }
}

void counting_search(Tree *tree, const Tactics *tactics, const Position *position,
                     const SearchRequest *request, SearchResult *result)
{
    Grid *grid = &tree->grid;
    begin(tree, tactics, position, request);
    *result = (SearchResult){.proven = WINNER_NONE};

    uint64_t random = request->seed + grid->hash;
    bool careful = (int)(search_random(&random) % 100) < levels[request->level].care;
    Root root = {.score = TREE_WIN};
    root.all[0].point = careful ? threats_find_win(grid, POINT_NONE)
                                : grid->tactics->winning_point(grid, grid->turn, grid->left);
    if (root.all[0].point != POINT_NONE) {
        result->proven = (Winner)grid->turn;
    } else if (grid->hash == 0) {
        root = (Root){{{board_centre(grid->size)}}};
    } else {
        root.score = 0;
        if (gather(tree, request, careful, &root))
            result->proven = (Winner)colour_other(grid->turn);
        deepen(tree, request, &root, result);
    }

    result->score = fmax(-DECIDED_ODDS, fmin(DECIDED_ODDS, root.score / tactics->scale));
    result->chance = 1 / (1 + exp(-root.score / tactics->scale));
    result->nodes = tree->nodes;
    write_line(tree, *position, root.all[0].point, result);
}
