/* Says when a search that has a usual time has thought enough: sooner while the best move stays the
 * same, and later when it changes or its chance falls. */
#pragma once

#include "engine/search/search.h"

typedef struct {
    double began, usual; /* `usual` is 0 if the search may use all its time */
    int depths, move;
    double chance, unrest;
} Pace;

Pace pace_start(const SearchRequest *request);

/* After each depth, with its best move and that move's chance. */
bool pace_is_enough(Pace *pace, int move, double chance, double now);
