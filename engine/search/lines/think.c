#include "engine/search/lines/think.h"

#include "engine/search/pages.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    AVOID_PENALTY = SCORE_UNIT,
    FORCED_NODES = 3000,  /* for the value of a position that has only one move */
    SOLVER_NODES = 20000, /* before a search that has no clock to share */
    SOLVER_SHARE = 25,    /* one part in so many of the search */
    CHECK_NODES = 200000, /* at least, to prove what the main search believes */
};

/* A shorter search could be made late by huge pages, and would gain little. */
static const double huge_pages_seconds = 0.15;

typedef struct {
    LinesSearcher *searcher;
    const Strength *strength;
    const Position *position;
    const SearchRequest *request;
    uint64_t random;
    double deadline;
    uint64_t max_nodes;
    bool deceived; /* the board lacks a stone that was overlooked */
    Pace pace;
} Job;

static uint64_t least(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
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
    LinesSearcher *searcher = job->searcher;
    Worker *worker = &searcher->worker;
    lines_evaluator_reset(&worker->evaluator, &searcher->network);
    memset(worker->history, 0, sizeof worker->history);
    worker->sight = job->strength->sight;
    worker->budget.nodes = 0;
    worker->evaluations[0] = lines_evaluate(&worker->evaluator, worker->board);
    searcher->table.age++;
}

static void keep_legal(const Position *position, Moves *moves)
{
    int kept = 0;
    for (int i = 0; i < moves->count; i++) {
        int point = lines_point(position->size, moves->items[i]);
        if (position->cells[point] == COLOUR_NONE &&
            position_foul_at(position, point) == REFUSAL_NONE)
            moves->items[kept++] = moves->items[i];
    }
    moves->count = kept;
}

static void list_centre(const Lines *board, Moves *moves)
{
    int centre = lines_cell(board->size, board->size / 2 * (board->size + 1));
    moves->count = 0;
    for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++)
            moves->items[moves->count++] = centre + down * STRIDE + right;
}

static void list_candidates(const Job *job, Moves *moves)
{
    const Rules *rules = job->searcher->worker.rules;
    Lines *board = job->searcher->worker.board;
    Duty duty = rules->duty(board);
    if (duty.kind != DUTY_FREE)
        *moves = (Moves){1, {duty.cell}};
    else if (board->empties == board->size * board->size)
        list_centre(board, moves);
    else
        rules->list(board, 3, moves);
    keep_legal(job->position, moves);
    if (moves->count == 0) {
        lines_moves_all(board, moves);
        keep_legal(job->position, moves);
    }
}

static int bonus_for(Job *job, int cell)
{
    const SearchRequest *request = job->request;
    int bonus = 0;
    if (request->seed || request->level < LEVEL_MAX)
        bonus = (int)(search_random(&job->random) % (job->strength->noise + 1));
    for (int i = 0; i < request->avoid_count; i++)
        if (action_equal(request->avoid[i], lines_action(job->position->size, cell)))
            return -AVOID_PENALTY;
    return bonus;
}

static void fill_root(Job *job)
{
    Worker *worker = &job->searcher->worker;
    Root *root = &job->searcher->root;
    Moves moves;
    list_candidates(job, &moves);
    lines_rank(&worker->evaluator, worker->board, &moves);
    root->count = root->depth = 0;
    root->score = worker->evaluations[0];
    for (int top = 0; moves.count > 0 && root->count < job->strength->breadth;) {
        int item = lines_moves_take(&moves), cell = lines_item_cell(item);
        top = root->count ? top : lines_item_rank(item);
        root->moves[root->count++] =
            (RootMove){cell, top - lines_item_rank(item), bonus_for(job, cell)};
    }
    if (root->count == 0)
        root->moves[root->count++] = (RootMove){CELL_NONE};
}

