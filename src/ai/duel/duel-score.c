#include "src/ai/duel/duel-score.h"

#include <math.h>

static const double deviations_for_95 = 1.96;
static const double wrong_verdicts = 0.05;

static double elo_at(double share, double games)
{
    share = CLAMP(share, 0.5 / games, 1 - 0.5 / games);
    return 400 * log10(share / (1 - share));
}

DuelScore duel_score_of(const OpeningScore *openings, guint count)
{
    DuelScore score = {.openings = count};
    for (guint i = 0; i < count; i++) {
        score.games += openings[i].games;
        score.points += openings[i].points;
    }
    double games = score.games;
    score.share = score.points / games;

    /* A clean sweep has no finite Elo and no spread. So it counts as half a point short, and the
     * spread is taken with one more opening won and one more lost. */
    double share = CLAMP(score.points, 0.5, games - 0.5) / games;
    double squares = pow(games / count, 2) * (pow(1 - share, 2) + pow(share, 2));
    for (guint i = 0; i < count; i++)
        squares += pow(openings[i].points - share * openings[i].games, 2);
    score.share_error = deviations_for_95 * sqrt(squares * count / (count + 1)) / games;
    score.elo = elo_at(share, games);
    score.elo_error =
        (elo_at(share + score.share_error, games) - elo_at(share - score.share_error, games)) / 2;
    return score;
}

static double share_at(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

/* The share is taken to be normal, with the spread that was seen. */
double sprt_evidence(Sprt sprt, const DuelScore *score)
{
    double low = share_at(sprt.low), high = share_at(sprt.high);
    return (high - low) * (score->share - (low + high) / 2) /
           pow(score->share_error / deviations_for_95, 2);
}

SprtVerdict sprt_verdict(Sprt sprt, const DuelScore *score)
{
    double evidence = sprt_evidence(sprt, score);
    if (fabs(evidence) < log((1 - wrong_verdicts) / wrong_verdicts))
        return SPRT_UNDECIDED;
    return evidence > 0 ? SPRT_HIGH : SPRT_LOW;
}
