/* What one thread may spend on a part of a search. */
#pragma once

#include "engine/search/search.h"

enum { NODES_PER_LOOK = 128 }; /* at the clock */

typedef struct {
    uint64_t nodes, max_nodes;
    double deadline;
    const atomic_bool *stop; /* may be NULL */
    bool spent;              /* from then on, results mean nothing */
} Budget;

/* Counts a node, and says whether the search must end. */
static inline bool lines_spend(Budget *budget)
{
    if (budget->spent)
        return true;
    /* The first nodes can be slow, while the table's pages are mapped. */
    if (++budget->nodes % NODES_PER_LOOK == 0 || budget->nodes < NODES_PER_LOOK)
        budget->spent =
            search_now() >= budget->deadline || (budget->stop && atomic_load(budget->stop));
    budget->spent |= budget->nodes >= budget->max_nodes;
    return budget->spent;
}
