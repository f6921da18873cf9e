#include "src/view/study/puzzles.h"

static gboolean is_puzzle(const Review *review, guint index, Colour player)
{
    const Judgement *judgement = &review->judgements[index];
    return judgement->player == player && judgement_is_fault(judgement) &&
           judgement->line.length > 0;
}

guint puzzles_count(const Review *review, Colour player)
{
    guint count = 0;
    for (guint i = 0; i < review->length; i++)
        count += is_puzzle(review, i, player);
    return count;
}

Puzzles puzzles_start(const Review *review, Colour player)
{
    Puzzles puzzles = {PUZZLES_CHOOSING, player, .count = puzzles_count(review, player)};
    if (puzzles.count > 0)
        puzzles_advance(&puzzles, review);
    return puzzles;
}

void puzzles_advance(Puzzles *puzzles, const Review *review)
{
    if (puzzles->number == puzzles->count) {
        puzzles->stage = PUZZLES_FINISHED;
        puzzles->outcome = TRY_NONE;
        return;
    }
    puzzles->index += puzzles->number > 0;
    while (!is_puzzle(review, puzzles->index, puzzles->player))
        puzzles->index++;
    puzzles->number++;
    puzzles->outcome = TRY_NONE;
    puzzles->attempt.length = 0;
    puzzles->stage = PUZZLES_ASKING;
}

void puzzles_attempt(Puzzles *puzzles, Action action, gboolean whole)
{
    if (puzzles->outcome != TRY_BEGUN)
        puzzles->attempt.length = 0;
    puzzles->attempt.actions[puzzles->attempt.length++] = action;
    puzzles->outcome = whole ? TRY_NONE : TRY_BEGUN;
    puzzles->stage = whole ? PUZZLES_JUDGING : PUZZLES_ASKING;
}

void puzzles_judge(Puzzles *puzzles, const Judgement *answer)
{
    gboolean right = answer && !judgement_is_fault(answer);
    puzzles->solved += right;
    puzzles->stage = right ? PUZZLES_SOLVED : PUZZLES_ASKING;
    puzzles->outcome = right ? TRY_NONE : answer ? TRY_WRONG : TRY_FAILED;
    if (answer)
        puzzles->answer = *answer;
}

gboolean puzzles_hold_board(const Puzzles *puzzles)
{
    return puzzles->stage == PUZZLES_ASKING || puzzles->stage == PUZZLES_JUDGING;
}
