#include "engine/search/grid/engine.h"

#include "engine/search/grid/counting.h"
#include "engine/search/grid/sight.h"
#include "engine/search/grid/solver.h"
#include "engine/search/grid/threats.h"
#include "engine/search/lines/think.h"

#include <math.h>

enum { COUNTING_SLOTS = 1 << 15 };

/* Of the time, for the exact look at the next two turns. */
static const double checking_share = 0.05, most_checking_seconds = 0.01;

typedef struct {
    GridSearcher full;
    Tree tree;
    Noted table[COUNTING_SLOTS];
    ShapeTables shapes;
} Searcher;

static void *open_searcher(const Tactics *tactics, void (*init_sight)(Sight *, ShapeTables *),
                           Weights weights, size_t memory)
{
    Searcher *self = lines_open(sizeof *self, &grid_rules, &grid_prover, memory);
    if (!self)
        return NULL;
    self->full.tactics = tactics;
    self->full.lines.worker.board = &self->full.board.lines;
    self->tree.table = self->table;
    self->tree.slots = COUNTING_SLOTS;

    Sight sight;
    init_sight(&sight, &self->shapes);
    if (lines_network_init(&self->full.lines.network, &sight, weights))
        return self;
    lines_close(self);
    return NULL;
}

static void *open_connect6(const Game *game, Weights weights, size_t memory)
{
    return open_searcher(&connect6_tactics, connect6_sight_init, weights, memory);
}

static void *open_pente(const Game *game, Weights weights, size_t memory)
{
    return open_searcher(&pente_tactics, pente_sight_init, weights, memory);
}

/* False if the next two turns decide the game, in a way that the network's search may have pruned.
 */
static bool search_fully(Searcher *self, const Position *position, const SearchRequest *request,
                         SearchResult *result)
{
    static const Strength full = {MAX_DEPTH, 0, 0, BOARD_MAX_POINTS, 6, .solves = true};
    Grid *grid = &self->tree.grid;
    grid_board_set(&self->full.board, self->full.tactics, position);
    *grid = self->full.board.grid;
    if (grid->hash == 0 || threats_find_win(grid, POINT_NONE) != POINT_NONE)
        return false;
    lines_think(&self->full.lines, &full, position, false, request, result);
    int hint = POINT_NONE;
    return result->proven != WINNER_NONE || threats_is_safe(grid, result->action.point, &hint);
}

static void search(void *searcher, const Position *position, const SearchRequest *request,
                   SearchResult *result)
{
    Searcher *self = searcher;
    SearchRequest rest = *request;
    if (request->level >= LEVEL_MAX) {
        double checking = fmin(request->seconds * checking_share, most_checking_seconds);
        rest.seconds -= checking;
        if (search_fully(self, position, &rest, result))
            return;
        rest.seconds = checking;
        rest.level = LEVEL_MAX - 1;
    }
    counting_search(&self->tree, self->full.tactics, position, &rest, result);
}

const Engine engine_connect6 = {"connect6.bin", open_connect6, lines_close, search, .pace = 400000};
const Engine engine_pente = {"pente.bin", open_pente, lines_close, search, .pace = 400000};
