/* The kernel's principal-variation search, for the middle game and the upper part of a solution.
 * Each kernel-*.c compiles it. Scores are fail-soft. */
#pragma once

#include "engine/search/reversi/endgame.h"
#include "engine/search/reversi/evaluate.h"
#include "engine/search/reversi/team.h"

#include <stdlib.h>

enum {
    ENDGAME_EMPTIES = 12,   /* the most that endgame.h solves */
    SELECTIVE_EMPTIES = 15, /* with fewer, solving is cheaper than guessing */
    SHARED_EMPTIES = 14,    /* the least work that is worth handing to another thread */
    SHARED_DEPTH = 6,
    CHILD_LOOKUP_DEPTH = 5,
    STEP = 2 * DISC, /* between one final score and the next */
};

typedef struct {
    int alpha, beta, depth, caution;
} Window;

_Static_assert((int)ENDGAME_EMPTIES <= MOST_CHOICES, "every move has a place");

static int search(Worker *worker, Discs discs, Window window);

static inline int search_child(Worker *worker, const Node *node, const Move *move, int alpha,
                               int beta)
{
    Window window = {move->bias - beta, move->bias - alpha, node->depth - 1, node->caution};
    return move->bias - search(worker, move->next, window);
}

static int challenge(Worker *worker, const Node *node, const Move *move, int alpha)
{
    int score = search_child(worker, node, move, alpha, alpha + 1);
    return score > alpha && score < node->beta ? search_child(worker, node, move, alpha, node->beta)
                                               : score;
}

static void search_node(Worker *worker, Node *node)
{
    bool solving = node->depth > empties_of(node->moves->next);
    bool shares =
        node->depth >= (solving ? SHARED_EMPTIES : SHARED_DEPTH) && worker->searcher->team.size > 1;
    while (node->taken < node->count && node->best < node->beta) {
        bool eldest = node->best == -SCORE_INFINITE;
        if (shares && !eldest && node->taken + 1 < node->count) {
            team_share(worker, node);
            return;
        }
        const Move *move = &node->moves[node->taken++];
        int score = eldest ? search_child(worker, node, move, node->alpha, node->beta)
                           : challenge(worker, node, move, node->alpha);
        if (worker_halted(worker))
            return;
        node_note(node, move, score);
    }
}

/* The move that last refuted a board of this phase goes first. */
static int search_last_ply(Worker *worker, Discs discs, uint64_t moves, int beta)
{
    uint8_t *killer = &worker->killers[empties_of(discs)];
    uint64_t first = CORNER_SQUARES | bitboard_bit(*killer);
    int best = -SCORE_INFINITE;
    for (; moves && best < beta; worker->nodes++) {
        int square = bitboard_first(preferring(preferring(moves, first), ~RISKY_SQUARES));
        moves ^= bitboard_bit(square);
        best = greater(best, -evaluate(worker, discs_played(discs, square)));
        if (best >= beta)
            *killer = (uint8_t)square;
    }
    return best;
}

/* Multi-ProbCut: whether a shallow search shows that a deep one would most likely fail. */
static bool probably_fails(Worker *worker, Discs discs, Window window, int *score)
{
    const int sixteenths[CAUTION_EXACT] = {16, 24, 32, 42}; /* of a standard deviation */
    int empties = empties_of(discs), depth = probe_depth(window.depth);
    int low = window.alpha, high = window.depth == empties ? low + STEP : low + 1;
    int middle = (low + high) / 2, guess = evaluate(worker, discs);
    int spread = worker->searcher->spreads[empties][window.depth].after_probe;
    int margin = spread * sixteenths[window.caution] / 16;
    int wide = worker->searcher->spreads[empties][window.depth].at_once *
               (sixteenths[window.caution] + (depth ? 12 : 0)) / 16;

    *score = guess > middle ? high : low;
    if (guess > middle + wide || guess < middle - wide)
        return true;
    int bound = guess > middle ? middle + margin : middle - margin;
    if (!depth || bound >= SCORE_MAX || bound <= -SCORE_MAX ||
        abs(guess - middle) < margin * 4 / 16)
        return false;
    int probed = search(worker, discs, (Window){bound, bound + 1, depth, CAUTION_LEAST});
    return (probed > bound) == (guess > middle);
}

static inline bool is_enough(Known known, int depth, int caution)
{
    return known.depth >= depth && known.caution >= caution;
}

/* Whether the table already has a move that refutes the node. */
static bool refuted_by_table(Worker *worker, Node *node)
{
    for (int i = 0; i < node->count; i++) {
        Move *move = &node->moves[i];
        Known known = table_find(&worker->searcher->table, hash_of(move->next));
        if (is_enough(known, node->depth - 1, node->caution) && -known.upper >= node->beta) {
            node_note(node, move, -known.upper);
            return true;
        }
    }
    return false;
}

static int rank_move(Worker *worker, const Node *node, const Move *move)
{
    int empties = empties_of(move->next);
    bool solving = node->depth > empties;
    int quick = quickness(move->square, move->next, discs_moves(move->next));
    if (!solving && node->depth <= 3)
        return quick;

    int depth = solving ? (empties - 16) / 3 : (node->depth - 8) / 3;
    Window window = {-SCORE_INFINITE, 5 * DISC - node->alpha, greater(depth, 0), CAUTION_LEAST};
    window.alpha = lesser(-node->beta - 8 * DISC, window.beta - 2);
    return quick * (solving ? 10 : 3) - search(worker, move->next, window);
}

