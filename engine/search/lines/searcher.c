#include "engine/search/lines/searcher.h"

#include "engine/search/pages.h"

#include <stdlib.h>
#include <string.h>

enum {
    MIN_SPARE = 64 << 10,
    MAX_SPARE = 1 << 30,
    HELPER_SHARE = 4, /* of the spare memory, at most one part in so many */
    SOLVER_SHARE = 4,
    CACHE_LINE = 64,
    STACK_SIZE = 4 << 20,
};

void lines_close(void *searcher)
{
    LinesSearcher *self = searcher;
    for (int i = 0; i < MAX_HELPERS; i++)
        free(self->helpers[i]);
    pages_free(self, self->bytes);
}

static size_t helper_size(const Rules *rules)
{
    return sizeof(Helper) + (rules->board_size / _Alignof(Helper) + 1) * _Alignof(Helper);
}

void *lines_open(size_t size, const Rules *rules, const Prover *prover, size_t memory)
{
    if (memory < size + MIN_SPARE)
        return NULL;
    size_t spare = memory - size < MAX_SPARE ? memory - size : MAX_SPARE;
    size_t helpers = spare / HELPER_SHARE / helper_size(rules);
    helpers = helpers < MAX_HELPERS ? helpers : MAX_HELPERS;
    spare -= helpers * helper_size(rules);
    LinesSearcher *self = pages_new(size + spare);
    if (!self)
        return NULL;

    /* The solver's part is a whole number of cache lines, so that no bucket lies across two. */
    size_t solver_bytes = spare / SOLVER_SHARE / CACHE_LINE * CACHE_LINE;
    char *tables = (char *)self + size;
    self->solver = (Solver){&self->worker, (void *)tables, solver_bytes / sizeof(Finding)};
    self->table = lines_table_in(tables + solver_bytes, spare - solver_bytes);
    self->worker.table = &self->table;
    self->worker.rules = rules;
    self->prover = prover;
    self->bytes = size + spare;
    self->max_helpers = (int)helpers;
    return self;
}

static void *help(void *data)
{
    Helper *helper = data;
    lines_deepen(&helper->worker, &helper->root, helper->first_depth, helper->max_depth, NULL);
    return NULL;
}

static bool start_helper(LinesSearcher *searcher, int max_depth, const pthread_attr_t *attributes)
{
    const Rules *rules = searcher->worker.rules;
    Helper **slot = &searcher->helpers[searcher->running];
    if (!*slot && !(*slot = aligned_alloc(_Alignof(Helper), helper_size(rules))))
        return false;
    Helper *helper = *slot;
    helper->worker = searcher->worker;
    helper->worker.board = memcpy(helper->board, searcher->worker.board, rules->board_size);
    helper->worker.budget =
        (Budget){0, UINT64_MAX, searcher->worker.budget.deadline, &searcher->finished};
    helper->root = searcher->root;
    /* Starting at other depths keeps the threads out of step. */
    helper->first_depth = 2 + searcher->running % 4;
    helper->max_depth = max_depth;
    return pthread_create(&helper->thread, attributes, help, helper) == 0;
}

void lines_start_helpers(LinesSearcher *searcher, int count, int max_depth)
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

uint64_t lines_stop_helpers(LinesSearcher *searcher)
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
