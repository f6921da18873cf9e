#include "engine/search/lines/tree.h"

#include <stdlib.h>

enum {
    FUTILITY_MARGIN = 55, /* for each ply of depth */
    RAZOR_MARGIN = 60,
    RAZOR_BASE = 50,
    REDUCTION_LATE = 48,
    REDUCTION_GAP = 6,
    REDUCTION_CUT = 12,
    GAP_BASE = 2 * RANK_UNIT,
    GAP_PER_PLY = RANK_UNIT / 2,
    COUNT_BASE = 3,
    COUNT_PER_PLY = 2,
    MAX_HISTORY = 8192,
    HISTORY_PER_RANK = 32,
    MAX_BLAMED = 16,
    SINGULAR_DEPTH = 6 * PLY,
    SINGULAR_MARGIN = 8,
};

typedef struct {
    int alpha, beta, depth;
    bool principal, cuts;
    bool threatened, improving;
    int skipped; /* a move to leave out, to see whether it is the only good one */
    Entry known;
    int best_score, best_cell;
    int tried;
    int16_t failures[MAX_BLAMED];
} Node;

static int search(Worker *worker, int alpha, int beta, int depth, bool cuts);
static void try_moves(Worker *worker, Node *node);

static int min(int a, int b)
{
    return a < b ? a : b;
}

static int max(int a, int b)
{
    return a > b ? a : b;
}

/* The table counts a win's plies from the position, and the search counts them from the root. */
static int shifted(int score, int plies)
{
    if (abs(score) < SCORE_DECIDED)
        return score;
    return score > 0 ? score + plies : score - plies;
}

/* Sixteen times the binary logarithm, roughly. */
static int logarithm(int number)
{
    int whole = 31 - __builtin_clz(number);
    return 16 * (whole - 1) + (number << 4 >> whole);
}

int lines_reduction(int depth, int tried, int gap)
{
    int late = logarithm(depth / PLY + 1) * logarithm(tried + 1) * REDUCTION_LATE / 4096;
    return late + gap * REDUCTION_GAP / RANK_UNIT;
}

/* For the `mover` who has just played, and may be on move still. */
static int search_for(Worker *worker, Colour mover, int alpha, int beta, int depth, bool cuts)
{
    if (worker->board->turn == mover)
        return search(worker, alpha, beta, depth, !cuts && beta == alpha + 1);
    return -search(worker, -beta, -alpha, depth, cuts);
}

int lines_try_move(Worker *worker, Trial trial, int alpha, int beta)
{
    Colour mover = worker->board->turn;
    lines_table_prefetch(worker->table, worker->rules->hash_after(worker->board, trial.cell));
    worker->rules->play(worker->board, trial.cell);
    int score = alpha + 1;
    bool principal = beta > alpha + 1;
    if (!trial.first && trial.reduction > 0)
        score = search_for(worker, mover, alpha, alpha + 1, trial.depth - trial.reduction, true);
    if (score > alpha && !(trial.first && principal))
        score = search_for(worker, mover, alpha, alpha + 1, trial.depth, trial.cuts);
    if (principal && score > alpha && (trial.first || score < beta))
        score = search_for(worker, mover, alpha, beta, trial.depth, false);
    worker->rules->undo(worker->board);
    return score;
}

static void credit(int16_t *history, int bonus)
{
    *history += bonus - *history * abs(bonus) / MAX_HISTORY;
}

static void learn_from_cut(Worker *worker, const Node *node)
{
    int16_t *history = worker->history[worker->board->turn];
    int bonus = min(node->depth * 8, MAX_HISTORY / 4);
    credit(&history[node->best_cell], bonus);
    for (int i = 0; i < min(node->tried - 1, MAX_BLAMED); i++)
        credit(&history[node->failures[i]], -bonus);
}

/* Returns whether the node is settled. */
static bool try_move(Worker *worker, Node *node, int cell, int extension, int gap)
{
    Trial trial = {cell, node->depth - worker->rules->cost(worker->board, cell) + extension,
                   .first = node->tried == 0, .cuts = !node->cuts};
    if (!trial.first && node->depth >= 2 * PLY) {
        int reduction = lines_reduction(node->depth, node->tried, gap) +
                        (node->cuts ? REDUCTION_CUT : 0) - (node->principal ? PLY / 2 : 0);
        trial.reduction = min(reduction, trial.depth - 1);
    }
    int score = lines_try_move(worker, trial, node->alpha, node->beta);
    if (node->tried < MAX_BLAMED)
        node->failures[node->tried] = cell;
    node->tried++;
    node->best_score = max(node->best_score, score);
    if (score > node->alpha) {
        node->alpha = score;
        node->best_cell = cell;
    }
    return score >= node->beta || worker->budget.spent;
}

/* Whether every other move falls well short of the one that the table knows. */
static bool is_singular(Worker *worker, const Node *node)
{
    Entry known = node->known;
    if (node->depth < SINGULAR_DEPTH || !(known.bound & BOUND_LOWER) ||
        known.depth < node->depth - 3 * PLY || abs(known.score) >= SCORE_DECIDED)
        return false;
    int bar = known.score - SINGULAR_MARGIN * node->depth / PLY;
    Node others = {bar - 1,
                   bar,
                   node->depth / 2,
                   .cuts = node->cuts,
                   .skipped = known.cell,
                   .threatened = node->threatened,
                   .best_score = -SCORE_WIN};
    try_moves(worker, &others);
    return others.best_score < bar;
}

