/* Public keys, hashes and signatures as plain values, and their text forms. */
#pragma once

#include <glib.h>

enum { KEY_SIZE = 32, HASH_SIZE = 32, SIGNATURE_SIZE = 64, KEY_HINT_LENGTH = 16 };

/* An Ed25519 public key: who a player is. */
typedef struct {
    guint8 bytes[KEY_SIZE];
} Key;

typedef struct {
    guint8 bytes[HASH_SIZE];
} Hash;

typedef struct {
    guint8 bytes[SIGNATURE_SIZE];
} Signature;

/* A key or a hash in lower-case hexadecimal. */
typedef struct {
    char text[2 * KEY_SIZE + 1];
} Hex;

int key_compare(const Key *a, const Key *b);
gboolean key_equal(const Key *a, const Key *b);
Hex key_hex(const Key *key);

/* A label has at least this many digits of an id, and one more than it shares with a namesake. */
enum { LABEL_DIGITS = 4 };
int key_shared_digits(const Key *a, const Key *b);

/* The start of the key, which is all that discovery tells of it. */
Hex key_hint(const Key *key);

/* The first 128 bits in eight groups, for two people to read to each other. */
char *key_fingerprint(const Key *key);

/* A table whose keys are `Key *` that live inside its values. */
GHashTable *key_table_new(GDestroyNotify free_value);

Hash hash_of(const void *data, gsize size); /* SHA-256 */
Hash hash_of_bytes(GBytes *bytes);
Hash hash_random(void);
gboolean hash_is_zero(const Hash *hash);
gboolean hash_equal(const Hash *a, const Hash *b);
Hex hash_hex(const Hash *hash);

char *hex_encode(const void *data, gsize size);

/* Fails unless `text` spells exactly `size` bytes. */
gboolean hex_decode(const char *text, void *data, gsize size);
