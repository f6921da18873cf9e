#include "src/link/stake.h"

#include "src/common/bytes.h"

#include <sodium.h>

enum {
    STANDING_SIZE = 1 + 1 + 6 + 6 + 4,
    PLAIN_SIZE = STANDING_SIZE + 2 * RUN_ID_SIZE,
    SEALED_SIZE = crypto_secretbox_NONCEBYTES + crypto_secretbox_MACBYTES + PLAIN_SIZE,
};

/* Greater stakes sort later. */
static GByteArray *write_stake(const Stake *stake)
{
    GByteArray *bytes = g_byte_array_new();
    bytes_put_number(bytes, stake->made_tournament != FALSE, 1);
    bytes_put_number(bytes, stake->playing != FALSE, 1);
    bytes_put_number(bytes, stake->company, 6);
    bytes_put_number(bytes, stake->age, 6);
    bytes_put_number(bytes, stake->games, 4);
    return bytes;
}

static Hash shared_key(const Credentials *credentials)
{
    /* Untranslated: this is hashed. */
    static const guint8 purpose[] = "parlour twin";
    Hash key;
    crypto_auth_hmacsha256(key.bytes, purpose, sizeof purpose - 1,
                           credentials->identity->seed.bytes);
    return key;
}

GBytes *stake_seal(const Stake *stake, const Credentials *credentials, const Run *rival)
{
    g_autoptr(GByteArray) plain = write_stake(stake);
    bytes_put(plain, &credentials->hello.run, RUN_ID_SIZE);
    bytes_put(plain, rival, RUN_ID_SIZE);

    guint8 sealed[SEALED_SIZE];
    Hash key = shared_key(credentials);
    randombytes_buf(sealed, crypto_secretbox_NONCEBYTES);
    crypto_secretbox_easy(sealed + crypto_secretbox_NONCEBYTES, plain->data, plain->len, sealed,
                          key.bytes);
    sodium_memzero(&key, sizeof key);
    return g_bytes_new(sealed, sizeof sealed);
}

gboolean stake_open(GBytes *sealed, const Credentials *credentials, Stake *stake, Run *rival)
{
    const guint8 *nonce = g_bytes_get_data(sealed, NULL);
    guint8 plain[PLAIN_SIZE];
    Hash key = shared_key(credentials);
    gboolean genuine = g_bytes_get_size(sealed) == SEALED_SIZE &&
                       crypto_secretbox_open_easy(plain, nonce + crypto_secretbox_NONCEBYTES,
                                                  SEALED_SIZE - crypto_secretbox_NONCEBYTES, nonce,
                                                  key.bytes) == 0;
    sodium_memzero(&key, sizeof key);
    if (!genuine)
        return FALSE;

    Reader reader = {plain, sizeof plain};
    Run addressee;
    stake->made_tournament = reader_get_number(&reader, 1) != 0;
    stake->playing = reader_get_number(&reader, 1) != 0;
    stake->company = (Milliseconds)reader_get_number(&reader, 6);
    stake->age = (Milliseconds)reader_get_number(&reader, 6);
    stake->games = (guint)reader_get_number(&reader, 4);
    reader_get(&reader, rival, RUN_ID_SIZE);
    reader_get(&reader, &addressee, RUN_ID_SIZE);
    return run_compare(&addressee, &credentials->hello.run) == 0 &&
           run_compare(rival, &addressee) != 0;
}

gboolean stake_is_greater(const Stake *ours, const Run *run, const Stake *theirs, const Run *rival)
{
    g_autoptr(GByteArray) first = write_stake(ours);
    g_autoptr(GByteArray) second = write_stake(theirs);
    int order = memcmp(first->data, second->data, STANDING_SIZE);
    return order ? order > 0 : run_compare(run, rival) < 0;
}
