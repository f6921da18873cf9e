#include "ui/web/server/logic/throttle.h"

#include "src/common/bucket.h"
#include "ui/web/server/logic/limits.h"

typedef struct {
    Bucket requests, admissions, guesses;
    Milliseconds used_at, suspect_until;
} Allowance;

struct Throttle {
    GHashTable *addresses; /* of Allowance */
    Bucket guesses;
};

Throttle *throttle_new(Milliseconds now)
{
    Throttle *throttle = g_new(Throttle, 1);
    throttle->addresses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    throttle->guesses = bucket_full(ALL_GUESSES_BURST, ALL_GUESSES_PER_SECOND, now);
    return throttle;
}

void throttle_free(Throttle *throttle)
{
    g_hash_table_unref(throttle->addresses);
    g_free(throttle);
}

static void forget_quietest(Throttle *throttle)
{
    GHashTableIter each;
    gpointer address, value, quietest = NULL;
    Milliseconds earliest = G_MAXINT64;
    g_hash_table_iter_init(&each, throttle->addresses);
    while (g_hash_table_iter_next(&each, &address, &value)) {
        const Allowance *allowance = value;
        if (allowance->used_at < earliest) {
            earliest = allowance->used_at;
            quietest = address;
        }
    }
    g_hash_table_remove(throttle->addresses, quietest);
}

static Allowance *allowance_of(Throttle *throttle, const char *address, Milliseconds now)
{
    Allowance *allowance = g_hash_table_lookup(throttle->addresses, address);
    if (!allowance) {
        if (g_hash_table_size(throttle->addresses) == MAX_THROTTLED_ADDRESSES)
            forget_quietest(throttle);
        allowance = g_new(Allowance, 1);
        *allowance = (Allowance){
            .requests = bucket_full(ADDRESS_BURST, ADDRESS_PER_SECOND, now),
            .admissions = bucket_full(ADMISSION_BURST, ADMISSIONS_PER_SECOND, now),
            .guesses = bucket_full(GUESS_BURST, GUESS_PER_SECOND, now),
        };
        g_hash_table_insert(throttle->addresses, g_strdup(address), allowance);
    }
    allowance->used_at = now;
    return allowance;
}

gboolean throttle_request(Throttle *throttle, const char *address, int tokens, Milliseconds now)
{
    return bucket_take(&allowance_of(throttle, address, now)->requests, tokens, now);
}

gboolean throttle_admission(Throttle *throttle, const char *address, Milliseconds now)
{
    return bucket_take(&allowance_of(throttle, address, now)->admissions, 1, now);
}

gboolean throttle_guess(Throttle *throttle, const char *address, gboolean right, Milliseconds now)
{
    Allowance *allowance = allowance_of(throttle, address, now);
    /* On copies: whether it is judged must not depend on whether it is right. */
    Bucket own = allowance->guesses, all = throttle->guesses;
    if (!bucket_take(&own, GUESS_TOKENS, now) ||
        (!bucket_take(&all, 1, now) && now < allowance->suspect_until))
        return FALSE;
    if (!right) {
        allowance->guesses = own;
        allowance->suspect_until = now + GUESS_MEMORY_MS;
        throttle->guesses = all;
    }
    return TRUE;
}
