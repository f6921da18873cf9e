#include "ui/study/puzzles.h"

static gboolean is_puzzle(const Review *review, guint index, Colour player)
{
    const Judgement *judgement = &review->judgements[index];
    return judgement->player == player && judgement_is_fault(judgement) &&
           judgement->line_length > 0;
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
        return;
    }
    puzzles->index += puzzles->number > 0;
    while (!is_puzzle(review, puzzles->index, puzzles->player))
        puzzles->index++;
    puzzles->number++;
    puzzles->tried = FALSE;
    puzzles->stage = PUZZLES_ASKING;
}

void puzzles_attempt(Puzzles *puzzles, Action action)
{
    puzzles->attempt = action;
    puzzles->tried = TRUE;
    puzzles->stage = PUZZLES_JUDGING;
}

void puzzles_judge(Puzzles *puzzles, const Judgement *answer)
{
    gboolean right = !judgement_is_fault(answer);
    puzzles->solved += right;
    puzzles->stage = right ? PUZZLES_SOLVED : PUZZLES_ASKING;
}

gboolean puzzles_hold_board(const Puzzles *puzzles)
{
    return puzzles->stage == PUZZLES_ASKING || puzzles->stage == PUZZLES_JUDGING;
}
