/* One search from start to end: the moves to consider, the solvers, the main search, the answer. */
#include "engine/search/five/five.h"

#include "engine/search/five/searcher.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    AVOID_PENALTY = SCORE_UNIT,
    FORCED_NODES = 3000,  /* for the value of a position that has only one move */
    SOLVER_NODES = 20000, /* before a search that has no clock to share */
    SOLVER_SHARE = 25,    /* one part in so many of the search */
    CHECK_NODES = 200000, /* at least, to prove what the main search believes */
    DECIDED_ODDS = 12,    /* the log-odds given for a win */
};

typedef struct {
    Searcher *searcher;
    const Level *level;
    const Position *position;
    const SearchRequest *request;
    uint64_t random;
    double deadline;
    uint64_t max_nodes;
    bool deceived; /* the board lacks a stone that was overlooked */
} Job;

static uint64_t least(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static Action action_of(const Position *position, int cell)
{
    return cell == CELL_NONE ? (Action){ACTION_PASS, POINT_NONE}
                             : (Action){ACTION_POINT, five_point(position->size, cell)};
}

/* Lets the next part of the search spend `nodes` more. */
static void allow(Job *job, uint64_t nodes, double deadline)
{
    Budget *budget = &job->searcher->worker.budget;
    *budget = (Budget){budget->nodes, budget->nodes + least(nodes, UINT64_MAX / 2), deadline,
                       job->request->stop};
}

static void set_up(Job *job)
{
    Searcher *searcher = job->searcher;
    Worker *worker = &searcher->worker;
    five_board_set(&worker->board, &searcher->shapes, job->position);
    int overlooked = five_overlooked_point(job->level, &worker->board, &job->random);
    job->deceived = overlooked != POINT_NONE;
    if (job->deceived) {
        Position seen = *job->position;
        seen.cells[overlooked] = COLOUR_NONE;
        five_board_set(&worker->board, &searcher->shapes, &seen);
    }
    /* A weak level must not find a stronger one's results in the tables. */
    uint64_t state = job->level->nodes << 16 | job->level->depth << 8 | job->level->sight;
    worker->board.hash ^= search_random(&state);

    five_evaluator_set(&worker->evaluator, &searcher->network, &worker->board);
    memset(worker->history, 0, sizeof worker->history);
    worker->sight = job->level->sight;
    worker->budget.nodes = 0;
    worker->evaluations[0] = five_evaluate(&worker->evaluator, &worker->board);
    searcher->table.age++;
}

static void keep_legal(const Position *position, Moves *moves)
{
    int kept = 0;
    for (int i = 0; i < moves->count; i++) {
        int point = five_point(position->size, moves->items[i]);
        if (position->cells[point] == COLOUR_NONE &&
            position_foul_at(position, point) == REFUSAL_NONE)
            moves->items[kept++] = moves->items[i];
    }
    moves->count = kept;
}

static void list_centre(const Board *board, Moves *moves)
{
    int centre = five_cell(board->size, board->size / 2 * (board->size + 1));
    moves->count = 0;
    for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++)
            moves->items[moves->count++] = centre + down * STRIDE + right;
}

static void list_candidates(const Job *job, Moves *moves)
{
    Board *board = &job->searcher->worker.board;
    Duty duty = five_duty(board);
    if (duty.kind != DUTY_FREE)
        *moves = (Moves){1, {duty.cell}};
    else if (board->empties == board->size * board->size)
        list_centre(board, moves);
    else if (!five_moves_defending(board, moves))
        five_moves_near(board, 3, moves);
    keep_legal(job->position, moves);
    if (moves->count == 0) {
        five_moves_all(board, moves);
        keep_legal(job->position, moves);
    }
}

static int bonus_for(Job *job, int cell)
{
    const SearchRequest *request = job->request;
    int bonus = 0;
    if (request->seed || request->level < LEVEL_MAX)
        bonus = (int)(search_random(&job->random) % (job->level->noise + 1));
    for (int i = 0; i < request->avoid_count; i++)
        if (action_equal(request->avoid[i], action_of(job->position, cell)))
            return -AVOID_PENALTY;
    return bonus;
}

static void fill_root(Job *job)
{
    Worker *worker = &job->searcher->worker;
    Root *root = &job->searcher->root;
    Moves moves;
    list_candidates(job, &moves);
    five_rank(&worker->evaluator, &worker->board, &moves);
    root->count = root->depth = 0;
    root->score = worker->evaluations[0];
    for (int top = 0; moves.count > 0 && root->count < job->level->breadth;) {
        int item = five_moves_take(&moves), cell = five_item_cell(item);
        top = root->count ? top : five_item_rank(item);
        root->moves[root->count++] =
            (RootMove){cell, top - five_item_rank(item), bonus_for(job, cell)};
    }
    if (root->count == 0)
        root->moves[root->count++] = (RootMove){CELL_NONE};
}

