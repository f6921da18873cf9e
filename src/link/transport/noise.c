#include "src/link/transport/noise.h"

#include <sodium.h>
#include <string.h>

typedef enum { END, E, S, EE, ES, SE } NoiseToken;

static const NoiseToken pattern[NOISE_MESSAGES][5] = {{E}, {E, EE, S, ES}, {S, SE}};

typedef struct {
    guint8 bytes[crypto_aead_chacha20poly1305_ietf_NPUBBYTES];
} Nonce;

static Nonce nonce_of(const NoiseCipher *cipher)
{
    Nonce nonce = {{0}};
    guint64 counter = GUINT64_TO_LE(cipher->nonce);
    memcpy(nonce.bytes + 4, &counter, sizeof counter);
    return nonce;
}

static guint8 *extend(GByteArray *bytes, gsize size)
{
    guint before = bytes->len;
    g_byte_array_set_size(bytes, before + (guint)size);
    return size ? bytes->data + before : NULL;
}

static void seal(NoiseCipher *cipher, const Hash *bound, const void *plain, gsize size,
                 GByteArray *out)
{
    if (!cipher->keyed) {
        g_byte_array_append(out, plain, (guint)size);
        return;
    }
    crypto_aead_chacha20poly1305_ietf_encrypt(extend(out, size + NOISE_TAG_SIZE), NULL, plain, size,
                                              bound ? bound->bytes : NULL, bound ? HASH_SIZE : 0,
                                              NULL, nonce_of(cipher).bytes, cipher->key.bytes);
    cipher->nonce++;
}

static gboolean unseal(NoiseCipher *cipher, const Hash *bound, const guint8 *sealed, gsize size,
                       GByteArray *out)
{
    if (!cipher->keyed) {
        g_byte_array_append(out, sealed, (guint)size);
        return TRUE;
    }
    if (size < NOISE_TAG_SIZE || crypto_aead_chacha20poly1305_ietf_decrypt(
                                     extend(out, size - NOISE_TAG_SIZE), NULL, NULL, sealed, size,
                                     bound ? bound->bytes : NULL, bound ? HASH_SIZE : 0,
                                     nonce_of(cipher).bytes, cipher->key.bytes) != 0)
        return FALSE;
    cipher->nonce++;
    return TRUE;
}

static void hkdf(Hash *chaining_key, const guint8 *input, gsize size, Hash *second)
{
    guint8 temporary[HASH_SIZE];
    guint8 block[HASH_SIZE + 1] = {1};
    crypto_auth_hmacsha256(temporary, input, size, chaining_key->bytes);
    crypto_auth_hmacsha256(chaining_key->bytes, block, 1, temporary);
    memcpy(block, chaining_key->bytes, HASH_SIZE);
    block[HASH_SIZE] = 2;
    crypto_auth_hmacsha256(second->bytes, block, sizeof block, temporary);
    sodium_memzero(temporary, sizeof temporary);
    sodium_memzero(block, sizeof block);
}

static void mix_hash(Noise *noise, const guint8 *data, gsize size)
{
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    crypto_hash_sha256_update(&state, noise->hash.bytes, HASH_SIZE);
    crypto_hash_sha256_update(&state, data, size);
    crypto_hash_sha256_final(&state, noise->hash.bytes);
}

/* ee, es and se name the initiator's key first. libsodium refuses a result of all zeros. */
static gboolean mix_shared_secret(Noise *noise, NoiseToken token)
{
    gboolean own_static = token == (noise->initiator ? SE : ES);
    gboolean their_static = token == (noise->initiator ? ES : SE);
    guint8 shared[crypto_scalarmult_BYTES];
    gboolean sound = crypto_scalarmult(shared, (own_static ? &noise->s : &noise->e)->secret.bytes,
                                       (their_static ? &noise->rs : &noise->re)->bytes) == 0;
    if (sound) {
        noise->cipher = (NoiseCipher){.keyed = TRUE};
        hkdf(&noise->chaining_key, shared, sizeof shared, &noise->cipher.key);
    }
    sodium_memzero(shared, sizeof shared);
    return sound;
}

static void encrypt_and_hash(Noise *noise, const void *plain, gsize size, GByteArray *message)
{
    guint start = message->len;
    seal(&noise->cipher, &noise->hash, plain, size, message);
    mix_hash(noise, message->data + start, message->len - start);
}

