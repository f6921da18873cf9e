#include "engine/search/lines/table.h"

#include <string.h>

enum { WAYS = 4, CHECK_MASK = (1 << 22) - 1, AGE_MASK = 15, DEPTH_PER_AGE = 64 };

_Static_assert(sizeof(Entry) == sizeof(uint64_t), "an entry is one word");

Table lines_table_in(void *memory, size_t bytes)
{
    return (Table){memory, bytes / (WAYS * sizeof(Entry))};
}

static _Atomic uint64_t *bucket_of(const Table *table, uint64_t hash)
{
    return table->words + ((hash >> 32) * table->buckets >> 32) * WAYS;
}

void lines_table_prefetch(const Table *table, uint64_t hash)
{
    __builtin_prefetch((const void *)bucket_of(table, hash));
}

static Entry load(_Atomic uint64_t *place)
{
    uint64_t word = atomic_load_explicit(place, memory_order_relaxed);
    Entry entry;
    memcpy(&entry, &word, sizeof entry);
    return entry;
}

Entry lines_table_find(const Table *table, uint64_t hash)
{
    _Atomic uint64_t *bucket = bucket_of(table, hash);
    for (int way = 0; way < WAYS; way++) {
        Entry entry = load(&bucket[way]);
        if (entry.check == (hash & CHECK_MASK))
            return entry;
    }
    return (Entry){0};
}

void lines_table_store(const Table *table, uint64_t hash, Entry entry)
{
    _Atomic uint64_t *bucket = bucket_of(table, hash);
    entry.check = hash & CHECK_MASK;
    entry.age = table->age & AGE_MASK;
    int victim = 0, least = INT32_MAX;
    for (int way = 0; way < WAYS; way++) {
        Entry old = load(&bucket[way]);
        int age = (entry.age - old.age) & AGE_MASK;
        if (old.check == entry.check) {
            entry.cell = entry.cell ? entry.cell : old.cell;
            victim = way;
            break;
        }
        int worth = old.bound == BOUND_NONE ? INT32_MIN : old.depth - age * DEPTH_PER_AGE;
        if (worth < least) {
            least = worth;
            victim = way;
        }
    }
    uint64_t word;
    memcpy(&word, &entry, sizeof word);
    atomic_store_explicit(&bucket[victim], word, memory_order_relaxed);
}
