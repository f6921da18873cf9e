#include "engine/search/reversi/table.h"

#include "engine/search/pages.h"

#include <limits.h>

enum { BUCKET_BYTES = TABLE_WAYS * sizeof(TableSlot), CAUTION_SPAN = 8, FRESH = 1024 };

bool table_init(Table *table, size_t bytes)
{
    size_t buckets = bytes / BUCKET_BYTES < UINT32_MAX ? bytes / BUCKET_BYTES : UINT32_MAX;
    *table = (Table){.slots = pages_new(buckets * BUCKET_BYTES), .buckets = buckets};
    if (table->slots)
        pages_make_huge(table->slots, buckets * BUCKET_BYTES);
    return table->slots;
}

void table_free(Table *table)
{
    pages_free(table->slots, table->buckets * BUCKET_BYTES);
}

static int effort_of(Known known)
{
    return known.depth * CAUTION_SPAN + known.caution;
}

static Known merged(Known old, Known known)
{
    if (effort_of(old) > effort_of(known)) {
        old.age = known.age;
        return old;
    }
    /* A search that fails low has no best move. */
    if (known.lower == -SCORE_MAX)
        known.square = old.square;
    /* Selective searches can contradict each other. */
    if (effort_of(old) == effort_of(known) && old.lower <= known.upper &&
        known.lower <= old.upper) {
        known.lower = (int16_t)greater(old.lower, known.lower);
        known.upper = (int16_t)lesser(old.upper, known.upper);
    }
    return known;
}

void table_store(Table *table, uint64_t hash, Known known)
{
    TableSlot *bucket = table_bucket(table, hash), *slot = bucket;
    known.age = table->age;
    int least = INT_MAX;
    for (int way = 0; way < TABLE_WAYS; way++) {
        Known old;
        if (table_read(table, &bucket[way], hash, &old)) {
            slot = &bucket[way];
            known = merged(old, known);
            break;
        }
        int worth = effort_of(old) + (old.age == table->age ? FRESH : 0);
        if (worth < least) {
            least = worth;
            slot = &bucket[way];
        }
    }

    uint64_t value;
    memcpy(&value, &known, sizeof value);
    atomic_store_explicit(&slot->value, value, memory_order_relaxed);
    atomic_store_explicit(&slot->check, value ^ hash ^ table->salt, memory_order_relaxed);
}
