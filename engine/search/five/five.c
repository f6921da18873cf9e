#include "engine/search/five/five.h"

#include "engine/search/five/levels.h"
#include "engine/search/five/rules.h"
#include "engine/search/five/solver.h"

static void *open_searcher(const Game *game, Weights weights, size_t memory)
{
    FiveSearcher *self = lines_open(sizeof *self, &five_rules, &five_prover, memory);
    if (!self)
        return NULL;
    Sight sight;
    five_shapes_init(&self->shapes, five_rule_of(game));
    five_sight_init(&sight, &self->shapes);
    self->lines.worker.board = &self->board.lines;
    if (lines_network_init(&self->lines.network, &sight, weights))
        return self;
    lines_close(self);
    return NULL;
}

static void search(void *searcher, const Position *position, const SearchRequest *request,
                   SearchResult *result)
{
    FiveSearcher *self = searcher;
    const Level *level = five_level(request->level);
    five_board_set(&self->board, &self->shapes, position);

    uint64_t random = ~request->seed ^ self->board.lines.hash;
    int overlooked = five_overlooked_point(level, &self->board, &random);
    if (overlooked != POINT_NONE) {
        Position seen = *position;
        seen.cells[overlooked] = COLOUR_NONE;
        five_board_set(&self->board, &self->shapes, &seen);
    }
    /* A weak level must not find a stronger one's results in the tables. */
    uint64_t state = (uint64_t)request->level << 48;
    self->board.lines.hash ^= search_random(&state);
    lines_think(&self->lines, &level->strength, position, overlooked != POINT_NONE, request,
                result);
}

const Engine engine_five = {"five.bin", open_searcher, lines_close, search, .pace = 550000};
