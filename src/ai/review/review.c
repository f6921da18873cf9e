#include "src/ai/review/review.h"

#include "engine/rules/numbering.h"

Review *review_new(guint length)
{
    Review *review = g_new(Review, 1);
    *review = (Review){length, g_new0(Outlook, length + 1), g_new0(Judgement, length)};
    return review;
}

Review *review_copy(const Review *review)
{
    Review *copy = g_memdup2(review, sizeof *review);
    copy->outlooks = g_memdup2(review->outlooks, (review->length + 1) * sizeof(Outlook));
    copy->judgements = g_memdup2(review->judgements, review->length * sizeof(Judgement));
    return copy;
}

void review_free(Review *review)
{
    g_free(review->outlooks);
    g_free(review->judgements);
    g_free(review);
}

double outlook_chance(const Outlook *outlook, Colour player)
{
    return player == COLOUR_BLACK ? outlook->chance : 1 - outlook->chance;
}

Verdict verdict_of_loss(double loss)
{
    int tens = (int)(loss * 100 + 0.5) / 10;
    return (Verdict)CLAMP(tens, VERDICT_NONE, VERDICT_BLUNDER);
}

gboolean judgement_is_fault(const Judgement *judgement)
{
    return judgement->verdict != VERDICT_NONE || judgement->missed_win;
}

double judgement_discs_lost(const Judgement *judgement)
{
    double change = judgement->best.lead - judgement->played.lead;
    double lost = judgement->player == COLOUR_BLACK ? change : -change;
    return MAX(lost, 0);
}

guint review_turn_start(const Review *review, guint index)
{
    while (index > 0 && review->judgements[index].span == 0)
        index--;
    return index;
}

guint review_count(const Review *review, Colour player, Verdict verdict)
{
    guint count = 0;
    for (guint i = 0; i < review->length; i++)
        count += review->judgements[i].player == player && review->judgements[i].verdict == verdict;
    return count;
}

guint review_count_missed_wins(const Review *review, Colour player)
{
    guint count = 0;
    for (guint i = 0; i < review->length; i++)
        count += review->judgements[i].player == player && review->judgements[i].missed_win;
    return count;
}

Turn turn_of_line(const Position *position, const Action *line, int length)
{
    Turn turn = {0};
    Position next = *position;
    while (turn.length < MIN(length, MAX_TURN_ACTIONS) &&
           (turn.length == 0 || position_is_mid_turn(&next))) {
        turn.actions[turn.length] = line[turn.length];
        position_apply_or_foul(&next, line[turn.length++]);
    }
    return turn;
}

Turn turn_of_game(const SavedGame *game, guint index)
{
    Action line[MAX_TURN_ACTIONS];
    guint length = MIN(game->length - index, MAX_TURN_ACTIONS);
    for (guint i = 0; i < length; i++)
        line[i] = saved_game_action(game, index + i);
    Position position = saved_game_position(game, index);
    return turn_of_line(&position, line, (int)length);
}

Position turn_apply(const Position *position, const Turn *turn)
{
    Position next = *position;
    for (int i = 0; i < turn->length; i++)
        position_apply_or_foul(&next, turn->actions[i]);
    return next;
}

gboolean turn_equal(const Turn *a, const Turn *b)
{
    int shared = 0;
    for (int i = 0; i < a->length; i++)
        for (int j = 0; j < b->length; j++)
            shared += action_equal(a->actions[i], b->actions[j]);
    return a->length == b->length && shared == a->length;
}
