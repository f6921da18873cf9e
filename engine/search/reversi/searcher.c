#include "engine/search/reversi/searcher.h"

#include "engine/rules/avx2.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_WORKERS = 64, WORKERS_SHARE = 5, LEAST_TABLE = 64 * 1024 };

static void tabulate_spreads(Searcher *searcher)
{
    for (int empties = 1; empties < PHASES; empties++)
        for (int depth = 1; depth <= empties; depth++) {
            double at_once = model_spread(searcher->model, empties, depth, 0);
            double after_probe = model_spread(searcher->model, empties, depth, probe_depth(depth));
            searcher->spreads[empties][depth].at_once = (int16_t)fmin(at_once * DISC, SCORE_MAX);
            searcher->spreads[empties][depth].after_probe =
                (int16_t)fmin(after_probe * DISC, SCORE_MAX);
        }
}

Searcher *searcher_open(Weights weights, size_t memory)
{
    const Model *model = weights.bytes;
    if (weights.size != sizeof *model || model->magic != MODEL_MAGIC)
        return NULL;

    /* The weights are not allocated, but they do become resident. */
    size_t fixed = sizeof(Model) + sizeof(Searcher) + sizeof(Worker);
    if (memory < fixed + LEAST_TABLE)
        return NULL;
    size_t helpers = (memory - fixed) / WORKERS_SHARE / sizeof(Worker);
    if (helpers >= MAX_WORKERS)
        helpers = MAX_WORKERS - 1;

    Searcher *searcher = aligned_alloc(alignof(Searcher), sizeof *searcher);
    Worker *workers = aligned_alloc(alignof(Worker), (helpers + 1) * sizeof *workers);
    Table table;
    if (!searcher || !workers || !table_init(&table, memory - fixed - helpers * sizeof(Worker))) {
        free(searcher);
        free(workers);
        return NULL;
    }

    memset(searcher, 0, sizeof *searcher);
    searcher->model = model;
    searcher->kernel = avx2_usable() ? &reversi_kernel_avx2 : &reversi_kernel_portable;
    searcher->table = table;
    searcher->workers = workers;
    searcher->max_workers = (int)helpers + 1;
    coder_init(&searcher->coder);
    tabulate_spreads(searcher);
    pthread_mutex_init(&searcher->team.lock, NULL);
    return searcher;
}

void searcher_close(Searcher *searcher)
{
    pthread_mutex_destroy(&searcher->team.lock);
    table_free(&searcher->table);
    free(searcher->workers);
    free(searcher);
}
