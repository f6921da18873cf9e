#include "src/app/tournaments/services.h"

#include "src/common/bucket.h"

typedef struct {
    Key key;
    Bucket bucket;
} Allowance;

void services_attend_soon(const Services *services)
{
    services->attend_soon(services->data);
}

void services_send(const Services *services, const Key *key, json_t *message)
{
    if (key_equal(key, &roster_self(services->roster)->key))
        services->receive_own(services->data, message);
    else
        mesh_send(network_mesh(services->network), key, message);
    json_decref(message);
}

gboolean services_may_trouble(const Services *services, const Key *key)
{
    Allowance *allowance = g_hash_table_lookup(services->allowances, key);
    if (!allowance) {
        allowance = g_new(Allowance, 1);
        *allowance = (Allowance){*key, bucket_full(FETCH_BURST, FETCHES_PER_SECOND, time_now())};
        g_hash_table_insert(services->allowances, &allowance->key, allowance);
    }
    return bucket_take(&allowance->bucket, 1, time_now());
}
