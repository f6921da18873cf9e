/* One player's rating over one period, by Glickman's Glicko-2. */
#pragma once

typedef struct {
    double rating, deviation, volatility;
} Glicko;

#define GLICKO_NEWCOMER ((Glicko){1500, 350, 0.06})
#define GLICKO_TAU 0.5

/* What a period's games add up to. It starts as zeros. */
typedef struct {
    double information, surprise;
} Evidence;

/* Both ratings are those from before the period. `score` is 1, 0.5 or 0. */
void glicko_observe(Evidence *evidence, Glicko player, Glicko opponent, double score);

/* After a period with at least one game. */
Glicko glicko_update(Glicko player, Evidence evidence);

/* After periods with none. Nobody becomes less certain than a newcomer. */
Glicko glicko_idle(Glicko player, double periods);
