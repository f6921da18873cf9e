#include "engine/search/five/searcher.h"

#include <stdlib.h>
#include <string.h>

enum {
    MIN_SPARE = 64 << 10,
    MAX_SPARE = 1 << 30,
    HELPER_SHARE = 4, /* of the spare memory, at most one part in so many */
    SOLVER_SHARE = 4,
    STACK_SIZE = 4 << 20,
};

void five_close(void *searcher)
{
    Searcher *self = searcher;
    for (int i = 0; i < MAX_HELPERS; i++)
        free(self->helpers[i]);
    free(self->table.words);
    free(self->solver.findings);
    free(self);
}

void *five_open(const Game *game, Weights weights, size_t memory)
{
    if (memory < sizeof(Searcher) + MIN_SPARE)
        return NULL;
    Searcher *self = aligned_alloc(_Alignof(Searcher), sizeof *self);
    if (!self)
        return NULL;

    size_t spare = memory - sizeof *self < MAX_SPARE ? memory - sizeof *self : MAX_SPARE;
    size_t helpers = spare / HELPER_SHARE / sizeof(Helper);
    memset(self->helpers, 0, sizeof self->helpers);
    self->max_helpers = helpers < MAX_HELPERS ? (int)helpers : MAX_HELPERS;
    self->running = 0;
    spare -= self->max_helpers * sizeof(Helper);

    size_t findings = spare / SOLVER_SHARE / sizeof(Finding);
    spare -= findings * sizeof(Finding);
    self->solver = (Solver){&self->worker, calloc(findings, sizeof(Finding)), findings};
    self->table = five_table_in(calloc(1, spare), spare);
    self->worker.table = &self->table;

    five_shapes_init(&self->shapes, five_rule_of(game));
    if (!self->solver.findings || !self->table.words ||
        !five_network_init(&self->network, &self->shapes, weights)) {
        five_close(self);
        return NULL;
    }
    return self;
}

static void *help(void *data)
{
    Helper *helper = data;
    five_deepen(&helper->worker, &helper->root, helper->first_depth, helper->max_depth, NULL);
    return NULL;
}

static bool start_helper(Searcher *searcher, int max_depth, const pthread_attr_t *attributes)
{
    Helper **slot = &searcher->helpers[searcher->running];
    if (!*slot && !(*slot = aligned_alloc(_Alignof(Helper), sizeof(Helper))))
        return false;
    Helper *helper = *slot;
    helper->worker = searcher->worker;
    helper->worker.budget =
        (Budget){0, UINT64_MAX, searcher->worker.budget.deadline, &searcher->finished};
    helper->root = searcher->root;
    /* Starting at other depths keeps the threads out of step. */
    helper->first_depth = 2 + searcher->running % 4;
    helper->max_depth = max_depth;
    return pthread_create(&helper->thread, attributes, help, helper) == 0;
}

void five_start_helpers(Searcher *searcher, int count, int max_depth)
{
    pthread_attr_t attributes;
    if (count <= 0 || pthread_attr_init(&attributes) != 0)
        return;
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    atomic_store(&searcher->finished, false);
    while (searcher->running < count && searcher->running < searcher->max_helpers &&
           search_now() < searcher->worker.budget.deadline &&
           start_helper(searcher, max_depth, &attributes))
        searcher->running++;
    pthread_attr_destroy(&attributes);
}

uint64_t five_stop_helpers(Searcher *searcher)
{
    uint64_t nodes = 0;
    atomic_store(&searcher->finished, true);
    while (searcher->running > 0) {
        Helper *helper = searcher->helpers[--searcher->running];
        pthread_join(helper->thread, NULL);
        nodes += helper->worker.budget.nodes;
    }
    return nodes;
}