static bool is_hopeless(const Node *node, int gap)
{
    int count = COUNT_BASE + node->depth * COUNT_PER_PLY / PLY;
    return node->best_score > -SCORE_DECIDED &&
           (node->tried >= (node->improving ? count * 3 / 2 : count) ||
            gap > GAP_BASE + GAP_PER_PLY * node->depth / PLY);
}

static void try_moves(Worker *worker, Node *node)
{
    Lines *board = worker->board;
    int known = node->known.cell;
    if (lines_can_play(worker, known) &&
        try_move(worker, node, known, is_singular(worker, node) ? PLY : 0, 0))
        return;

    Moves moves;
    worker->rules->list(board, 2, &moves);
    lines_rank(&worker->evaluator, board, &moves);
    const int16_t *history = worker->history[board->turn];
    for (int i = 0; i < moves.count; i++)
        moves.items[i] +=
            lines_ranked(0, history[lines_item_cell(moves.items[i])] / HISTORY_PER_RANK);

    for (int top = INT32_MIN; moves.count > 0;) {
        int item = lines_moves_take(&moves), cell = lines_item_cell(item);
        if (!worker->rules->allows(board, cell))
            continue;
        top = max(top, lines_item_rank(item));
        int gap = top - lines_item_rank(item);
        if (cell == known || cell == node->skipped)
            continue;
        if (is_hopeless(node, gap) || try_move(worker, node, cell, 0, gap))
            return;
    }
}

static int remember(Worker *worker, int score, Bound bound, int depth, int cell)
{
    if (!worker->budget.spent)
        lines_table_store(worker->table, worker->board->hash,
                          (Entry){.score = shifted(score, worker->board->ply),
                                  .cell = cell,
                                  .bound = bound,
                                  .depth = max(depth, 0)});
    return score;
}

static int expand(Worker *worker, Node *node)
{
    int alpha = node->alpha;
    if (node->known.cell == CELL_NONE && node->depth >= 4 * PLY)
        node->depth -= PLY;
    try_moves(worker, node);
    if (node->tried == 0) /* Black's only moves are forbidden */
        return node->threatened ? -SCORE_WIN + worker->board->ply + 4 : 0;
    Bound bound = node->best_score > alpha ? BOUND_EXACT : BOUND_UPPER;
    if (node->best_score >= node->beta) {
        bound = BOUND_LOWER;
        learn_from_cut(worker, node);
    }
    return remember(worker, node->best_score, bound, node->depth, node->best_cell);
}

/* Settles the node by its evaluation if that is far from the window, and otherwise by its moves. */
static int judge(Worker *worker, Node *node)
{
    Lines *board = worker->board;
    int ply = board->ply, depth = max(node->depth, 0), round = worker->rules->round;
    int guess = worker->evaluations[ply] = lines_evaluate(&worker->evaluator, board);
    int known = shifted(node->known.score, -ply);
    node->improving = ply >= round && guess > worker->evaluations[ply - round];
    node->threatened = worker->rules->is_threatened(board);
    if (node->known.bound & (known > guess ? BOUND_LOWER : BOUND_UPPER))
        guess = known;

    bool prunes = !node->principal && abs(node->beta) < SCORE_DECIDED && abs(guess) < SCORE_DECIDED;
    int margin = FUTILITY_MARGIN * (depth + (node->threatened ? PLY : 0)) / PLY;
    if (depth == 0 ? guess >= node->beta : prunes && guess - margin >= node->beta)
        return guess;
    if (node->known.bound == BOUND_NONE && worker->rules->quick_win) {
        Proof win = worker->rules->quick_win(board, &worker->budget, worker->sight);
        if (win.plies)
            return remember(worker, SCORE_WIN - ply - win.plies, BOUND_EXACT, MAX_DEPTH * PLY,
                            win.cell);
    }
    if (depth == 0 || (prunes && guess + RAZOR_BASE + RAZOR_MARGIN * depth / PLY <= node->alpha))
        return node->known.bound ? guess : remember(worker, guess, BOUND_EXACT, 0, CELL_NONE);
    return expand(worker, node);
}

static int search(Worker *worker, int alpha, int beta, int depth, bool cuts)
{
    Lines *board = worker->board;
    int ply = board->ply;
    if (lines_spend(&worker->budget) || board->empties == 0 || ply >= MAX_PLY)
        return 0;
    Duty duty = worker->rules->duty(board);
    if (duty.kind == DUTY_WINS)
        return SCORE_WIN - ply - duty.plies;
    if (duty.kind == DUTY_LOSES)
        return -SCORE_WIN + ply + duty.plies;
    if (duty.kind == DUTY_BLOCK) {
        worker->evaluations[ply] = worker->evaluations[max(ply - worker->rules->round, 0)];
        Trial block = {duty.cell, depth, .first = true, .cuts = !cuts};
        return lines_try_move(worker, block, alpha, beta);
    }
    if (alpha >= SCORE_WIN - ply - 3)
        return alpha;

    Node node = {alpha,
                 beta,
                 min(depth, MAX_DEPTH * PLY),
                 .principal = beta > alpha + 1,
                 .cuts = cuts,
                 .known = lines_table_find(worker->table, board->hash),
                 .best_score = -SCORE_WIN};
    int known = shifted(node.known.score, -ply);
    Bound needed = known >= beta ? BOUND_LOWER : BOUND_UPPER;
    bool certain =
        abs(known) >= SCORE_DECIDED && node.known.bound & (known > 0 ? BOUND_LOWER : BOUND_UPPER);
    if (node.known.bound & needed && (certain || (!node.principal && node.known.depth >= depth)))
        return known;
    return judge(worker, &node);
}
