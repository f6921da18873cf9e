#include "src/common/voucher.h"

#include "src/common/text.h"

static Hash subject_of(const Voucher *voucher, const Key *guest)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    bytes_put(bytes, guest, KEY_SIZE);
    bytes_put(bytes, &voucher->host, KEY_SIZE);
    bytes_put_text(bytes, voucher->host_name);
    return hash_of(bytes->data, bytes->len);
}

Voucher voucher_issue(const Signer *host, const char *host_name, const Key *guest)
{
    Voucher voucher = {host->key};
    g_strlcpy(voucher.host_name, host_name, sizeof voucher.host_name);
    Hash subject = subject_of(&voucher, guest);
    voucher.by_host = signature_make(host, SIGNED_AS_HOST, &subject);
    return voucher;
}

void voucher_countersign(Voucher *voucher, const Signer *guest)
{
    Hash subject = subject_of(voucher, &guest->key);
    voucher->by_guest = signature_make(guest, SIGNED_AS_GUEST, &subject);
}

gboolean voucher_holds(const Voucher *voucher, const Key *guest)
{
    Hash subject = subject_of(voucher, guest);
    return text_is_name(voucher->host_name) && !key_equal(&voucher->host, guest) &&
           signature_holds(&voucher->by_host, &voucher->host, SIGNED_AS_HOST, &subject) &&
           signature_holds(&voucher->by_guest, guest, SIGNED_AS_GUEST, &subject);
}

void voucher_put(GByteArray *bytes, const Voucher *voucher)
{
    bytes_put(bytes, &voucher->host, KEY_SIZE);
    bytes_put_text(bytes, voucher->host_name);
    bytes_put(bytes, &voucher->by_host, SIGNATURE_SIZE);
    bytes_put(bytes, &voucher->by_guest, SIGNATURE_SIZE);
}

Voucher voucher_get(Reader *reader)
{
    Voucher voucher = {0};
    reader_get(reader, &voucher.host, KEY_SIZE);
    reader_get_text(reader, voucher.host_name, sizeof voucher.host_name);
    reader_get(reader, &voucher.by_host, SIGNATURE_SIZE);
    reader_get(reader, &voucher.by_guest, SIGNATURE_SIZE);
    return voucher;
}

GBytes *voucher_encode(const Voucher *voucher)
{
    GByteArray *bytes = g_byte_array_new();
    voucher_put(bytes, voucher);
    return g_byte_array_free_to_bytes(bytes);
}

Voucher voucher_decode(GBytes *bytes)
{
    if (!bytes)
        return (Voucher){0};
    Reader reader = reader_of(bytes);
    Voucher voucher = voucher_get(&reader);
    return reader_done(&reader) ? voucher : (Voucher){0};
}
