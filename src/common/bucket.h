/* A token bucket: allows a burst, then a steady rate. */
#pragma once

#include "src/common/time.h"

typedef struct {
    int burst, per_second;
    gint64 thousandths;
    Milliseconds filled_at;
} Bucket;

Bucket bucket_full(int burst, int per_second, Milliseconds now);

/* Takes nothing unless there is enough. A negative `tokens` gives some back. */
gboolean bucket_take(Bucket *bucket, int tokens, Milliseconds now);
