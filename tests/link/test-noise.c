#include "src/common/json.h"
#include "src/link/transport/noise.h"

#include <sodium.h>

typedef struct {
    Noise noise;
    NoiseCipher send, receive;
} End;

static void start_end(End *end, const json_t *vector, const char *side)
{
    g_autofree char *prologue_field = g_strconcat(side, "_prologue", NULL);
    g_autofree char *static_field = g_strconcat(side, "_static", NULL);
    g_autofree char *ephemeral_field = g_strconcat(side, "_ephemeral", NULL);
    g_autoptr(GBytes) prologue = json_to_bytes(json_object_get(vector, prologue_field));
    Hash secret, ephemeral;
    g_assert_true(json_get_hex(vector, static_field, &secret, HASH_SIZE));
    g_assert_true(json_get_hex(vector, ephemeral_field, &ephemeral, HASH_SIZE));
    NoiseKeys keys = noise_keys(&secret);
    noise_start(&end->noise, g_str_equal(side, "init"), g_bytes_get_data(prologue, NULL),
                g_bytes_get_size(prologue), &keys, &ephemeral);
}

static void pass_message(End *from, End *to, const json_t *message)
{
    g_autoptr(GBytes) payload = json_to_bytes(json_object_get(message, "payload"));
    g_autoptr(GByteArray) sealed = g_byte_array_new(), opened = g_byte_array_new();
    gsize size;
    const void *data = g_bytes_get_data(payload, &size);
    if (from->noise.messages < NOISE_MESSAGES) {
        g_assert_true(noise_write(&from->noise, data, size, sealed));
        g_assert_true(noise_read(&to->noise, sealed->data, sealed->len, opened));
    } else {
        noise_encrypt(&from->send, data, size, sealed);
        g_assert_true(noise_decrypt(&to->receive, sealed->data, sealed->len, opened));
    }
    g_autofree char *hex = hex_encode(sealed->data, sealed->len);
    g_assert_cmpstr(hex, ==, json_get_text(message, "ciphertext"));
    g_assert_cmpmem(opened->data, opened->len, data, size);
}

static void check_vector(const json_t *vector)
{
    const json_t *messages = json_object_get(vector, "messages");
    End ends[2];
    start_end(&ends[0], vector, "init");
    start_end(&ends[1], vector, "resp");
    g_assert_cmpuint(json_array_size(messages), >, NOISE_MESSAGES);
    for (size_t i = 0; i < json_array_size(messages); i++) {
        pass_message(&ends[i % 2], &ends[1 - i % 2], json_array_get(messages, i));
        for (int side = 0; i + 1 == NOISE_MESSAGES && side < 2; side++)
            noise_split(&ends[side].noise, &ends[side].send, &ends[side].receive);
    }
    for (int side = 0; json_object_get(vector, "handshake_hash") && side < 2; side++)
        g_assert_cmpstr(hash_hex(&ends[side].noise.hash).text, ==,
                        json_get_text(vector, "handshake_hash"));
}

static void test_published_vectors(void)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "tests", "link", "vectors",
                                                  "xx-25519-chachapoly-sha256.json", NULL);
    g_autoptr(json_t) file = json_load_file(path, 0, NULL);
    const json_t *vectors = json_object_get(file, "vectors");
    g_assert_cmpuint(json_array_size(vectors), ==, 2);
    for (size_t i = 0; i < json_array_size(vectors); i++)
        check_vector(json_array_get(vectors, i));
}

static Noise fresh(gboolean initiator)
{
    Hash secret = hash_random(), ephemeral = hash_random();
    NoiseKeys keys = noise_keys(&secret);
    Noise noise;
    noise_start(&noise, initiator, "", 0, &keys, &ephemeral);
    return noise;
}

static void test_an_all_zero_key_aborts(void)
{
    static const guint8 zeros[HASH_SIZE];
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    Noise responder = fresh(FALSE);
    g_assert_true(noise_read(&responder, zeros, sizeof zeros, bytes));
    g_assert_false(noise_write(&responder, "", 0, bytes));
}

static void test_every_changed_or_missing_byte_is_noticed(void)
{
    g_autoptr(GByteArray) first = g_byte_array_new(), second = g_byte_array_new();
    g_autoptr(GByteArray) payload = g_byte_array_new();
    Noise initiator = fresh(TRUE), responder = fresh(FALSE);
    noise_write(&initiator, "", 0, first);
    noise_read(&responder, first->data, first->len, payload);
    noise_write(&responder, "hello", 5, second);

    for (guint i = 0; i < second->len; i++) {
        Noise cut_short = initiator, changed = initiator;
        g_assert_false(noise_read(&cut_short, second->data, i, payload));
        second->data[i] ^= 1;
        g_assert_false(noise_read(&changed, second->data, second->len, payload));
        second->data[i] ^= 1;
    }
    g_assert_true(noise_read(&initiator, second->data, second->len, payload));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_assert_cmpint(sodium_init(), >=, 0);
    g_test_add_func("/noise/published-vectors", test_published_vectors);
    g_test_add_func("/noise/an-all-zero-key-aborts", test_an_all_zero_key_aborts);
    g_test_add_func("/noise/changed-bytes-are-noticed",
                    test_every_changed_or_missing_byte_is_noticed);
    return g_test_run();
}
