#include "src/common/key.h"

#include <sodium.h>
#include <string.h>

int key_compare(const Key *a, const Key *b)
{
    return memcmp(a->bytes, b->bytes, KEY_SIZE);
}

gboolean key_equal(const Key *a, const Key *b)
{
    return key_compare(a, b) == 0;
}

Hex key_hex(const Key *key)
{
    Hex hex;
    sodium_bin2hex(hex.text, sizeof hex.text, key->bytes, KEY_SIZE);
    return hex;
}

int key_shared_digits(const Key *a, const Key *b)
{
    Hex first = key_hex(a), second = key_hex(b);
    int count = 0;
    while (first.text[count] && first.text[count] == second.text[count])
        count++;
    return count;
}

Hex key_hint(const Key *key)
{
    Hex hex = key_hex(key);
    hex.text[KEY_HINT_LENGTH] = '\0';
    return hex;
}

char *key_fingerprint(const Key *key)
{
    enum { GROUPS = 8, DIGITS = 4 };
    Hex hex = key_hex(key);
    GString *text = g_string_new(NULL);
    for (gsize group = 0; group < GROUPS; group++)
        g_string_append_printf(text, "%s%.*s", group ? " " : "", DIGITS, hex.text + group * DIGITS);
    return g_string_free(text, FALSE);
}

static guint table_hash(gconstpointer key)
{
    guint start;
    memcpy(&start, key, sizeof start);
    return start;
}

static gboolean table_equal(gconstpointer a, gconstpointer b)
{
    return key_equal(a, b);
}

GHashTable *key_table_new(GDestroyNotify free_value)
{
    return g_hash_table_new_full(table_hash, table_equal, NULL, free_value);
}

Hash hash_of(const void *data, gsize size)
{
    Hash hash;
    crypto_hash_sha256(hash.bytes, data, size);
    return hash;
}

Hash hash_of_bytes(GBytes *bytes)
{
    return hash_of(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

gboolean hash_is_zero(const Hash *hash)
{
    return sodium_is_zero(hash->bytes, HASH_SIZE);
}

Hash hash_random(void)
{
    Hash hash;
    randombytes_buf(hash.bytes, HASH_SIZE);
    return hash;
}

gboolean hash_equal(const Hash *a, const Hash *b)
{
    return crypto_verify_32(a->bytes, b->bytes) == 0;
}

Hex hash_hex(const Hash *hash)
{
    Hex hex;
    sodium_bin2hex(hex.text, sizeof hex.text, hash->bytes, HASH_SIZE);
    return hex;
}

char *hex_encode(const void *data, gsize size)
{
    return sodium_bin2hex(g_malloc(2 * size + 1), 2 * size + 1, data, size);
}

gboolean hex_decode(const char *text, void *data, gsize size)
{
    return text && strlen(text) == 2 * size &&
           sodium_hex2bin(data, size, text, 2 * size, NULL, NULL, NULL) == 0;
}