static void sort_moves(Worker *worker, Node *node)
{
    if (node->count - node->taken < 2)
        return;
    for (int i = node->taken; i < node->count; i++) {
        Move move = node->moves[i];
        move.rank = rank_move(worker, node, &move);
        int place = i;
        for (; place > node->taken && node->moves[place - 1].rank < move.rank; place--)
            node->moves[place] = node->moves[place - 1];
        node->moves[place] = move;
    }
}

static inline void add_moves(Worker *worker, Node *node, Discs discs, uint64_t moves)
{
    for (; moves; moves &= moves - 1) {
        int square = bitboard_first(moves);
        Discs next = discs_played(discs, square);
        if (node->depth > 2)
            __builtin_prefetch(table_bucket(&worker->searcher->table, hash_of(next)));
        node->moves[node->count++] = (Move){.next = next, .square = square};
    }
}

/* The table's move often settles the node, and then the others need no sorting. */
static void search_moves(Worker *worker, Node *node, Discs discs, uint64_t moves, int hint)
{
    uint64_t hinted = hint == NO_SQUARE ? 0 : moves & bitboard_bit(hint);
    add_moves(worker, node, discs, hinted);
    add_moves(worker, node, discs, moves ^ hinted);
    if (node->depth >= CHILD_LOOKUP_DEPTH && node->alpha + 1 == node->beta &&
        refuted_by_table(worker, node))
        return;

    if (hinted) {
        int count = node->count;
        node->count = 1;
        search_node(worker, node);
        node->count = count;
        if (node->best >= node->beta || worker_halted(worker))
            return;
    }
    sort_moves(worker, node);
    search_node(worker, node);
}

static int search_with_table(Worker *worker, Discs discs, uint64_t moves, Window window)
{
    Table *table = &worker->searcher->table;
    uint64_t hash = hash_of(discs);
    Known known = table_find(table, hash);
    if (window.alpha + 1 == window.beta) {
        int score = known.lower >= window.beta ? known.lower : known.upper;
        if (is_enough(known, window.depth, window.caution) &&
            (known.lower >= window.beta || known.upper <= window.alpha))
            return score;
        if (window.caution < CAUTION_EXACT && probably_fails(worker, discs, window, &score))
            return score;
    }

    if (worker->nodes >= worker->next_poll)
        team_poll(worker);
    Move list[MAX_MOVES];
    Node node = {list,
                 .alpha = window.alpha,
                 .beta = window.beta,
                 .depth = window.depth,
                 .caution = window.caution,
                 .best = -SCORE_INFINITE};
    search_moves(worker, &node, discs, moves, known.square);
    if (worker_halted(worker))
        return window.alpha;

    table_store(table, hash,
                (Known){.lower = (int16_t)(node.best > window.alpha ? node.best : -SCORE_MAX),
                        .upper = (int16_t)(node.best < window.beta ? node.best : SCORE_MAX),
                        .depth = (uint8_t)window.depth,
                        .caution = (uint8_t)window.caution,
                        .square = (uint8_t)node.best_square});
    return node.best;
}

/* Whether a null window on the final score is answered without the shared table. */
static inline bool solved_at_once(Worker *worker, Discs discs, Window *window, int *score)
{
    /* Final scores are even, so all null windows between two of them ask the same. */
    int alpha = (window->alpha + 2 * SCORE_INFINITE) / STEP * 2 - 2 * SCORE_INFINITE / DISC;
    window->alpha = alpha * DISC;
    window->beta = window->alpha + 1;
    if (alpha < -SQUARES || alpha >= SQUARES)
        *score = alpha < 0 ? -SCORE_MAX : SCORE_MAX;
    else if (window->depth >= 4 && window->depth <= ENDGAME_EMPTIES)
        *score = solve_any(worker, discs, alpha) * DISC;
    else
        return (*score = stability_ceiling(discs, alpha, window->depth) * DISC) <= window->alpha;
    return true;
}

static int search(Worker *worker, Discs discs, Window window)
{
    int score;
    bool narrow = window.alpha + 1 == window.beta;
    if (window.depth == empties_of(discs)) {
        if (window.depth < SELECTIVE_EMPTIES)
            window.caution = CAUTION_EXACT;
        if (narrow && solved_at_once(worker, discs, &window, &score))
            return score;
    }

    worker->nodes++;
    if (window.depth == 0)
        return evaluate(worker, discs);
    uint64_t moves = discs_moves(discs);
    if (!moves) {
        Window passed = {-window.beta, -window.alpha, window.depth, window.caution};
        return discs_moves(discs_passed(discs)) ? -search(worker, discs_passed(discs), passed)
                                                : final_margin(discs) * DISC;
    }
    if (window.depth > 1)
        return search_with_table(worker, discs, moves, window);
    if (narrow && window.caution < CAUTION_EXACT && probably_fails(worker, discs, window, &score))
        return score;
    return search_last_ply(worker, discs, moves, window.beta);
}
