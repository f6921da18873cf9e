/* What a match says of its two engines. Games from one opening go alike, so each opening counts as
 * one sample, with both its colours and all its mirror images. */
#pragma once

#include <glib.h>

/* The first engine's results from one opening. */
typedef struct {
    guint games;
    double points;
} OpeningScore;

/* For the first engine. Each error is half the width of the 95% interval. */
typedef struct {
    guint games, openings;
    double points, share, share_error, elo, elo_error;
} DuelScore;

/* There must be a game among them. */
DuelScore duel_score_of(const OpeningScore *openings, guint count);

/* A sequential probability ratio test: is the first engine ahead by `low` Elo, or by `high`? Either
 * verdict is wrong one time in twenty. */
typedef struct {
    double low, high;
} Sprt;

typedef enum { SPRT_UNDECIDED, SPRT_LOW, SPRT_HIGH } SprtVerdict;

/* The logarithm of how much likelier the score is if `high` is true. */
double sprt_evidence(Sprt sprt, const DuelScore *score);
SprtVerdict sprt_verdict(Sprt sprt, const DuelScore *score);
