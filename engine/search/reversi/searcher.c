#include "engine/search/reversi/searcher.h"

#include "engine/search/processor.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_WORKERS = 64, WORKERS_SHARE = 5, LEAST_TABLE = 64 * 1024 };

static const Kernel *const kernels[] = {
    [PROCESSOR_PLAIN] = &reversi_kernel_portable,
    [PROCESSOR_AVX2] = &reversi_kernel_avx2,
    [PROCESSOR_AVX512] = &reversi_kernel_avx512,
};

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

static void tabulate_last_flips(LastFlips *last)
{
    for (int square = 0; square < SQUARES; square++) {
        uint64_t bit = bitboard_bit(square);
        uint64_t lines[] = {lines_through(bit, 1, FILE_A, FILE_H), lines_through(bit, 8, 0, 0),
                            lines_through(bit, 7, FILE_H, FILE_A),
                            lines_through(bit, 9, FILE_A, FILE_H)};
        for (int i = 0; i < 4; i++) {
            last->lines[square].squares[i] = lines[i] ^ bit;
            last->lines[square].places[i] = (uint8_t)bitboard_count(lines[i] & (bit - 1));
        }
    }
    for (int place = 0; place < 8; place++)
        for (uint64_t seen = 0; seen < 128; seen++) {
            uint64_t below = bitboard_bit(place) - 1, own = (seen & below) | (seen & ~below) << 1;
            last->counts[place][seen] =
                (uint8_t)bitboard_count(bitboard_flips(place, own, 0xff ^ own ^ (below + 1)));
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
    searcher->kernel = kernels[processor_best()];
    searcher->table = table;
    searcher->workers = workers;
    searcher->max_workers = (int)helpers + 1;
    coder_init(&searcher->coder);
    tabulate_spreads(searcher);
    tabulate_last_flips(&searcher->last_flips);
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