static bool solve_first(Job *job, Line *line)
{
    Searcher *searcher = job->searcher;
    if (job->deceived)
        return false;
    if (!job->level->solves && five_duty(&searcher->worker.board).kind != DUTY_WINS)
        return false;
    bool timed = isfinite(job->deadline) && !job->request->depth;
    uint64_t nodes = least(job->max_nodes / SOLVER_SHARE, timed ? UINT64_MAX : SOLVER_NODES);
    for (int threes = 0; threes < 2; threes++) {
        double now = search_now();
        allow(job, threes ? nodes : least(nodes, SOLVER_NODES),
              now + (job->deadline - now) / SOLVER_SHARE);
        if (five_prove_win(&searcher->solver, threes, line))
            return true;
    }
    return false;
}

static void deepen(Job *job)
{
    Searcher *searcher = job->searcher;
    int depth = job->level->depth;
    if (job->request->depth > 0 && job->request->depth < depth)
        depth = job->request->depth;
    bool forced = searcher->root.count == 1 && !job->request->nodes;
    allow(job, least(job->max_nodes, forced ? FORCED_NODES : UINT64_MAX), job->deadline);
    if (!forced && job->request->level >= LEVEL_MAX)
        five_start_helpers(searcher, job->request->threads - 1, depth);
    Pace pace = pace_start(job->request);
    five_deepen(&searcher->worker, &searcher->root, 1, depth, &pace);
    searcher->worker.budget.nodes += five_stop_helpers(searcher);
}

/* Hands a win or a loss that the main search believes in to the solver. */
static Winner check_belief(Job *job, Line *line)
{
    Searcher *searcher = job->searcher;
    const Root *root = &searcher->root;
    Board *board = &searcher->worker.board;
    if (job->deceived || abs(root->score) < SCORE_DECIDED)
        return WINNER_NONE;
    allow(job, least(job->max_nodes, CHECK_NODES + searcher->worker.budget.nodes), job->deadline);
    /* What failed without the main search's hints may succeed with them. */
    searcher->solver.attempt++;
    if (root->score < 0)
        return five_prove_loss(&searcher->solver, root->moves[0].cell, line)
                   ? (Winner)colour_other(board->turn)
                   : WINNER_NONE;
    five_table_store(&searcher->table, board->hash,
                     (Entry){root->score, root->moves[0].cell, .bound = BOUND_LOWER});
    return five_prove_win(&searcher->solver, true, line) ? (Winner)board->turn : WINNER_NONE;
}

static void expected_line(const Job *job, Line *line)
{
    Searcher *searcher = job->searcher;
    Board *board = &searcher->worker.board;
    *line = (Line){1, {searcher->root.moves[0].cell}};
    while (!job->deceived && line->length < MAX_PLY) {
        five_play(board, line->cells[line->length - 1]);
        Duty duty = five_duty(board);
        int cell = duty.cell;
        if (duty.kind == DUTY_FREE)
            cell = five_table_find(&searcher->table, board->hash).cell;
        if (!board->empty[cell] || !five_allowed(board, cell, board->turn))
            break;
        line->cells[line->length++] = cell;
    }
}

static void report(const Job *job, const Line *line, Winner proven, SearchResult *result)
{
    const Root *root = &job->searcher->root;
    double odds = fmax(-DECIDED_ODDS, fmin(DECIDED_ODDS, (double)root->score / SCORE_UNIT));
    *result = (SearchResult){
        .action = action_of(job->position, line->cells[0]),
        .score = odds,
        .chance = 1 / (1 + exp(-odds)),
        .proven = proven,
        .depth = root->depth,
        .nodes = job->searcher->worker.budget.nodes,
    };
    if (proven != WINNER_NONE) {
        result->chance = proven == (Winner)job->position->turn;
        result->score = result->chance > 0 ? DECIDED_ODDS : -DECIDED_ODDS;
        result->depth = line->length;
    }
    Position position = *job->position;
    for (int i = 0; i < line->length; i++) {
        Action action = action_of(&position, line->cells[i]);
        if (position_apply(&position, action) != REFUSAL_NONE)
            break;
        result->line[result->line_length++] = action;
    }
}

/* Leaves time to stop the threads and to write out a proof. */
static double deadline_for(double seconds)
{
    if (seconds <= 0)
        return INFINITY;
    return search_now() + seconds - fmin(seconds / 4, 0.004 + fmin(seconds / 50, 0.02));
}

void five_search_as(void *searcher, const Level *level, const Position *position,
                    const SearchRequest *request, SearchResult *result)
{
    Job job = {searcher,
               level,
               position,
               request,
               request->seed,
               deadline_for(request->seconds),
               level->nodes ? level->nodes : UINT64_MAX};
    if (request->nodes)
        job.max_nodes = least(job.max_nodes, request->nodes);
    /* One seed may serve a whole game, and should not make the same slips at every turn. */
    job.random = search_random(&job.random) + (uint64_t)position->stones;
    set_up(&job);
    fill_root(&job);

    Line line;
    Winner proven = (Winner)position->turn;
    if (!solve_first(&job, &line)) {
        deepen(&job);
        proven = check_belief(&job, &line);
    }
    if (proven == WINNER_NONE)
        expected_line(&job, &line);
    report(&job, &line, proven, result);
}

static void search(void *searcher, const Position *position, const SearchRequest *request,
                   SearchResult *result)
{
    five_search_as(searcher, five_level(request->level), position, request, result);
}

const Engine engine_five = {"five.bin", five_open, five_close, search, .pace = 550000};
