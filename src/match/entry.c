#include "src/match/entry.h"

#include "src/common/bytes.h"
#include "src/common/error.h"

#include <glib/gi18n.h>

static GByteArray *encode_body(const Entry *entry)
{
    GByteArray *bytes = g_byte_array_sized_new(256);
    bytes_put(bytes, &entry->match, HASH_SIZE);
    bytes_put_number(bytes, entry->author, 1);
    bytes_put_number(bytes, entry->index, 4);
    bytes_put(bytes, &entry->previous, HASH_SIZE);
    bytes_put_number(bytes, entry->seen, 4);
    bytes_put(bytes, &entry->last_seen, HASH_SIZE);
    bytes_put_number(bytes, entry->kind, 1);
    bytes_put_number(bytes, entry->used, 4);
    bytes_put_text(bytes, entry->text);
    return bytes;
}

static Purpose purpose_of(const Entry *entry)
{
    return entry->kind == ENTRY_CLAIM ? SIGNED_CLAIM : SIGNED_ENTRY;
}

void entry_seal(Entry *entry)
{
    g_autoptr(GByteArray) body = encode_body(entry);
    entry->hash = hash_of(body->data, body->len);
}

void entry_sign(Entry *entry, const Signer *signer)
{
    entry_seal(entry);
    entry->signature = signature_make(signer, purpose_of(entry), &entry->hash);
}

gboolean entry_is_signed_by(const Entry *entry, const Key *key)
{
    return signature_holds(&entry->signature, key, purpose_of(entry), &entry->hash);
}

int entry_takeback_ply(const Entry *entry)
{
    static const char prefix[] = "takeback:";
    if (entry->kind != ENTRY_AGREE || !g_str_has_prefix(entry->text, prefix))
        return -1;
    return (int)g_ascii_strtoll(entry->text + strlen(prefix), NULL, 10);
}

GBytes *entry_encode(const Entry *entry)
{
    GByteArray *bytes = encode_body(entry);
    bytes_put(bytes, &entry->signature, SIGNATURE_SIZE);
    return g_byte_array_free_to_bytes(bytes);
}

gboolean entry_decode(GBytes *bytes, Entry *entry, GError **error)
{
    Reader reader = reader_of(bytes);
    *entry = (Entry){0};
    reader_get(&reader, &entry->match, HASH_SIZE);
    guint64 author = reader_get_number(&reader, 1);
    entry->index = (guint)reader_get_number(&reader, 4);
    reader_get(&reader, &entry->previous, HASH_SIZE);
    entry->seen = (guint)reader_get_number(&reader, 4);
    reader_get(&reader, &entry->last_seen, HASH_SIZE);
    entry->kind = (guint)reader_get_number(&reader, 1);
    entry->used = (guint32)reader_get_number(&reader, 4);
    reader_get_text(&reader, entry->text, sizeof entry->text);
    reader_get(&reader, &entry->signature, SIGNATURE_SIZE);
    if (!reader_done(&reader) || author > COLOUR_WHITE)
        return fail(error, _("The entry is malformed."));

    entry->author = (Colour)author;
    entry->hash = hash_of(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes) - SIGNATURE_SIZE);
    return TRUE;
}