static bool solve_first(Job *job, Line *line)
{
    LinesSearcher *searcher = job->searcher;
    if (job->deceived)
        return false;
    if (!job->strength->solves &&
        searcher->worker.rules->duty(searcher->worker.board).kind != DUTY_WINS)
        return false;
    bool timed = isfinite(job->deadline) && !job->request->depth;
    uint64_t nodes = least(job->max_nodes / SOLVER_SHARE, timed ? UINT64_MAX : SOLVER_NODES);
    double usual = job->pace.usual > 0 ? job->pace.usual : INFINITY;
    for (int thorough = 0; thorough < 2; thorough++) {
        double now = search_now();
        allow(job, thorough ? nodes : least(nodes, SOLVER_NODES),
              now + fmin(job->deadline - now, usual) / SOLVER_SHARE);
        if (searcher->prover->prove_win(&searcher->solver, thorough, line))
            return true;
    }
    return false;
}

static void deepen(Job *job)
{
    LinesSearcher *searcher = job->searcher;
    int depth = job->strength->depth;
    if (job->request->depth > 0 && job->request->depth < depth)
        depth = job->request->depth;
    bool forced = searcher->root.count == 1 && !job->request->nodes;
    allow(job, least(job->max_nodes, forced ? FORCED_NODES : UINT64_MAX), job->deadline);
    if (!forced && job->request->level >= LEVEL_MAX)
        lines_start_helpers(searcher, job->request->threads - 1, depth);
    lines_deepen(&searcher->worker, &searcher->root, 1, depth, &job->pace);
    searcher->worker.budget.nodes += lines_stop_helpers(searcher);
}

/* Hands a win or a loss that the main search believes in to the solver. */
static Winner check_belief(Job *job, Line *line)
{
    LinesSearcher *searcher = job->searcher;
    const Root *root = &searcher->root;
    Lines *board = searcher->worker.board;
    if (job->deceived || abs(root->score) < SCORE_DECIDED)
        return WINNER_NONE;
    allow(job, least(job->max_nodes, CHECK_NODES + searcher->worker.budget.nodes), job->deadline);
    /* What failed without the main search's hints may succeed with them. */
    searcher->solver.attempt++;
    if (root->score < 0)
        return searcher->prover->prove_loss(&searcher->solver, root->moves[0].cell, line)
                   ? (Winner)colour_other(board->turn)
                   : WINNER_NONE;
    lines_table_store(&searcher->table, board->hash,
                      (Entry){root->score, root->moves[0].cell, .bound = BOUND_LOWER});
    return searcher->prover->prove_win(&searcher->solver, true, line) ? (Winner)board->turn
                                                                      : WINNER_NONE;
}

static void expected_line(const Job *job, Line *line)
{
    LinesSearcher *searcher = job->searcher;
    Lines *board = searcher->worker.board;
    *line = (Line){1, {searcher->root.moves[0].cell}};
    bool ends = searcher->worker.rules->duty(board).plies == 1;
    while (!job->deceived && !ends && line->length < MAX_PLY) {
        searcher->worker.rules->play(board, line->cells[line->length - 1]);
        Duty duty = searcher->worker.rules->duty(board);
        int cell = duty.cell;
        if (duty.kind == DUTY_FREE)
            cell = lines_table_find(&searcher->table, board->hash).cell;
        if (!lines_can_play(&searcher->worker, cell))
            break;
        line->cells[line->length++] = cell;
        ends = duty.plies == 1;
    }
}

static void report(const Job *job, const Line *line, Winner proven, SearchResult *result)
{
    const Root *root = &job->searcher->root;
    double odds = fmax(-DECIDED_ODDS, fmin(DECIDED_ODDS, (double)root->score / SCORE_UNIT));
    *result = (SearchResult){
        .action = lines_action(job->position->size, line->cells[0]),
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
        Action action = lines_action(position.size, line->cells[i]);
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

void lines_think(LinesSearcher *searcher, const Strength *strength, const Position *position,
                 bool deceived, const SearchRequest *request, SearchResult *result)
{
    Job job = {searcher,
               strength,
               position,
               request,
               request->seed,
               deadline_for(request->seconds),
               strength->nodes ? strength->nodes : UINT64_MAX,
               deceived,
               pace_start(request)};
    if (request->nodes)
        job.max_nodes = least(job.max_nodes, request->nodes);
    /* One seed may serve a whole game, and should not make the same slips at every turn. */
    job.random = search_random(&job.random) + (uint64_t)position->stones;
    if (request->level >= LEVEL_MAX && request->seconds >= huge_pages_seconds)
        pages_make_huge(searcher, searcher->bytes);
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
