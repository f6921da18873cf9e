#include "ui/web/server/logic/seal.h"

#include "src/common/bytes.h"

#include <sodium.h>
#include <string.h>

typedef struct {
    guint8 bytes[crypto_secretbox_NONCEBYTES];
} Nonce;

static Nonce nonce_for(guint64 counter)
{
    Nonce nonce = {0};
    guint64 big = GUINT64_TO_BE(counter);
    memcpy(nonce.bytes, &big, sizeof big);
    return nonce;
}

/* Half of a SHA-512, which is the only hash that TweetNaCl has. */
static Hash digest(const char *label, const void *data, gsize size)
{
    guint8 whole[crypto_hash_sha512_BYTES];
    crypto_hash_sha512_state state;
    crypto_hash_sha512_init(&state);
    crypto_hash_sha512_update(&state, (const guint8 *)label, strlen(label));
    crypto_hash_sha512_update(&state, data, size);
    crypto_hash_sha512_final(&state, whole);
    Hash half;
    memcpy(half.bytes, whole, HASH_SIZE);
    sodium_memzero(whole, sizeof whole);
    return half;
}

Seal seal_derive(const guint8 *shared, const guint8 *page_key, const guint8 *server_key)
{
    guint8 exchange[3][EXCHANGE_KEY_SIZE];
    memcpy(exchange[0], shared, EXCHANGE_KEY_SIZE);
    memcpy(exchange[1], page_key, EXCHANGE_KEY_SIZE);
    memcpy(exchange[2], server_key, EXCHANGE_KEY_SIZE);
    Seal seal = {
        .up = digest("parlour-guest-1-up", exchange, sizeof exchange),
        .down = digest("parlour-guest-1-down", exchange, sizeof exchange),
        .binding = digest("parlour-guest-1-binding", exchange, sizeof exchange),
    };
    sodium_memzero(exchange, sizeof exchange);
    return seal;
}

gboolean seal_accept(Seal *seal, const guint8 *theirs, guint8 *ours)
{
    guint8 secret[crypto_box_SECRETKEYBYTES], shared[crypto_box_BEFORENMBYTES];
    crypto_box_keypair(ours, secret);
    gboolean sound = crypto_box_beforenm(shared, theirs, secret) == 0;
    if (sound)
        *seal = seal_derive(shared, theirs, ours);
    sodium_memzero(secret, sizeof secret);
    sodium_memzero(shared, sizeof shared);
    return sound;
}

static gboolean is_new(const Seal *seal, guint64 counter)
{
    guint64 age = seal->newest - counter;
    return counter > seal->newest || (age < REPLAY_WINDOW && !(seal->seen >> age & 1));
}

static void mark_seen(Seal *seal, guint64 counter)
{
    if (counter > seal->newest) {
        guint64 step = counter - seal->newest;
        seal->seen = step < REPLAY_WINDOW ? seal->seen << step : 0;
        seal->newest = counter;
    }
    seal->seen |= G_GUINT64_CONSTANT(1) << (seal->newest - counter);
}

GBytes *seal_open(Seal *seal, guint64 counter, GBytes *box)
{
    gsize size;
    const guint8 *sealed = g_bytes_get_data(box, &size);
    if (size <= crypto_secretbox_MACBYTES || !is_new(seal, counter))
        return NULL;
    g_autofree guint8 *plain = g_malloc(size - crypto_secretbox_MACBYTES);
    Nonce nonce = nonce_for(counter);
    if (crypto_secretbox_open_easy(plain, sealed, size, nonce.bytes, seal->up.bytes) != 0)
        return NULL;
    mark_seen(seal, counter);
    return g_bytes_new_take(g_steal_pointer(&plain), size - crypto_secretbox_MACBYTES);
}

GBytes *seal_close(const Hash *key, guint64 counter, const char *text)
{
    gsize length = strlen(text), size = length + crypto_secretbox_MACBYTES;
    guint8 *box = g_malloc(size);
    Nonce nonce = nonce_for(counter);
    crypto_secretbox_easy(box, (const guint8 *)text, length, nonce.bytes, key->bytes);
    return g_bytes_new_take(box, size);
}

Hash seal_proof(const Seal *seal, const char *code)
{
    g_autoptr(GByteArray) statement = g_byte_array_new();
    bytes_put(statement, seal->binding.bytes, HASH_SIZE);
    g_autofree char *plain = g_utf8_normalize(code, -1, G_NORMALIZE_NFKD);
    for (const char *letter = plain; *letter; letter++)
        if (g_ascii_isalnum(*letter))
            bytes_put_number(statement, (guint8)g_ascii_tolower(*letter), 1);
    return digest("parlour-guest-1-code", statement->data, statement->len);
}
