#include "engine/search/lines/root.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WINDOW = 30, WINDOW_DEPTH = 4, BREADTH = 9, BREADTH_PER_PLY = 3, DEPTHS_AFTER_DECIDED = 2 };

static int with_bonus(int score, int bonus)
{
    return abs(score) >= SCORE_DECIDED ? score : score + bonus;
}

static void promote(Root *root, int index)
{
    RootMove move = root->moves[index];
    memmove(root->moves + 1, root->moves, index * sizeof move);
    root->moves[0] = move;
}

/* The window and the result include the bonuses. */
static int search_moves(Worker *worker, Root *root, int depth, int alpha, int beta)
{
    int best = -SCORE_WIN;
    for (int i = 0; i < root->count && best < beta; i++) {
        RootMove move = root->moves[i];
        if (i >= BREADTH + BREADTH_PER_PLY * depth / PLY && best > -SCORE_DECIDED)
            break;
        Trial trial = {move.cell, depth - PLY, .first = i == 0, .cuts = true};
        if (depth > PLY)
            trial.reduction = lines_reduction(depth, i, move.gap) - PLY;
        int score = lines_try_move(worker, trial, with_bonus(alpha, -move.bonus),
                                   with_bonus(beta, -move.bonus));
        if (worker->budget.spent)
            break;
        int valued = with_bonus(score, move.bonus);
        best = valued > best ? valued : best;
        if (valued > alpha) {
            alpha = valued;
            root->score = score;
            promote(root, i);
        }
    }
    return best;
}

static int widened(int score, int by)
{
    if (abs(score + by) < MAX_EVALUATION)
        return score + by;
    return by > 0 ? SCORE_WIN : -SCORE_WIN;
}

static void search_depth(Worker *worker, Root *root, int depth)
{
    int expected = with_bonus(root->score, root->moves[0].bonus);
    int width = depth >= WINDOW_DEPTH ? WINDOW : SCORE_WIN;
    int alpha = widened(expected, -width), beta = widened(expected, width);
    for (;;) {
        int score = search_moves(worker, root, depth * PLY, alpha, beta);
        if (worker->budget.spent || (score > alpha && score < beta))
            return;
        width *= 2;
        if (score <= alpha)
            alpha = widened(score, -width);
        else
            beta = widened(score, width);
    }
}

void lines_deepen(Worker *worker, Root *root, int first_depth, int max_depth, Pace *pace)
{
    int decided = 0;
    for (int depth = first_depth; depth <= max_depth && decided <= DEPTHS_AFTER_DECIDED; depth++) {
        search_depth(worker, root, depth);
        if (worker->budget.spent)
            return;
        root->depth = depth;
        decided = abs(root->score) >= SCORE_DECIDED ? decided + 1 : 0;
        double chance = 1 / (1 + exp(-(double)root->score / SCORE_UNIT));
        if (pace && pace_is_enough(pace, root->moves[0].cell, chance, search_now()))
            return;
    }
}
