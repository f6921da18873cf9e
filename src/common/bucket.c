#include "src/common/bucket.h"

Bucket bucket_full(int burst, int per_second, Milliseconds now)
{
    return (Bucket){burst, per_second, (gint64)burst * 1000, now};
}

gboolean bucket_take(Bucket *bucket, int tokens, Milliseconds now)
{
    gint64 earned = (now - bucket->filled_at) * bucket->per_second;
    bucket->thousandths = MIN(bucket->thousandths + earned, (gint64)bucket->burst * 1000);
    bucket->filled_at = now;
    if (bucket->thousandths < (gint64)tokens * 1000)
        return FALSE;
    bucket->thousandths -= (gint64)tokens * 1000;
    return TRUE;
}
