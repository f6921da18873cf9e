/* The transposition table, which all threads share without locks. An entry is stored as its value
 * and that value XORed with its hash, so one that two threads tore matches nothing. */
#pragma once

#include "engine/search/reversi/board.h"

#include <stdatomic.h>
#include <stddef.h>
#include <string.h>

enum { TABLE_WAYS = 4 };

typedef struct {
    int16_t lower, upper;
    uint8_t depth, caution;
    uint8_t square;
    uint8_t age;
} Known;

typedef struct {
    _Atomic uint64_t check, value;
} TableSlot;

typedef struct {
    TableSlot *slots;
    size_t buckets;
    uint64_t salt; /* searches with different salts do not see each other's entries */
    uint8_t age;
} Table;

bool table_init(Table *table, size_t bytes);
void table_free(Table *table);
void table_store(Table *table, uint64_t hash, Known known);

static inline TableSlot *table_bucket(const Table *table, uint64_t hash)
{
    return &table->slots[((hash >> 32) * table->buckets >> 32) * TABLE_WAYS];
}

/* Reads the slot, and says whether it is that board's. */
static inline bool table_read(const Table *table, TableSlot *slot, uint64_t hash, Known *known)
{
    uint64_t value = atomic_load_explicit(&slot->value, memory_order_relaxed);
    uint64_t check = atomic_load_explicit(&slot->check, memory_order_relaxed);
    memcpy(known, &value, sizeof *known);
    return (check ^ value) == (hash ^ table->salt);
}

/* A board that is not there gets the widest bounds, and no square. */
static inline Known table_find(const Table *table, uint64_t hash)
{
    TableSlot *bucket = table_bucket(table, hash);
    Known known;
    for (int way = 0; way < TABLE_WAYS; way++)
        if (table_read(table, &bucket[way], hash, &known))
            return known;
    return (Known){.lower = -SCORE_MAX, .upper = SCORE_MAX, .square = NO_SQUARE};
}
