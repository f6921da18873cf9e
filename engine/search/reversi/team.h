/* The threads of one search, by "young brothers wait": once a node's first move has been searched,
 * idle threads may take its others. */
#pragma once

#include "engine/search/reversi/searcher.h"

/* The caller is the first worker, which is returned. There may be fewer threads than asked for. */
Worker *team_start(Searcher *searcher, int threads, double deadline, const atomic_bool *stop);

/* Ends the other threads, and returns the nodes that all visited. */
uint64_t team_finish(Searcher *searcher);

/* Searches the rest of the node's moves, with whoever is idle. */
void team_share(Worker *worker, Node *node);

/* Looks at the clock and the caller's flag. */
void team_poll(Worker *worker);

/* Whether its work is no longer wanted. Any score that it then gets means nothing. */
static inline bool worker_halted(const Worker *worker)
{
    for (const Node *node = worker->shared; node; node = node->above)
        if (atomic_load_explicit(&node->cut, memory_order_relaxed))
            return true;
    return atomic_load_explicit(&worker->searcher->team.stopped, memory_order_relaxed);
}
