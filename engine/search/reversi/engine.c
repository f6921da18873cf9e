/* The Reversi engine as search.h presents it. */
#include "engine/search/reversi/engine.h"

#include "engine/rules/reversi.h"
#include "engine/search/reversi/levels.h"

#include <math.h>

/* In seconds: what it takes to notice the clock, end the threads and answer. */
static const double clock_reserve = 0.002;

/* A move that is forced needs only a rough score. */
static const double forced_share = 0.1, most_forced_seconds = 0.1;

static void *open_searcher(const Game *game, Weights weights, size_t memory)
{
    return searcher_open(weights, memory);
}

static void close_searcher(void *searcher)
{
    searcher_close(searcher);
}

static double deadline_for(double seconds, bool forced)
{
    if (seconds <= 0)
        return 0;
    double usable = seconds - fmin(clock_reserve, seconds / 4);
    return search_now() + (forced ? fmin(usable * forced_share, most_forced_seconds) : usable);
}

static bool is_symmetric(const Position *position, int symmetry)
{
    for (int square = 0; square < SQUARES; square++)
        if (position->cells[point_mirrored(position->size, square, symmetry)] !=
            position->cells[square])
            return false;
    return true;
}

/* Mirror images, such as the four first moves, are no choice. */
static bool has_no_choice(const Position *position, uint64_t moves)
{
    uint64_t others = moves;
    for (int symmetry = 0; moves && symmetry < SYMMETRIES; symmetry++)
        if (is_symmetric(position, symmetry))
            others &=
                ~bitboard_bit(point_mirrored(position->size, bitboard_first(moves), symmetry));
    return !others;
}

static void append(SearchResult *result, ActionKind kind, int point)
{
    result->line[result->line_length++] = (Action){kind, point};
}

/* Follows the table's best moves for as long as it has any. */
static void append_line(const Searcher *searcher, Discs discs, int square, SearchResult *result)
{
    while (square != NO_SQUARE && discs_moves(discs) >> square & 1) {
        append(result, ACTION_POINT, square);
        discs = discs_played(discs, square);
        if (!discs_moves(discs) && discs_moves(discs_passed(discs))) {
            append(result, ACTION_PASS, POINT_NONE);
            discs = discs_passed(discs);
        }
        uint64_t moves = discs_moves(discs);
        square = bitboard_count(moves) == 1 ? bitboard_first(moves)
                                            : table_find(&searcher->table, hash_of(discs)).square;
    }
}

static void judge(const Searcher *searcher, Colour mover, int empties, SearchResult *result)
{
    int sign = (result->score > 0) - (result->score < 0);
    if (result->exact) {
        result->proven = sign ? (Winner)(sign > 0 ? mover : colour_other(mover)) : WINNER_DRAW;
        result->chance = (1 + sign) / 2.0;
    } else {
        result->proven = WINNER_NONE;
        result->chance = model_chance(searcher->model, empties, result->score);
    }
}

static void search(void *data, const Position *position, const SearchRequest *request,
                   SearchResult *result)
{
    Searcher *searcher = data;
    Discs discs = discs_of(position);
    bool forced = has_no_choice(position, discs_moves(discs)), passes = !discs_moves(discs);
    result->line_length = 0;
    if (passes) {
        append(result, ACTION_PASS, POINT_NONE);
        discs = discs_passed(discs);
    }

    /* Sharing out a weak level's work would take longer than doing it. */
    Plan plan = {
        .threads = request->level < LEVEL_MAX ? 1 : request->threads,
        .deadline = deadline_for(request->seconds, forced && !request->nodes),
        .nodes = request->nodes,
        .stop = request->stop,
        .pace = pace_start(request),
    };
    level_plan(discs, request, &plan);
    /* A level must not profit from what a stronger one found. */
    searcher->table.salt = (uint64_t)request->level;
    Verdict verdict = think(searcher, discs, &plan);

    append_line(searcher, discs, verdict.square, result);
    result->action = result->line[0];
    result->score = (double)(passes ? -verdict.score : verdict.score) / DISC;
    result->exact = verdict.exact;
    result->depth = verdict.depth;
    result->nodes = verdict.nodes;
    judge(searcher, position->turn, empties_of(discs), result);
}

const Engine engine_reversi = {
    .weights = "reversi.bin",
    .open = open_searcher,
    .close = close_searcher,
    .search = search,
    .pace = 5000000,
};
