/* The transposition table. Threads share it without locks, since an entry is one word. Only a part
 * of the hash is kept, so an entry may belong to another position: no proof may rest on it. */
#pragma once

#include "engine/search/search.h"

/* Scores beyond SCORE_DECIDED are SCORE_WIN less the plies up to the end. */
enum { SCORE_WIN = 30000, SCORE_DECIDED = SCORE_WIN - 1000 };

typedef enum { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT } Bound;

typedef struct {
    int16_t score;
    uint16_t cell : 10, age : 4, bound : 2;
    uint32_t depth : 10, check : 22;
} Entry;

typedef struct {
    _Atomic uint64_t *words;
    size_t buckets;
    unsigned age; /* of the search that is running */
} Table;

/* The table uses `memory`, which is zeroed, and does not free it. */
Table lines_table_in(void *memory, size_t bytes);

void lines_table_prefetch(const Table *table, uint64_t hash);

/* Its bound is BOUND_NONE if nothing is known. */
Entry lines_table_find(const Table *table, uint64_t hash);
void lines_table_store(const Table *table, uint64_t hash, Entry entry);