static gboolean decrypt_and_hash(Noise *noise, const guint8 *sealed, gsize size, GByteArray *plain)
{
    if (!unseal(&noise->cipher, &noise->hash, sealed, size, plain))
        return FALSE;
    mix_hash(noise, sealed, size);
    return TRUE;
}

NoiseKeys noise_keys(const Hash *secret)
{
    NoiseKeys keys = {.secret = *secret};
    crypto_scalarmult_base(keys.public_key.bytes, secret->bytes);
    return keys;
}

void noise_start(Noise *noise, gboolean initiator, const void *prologue, gsize prologue_size,
                 const NoiseKeys *static_keys, const Hash *ephemeral)
{
    static const char name[] = "Noise_XX_25519_ChaChaPoly_SHA256";
    G_STATIC_ASSERT(sizeof name == HASH_SIZE + 1);

    *noise = (Noise){.initiator = initiator, .s = *static_keys, .e = noise_keys(ephemeral)};
    memcpy(noise->hash.bytes, name, HASH_SIZE);
    noise->chaining_key = noise->hash;
    mix_hash(noise, prologue, prologue_size);
}

gboolean noise_write(Noise *noise, const void *payload, gsize size, GByteArray *message)
{
    for (const NoiseToken *token = pattern[noise->messages]; *token != END; token++) {
        if (*token == E) {
            g_byte_array_append(message, noise->e.public_key.bytes, HASH_SIZE);
            mix_hash(noise, noise->e.public_key.bytes, HASH_SIZE);
        } else if (*token == S) {
            encrypt_and_hash(noise, noise->s.public_key.bytes, HASH_SIZE, message);
        } else if (!mix_shared_secret(noise, *token)) {
            return FALSE;
        }
    }
    encrypt_and_hash(noise, payload, size, message);
    noise->messages++;
    return TRUE;
}

static gboolean read_static_key(Noise *noise, const guint8 *sealed)
{
    g_autoptr(GByteArray) key = g_byte_array_new();
    if (!decrypt_and_hash(noise, sealed, HASH_SIZE + NOISE_TAG_SIZE, key))
        return FALSE;
    memcpy(noise->rs.bytes, key->data, HASH_SIZE);
    return TRUE;
}

gboolean noise_read(Noise *noise, const guint8 *message, gsize size, GByteArray *payload)
{
    for (const NoiseToken *token = pattern[noise->messages]; *token != END; token++) {
        gsize needed = *token == E ? HASH_SIZE : *token == S ? HASH_SIZE + NOISE_TAG_SIZE : 0;
        if (size < needed)
            return FALSE;
        if (*token == E) {
            memcpy(noise->re.bytes, message, HASH_SIZE);
            mix_hash(noise, message, HASH_SIZE);
        } else if (!(*token == S ? read_static_key(noise, message)
                                 : mix_shared_secret(noise, *token))) {
            return FALSE;
        }
        message += needed;
        size -= needed;
    }
    noise->messages++;
    return decrypt_and_hash(noise, message, size, payload);
}

void noise_split(Noise *noise, NoiseCipher *send, NoiseCipher *receive)
{
    NoiseCipher *first = noise->initiator ? send : receive;
    NoiseCipher *second = noise->initiator ? receive : send;
    *first = (NoiseCipher){.key = noise->chaining_key, .keyed = TRUE};
    *second = (NoiseCipher){.keyed = TRUE};
    hkdf(&first->key, NULL, 0, &second->key);

    sodium_memzero(&noise->s, sizeof noise->s);
    sodium_memzero(&noise->e, sizeof noise->e);
    sodium_memzero(&noise->chaining_key, sizeof noise->chaining_key);
    sodium_memzero(&noise->cipher, sizeof noise->cipher);
}

void noise_encrypt(NoiseCipher *cipher, const void *plain, gsize size, GByteArray *sealed)
{
    g_assert(cipher->keyed);
    seal(cipher, NULL, plain, size, sealed);
}

gboolean noise_decrypt(NoiseCipher *cipher, const guint8 *sealed, gsize size, GByteArray *plain)
{
    g_assert(cipher->keyed);
    return unseal(cipher, NULL, sealed, size, plain);
}
