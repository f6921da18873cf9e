/* The organiser may sign anything. The input is entries, each as a length, a kind and a body, which
 * are signed onto a running tournament; and, whole, the proof of a game in it, without its header.
 */
#include "src/common/bytes.h"
#include "src/view/tournament/report.h"
#include "tests/fuzz/fuzz.h"
#include "tests/tournament/club.h"

#include <sodium.h>

static void sign_onto(Ledger *ledger, GBytes *body)
{
    Signer organiser = signer_of(ORGANISER);
    GByteArray *bytes = g_byte_array_new();
    bytes_put_number(bytes, LEDGER_FORMAT, 1);
    bytes_put_number(bytes, ledger->entries->len, 4);
    bytes_put(bytes, &ledger->head, HASH_SIZE);
    bytes_put_number(bytes, 0, 8);
    bytes_put_number(bytes, 0, 4);
    bytes_put(bytes, g_bytes_get_data(body, NULL), g_bytes_get_size(body));
    Hash hash = hash_of(bytes->data, bytes->len);
    Signature signature = signature_make(&organiser, SIGNED_LEDGER_ENTRY, &hash);
    bytes_put(bytes, &signature, SIGNATURE_SIZE);
    g_autoptr(GBytes) entry = g_byte_array_free_to_bytes(bytes);
    ledger_receive(ledger, entry, NULL);
}

static void read_as_proof(const Ledger *ledger, const uint8_t *data, size_t size)
{
    g_autoptr(Match) empty = club_match(ledger, 0);
    GByteArray *bytes = g_bytes_unref_to_array(proof_write(empty));
    bytes_put(bytes, data, size);
    g_autoptr(GBytes) proof = g_byte_array_free_to_bytes(bytes);
    g_autoptr(Match) match = proof_read(proof, NULL);
    g_assert(!match || size == 0); /* the fuzzer cannot sign */
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const all_options[] = {"gomoku format=swiss rounds=3",
                                              "gomoku format=round-robin", "gomoku format=arena"};
    g_assert(sodium_init() >= 0);
    Reader reader = {data, size};
    g_autoptr(Ledger) ledger =
        club_start(all_options[reader_get_number(&reader, 1) % G_N_ELEMENTS(all_options)], 3);
    while (reader.left > 0 && !reader.failed) {
        g_autoptr(GBytes) body = reader_get_bytes(&reader, reader_get_number(&reader, 1));
        sign_onto(ledger, body);
    }
    for (gsize i = 0; report_at(i); i++)
        g_free(report_at(i)->write(&ledger->tournament, NULL));
    g_free(report_standings_text(&ledger->tournament));
    g_free(report_pairings_text(&ledger->tournament));
    read_as_proof(ledger, data, size);
    return 0;
}
