/* This player's results against one opponent. */
#pragma once

typedef struct {
    int wins, losses, draws;
} Tally;

static inline int tally_games(Tally tally)
{
    return tally.wins + tally.losses + tally.draws;
}
