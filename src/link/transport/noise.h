/* Noise_XX_25519_ChaChaPoly_SHA256, revision 34, from libsodium's primitives.
 *
 *   -> e
 *   <- e, ee, s, es
 *   -> s, se
 */
#pragma once

#include "src/common/key.h"

enum { NOISE_TAG_SIZE = 16, NOISE_MESSAGES = 3 };

typedef struct {
    Hash secret, public_key;
} NoiseKeys;

/* One direction of a link. */
typedef struct {
    Hash key;
    guint64 nonce;
    gboolean keyed;
} NoiseCipher;

typedef struct {
    gboolean initiator;
    int messages; /* written or read so far */
    NoiseKeys s, e;
    Hash rs, re;
    Hash chaining_key, hash;
    NoiseCipher cipher;
} Noise;

NoiseKeys noise_keys(const Hash *secret);

/* `ephemeral` must be fresh and random; it is an argument so that test vectors can fix it. */
void noise_start(Noise *noise, gboolean initiator, const void *prologue, gsize prologue_size,
                 const NoiseKeys *static_keys, const Hash *ephemeral);

/* Each appends to its last argument. After a failure the handshake is of no further use. */
gboolean noise_write(Noise *noise, const void *payload, gsize size, GByteArray *message);
gboolean noise_read(Noise *noise, const guint8 *message, gsize size, GByteArray *payload);

/* After the third message. Wipes every secret of the handshake; `hash` and `rs` remain. */
void noise_split(Noise *noise, NoiseCipher *send, NoiseCipher *receive);

void noise_encrypt(NoiseCipher *cipher, const void *plain, gsize size, GByteArray *sealed);
gboolean noise_decrypt(NoiseCipher *cipher, const guint8 *sealed, gsize size, GByteArray *plain);
