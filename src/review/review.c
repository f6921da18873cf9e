#include "src/review/review.h"

Review *review_new(guint length)
{
    Review *review = g_new(Review, 1);
    *review = (Review){length, g_new0(Outlook, length + 1), g_new0(Judgement, length)};
    return review;
}

Review *review_copy(const Review *review)
{
    Review *copy = g_new(Review, 1);
    *copy = (Review){review->length,
                     g_memdup2(review->outlooks, (review->length + 1) * sizeof(Outlook)),
                     g_memdup2(review->judgements, review->length * sizeof(Judgement))};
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
