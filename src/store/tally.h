/* This player's results against one opponent. */
#pragma once

typedef struct {
    int wins, losses, draws;
} Tally;
