#include "src/match/proof.h"

#include "src/common/bytes.h"
#include "src/common/error.h"
#include "src/match/match-private.h"

#include <glib/gi18n.h>

/* Any other tag starts a brief entry, and is twice its kind plus its author. */
enum { TAG_WHOLE = 0 };

static guint seen_before(const Match *match, Colour author, guint index)
{
    return index ? match_log_entry(match, author, index - 1)->seen : 0;
}

static void put_sized(GByteArray *bytes, GBytes *part, int width)
{
    bytes_put_number(bytes, g_bytes_get_size(part), width);
    bytes_put(bytes, g_bytes_get_data(part, NULL), g_bytes_get_size(part));
}

static void put_entry(GByteArray *bytes, const Match *match, const Entry *entry)
{
    gboolean vouched_for = match_log_entry(match, entry->author, entry->index) == entry &&
                           match_log_entry(match, entry->author, entry->index + 1);
    guint newly_seen =
        vouched_for ? entry->seen - seen_before(match, entry->author, entry->index) : 0;
    if (!vouched_for || newly_seen > G_MAXUINT8) {
        g_autoptr(GBytes) whole = entry_encode(entry);
        bytes_put_number(bytes, TAG_WHOLE, 1);
        put_sized(bytes, whole, 1);
        return;
    }
    bytes_put_number(bytes, 2 * entry->kind + entry->author, 1);
    bytes_put_number(bytes, newly_seen, 1);
    bytes_put_number(bytes, entry->used, 4);
    bytes_put_text(bytes, entry->text);
}

GBytes *proof_write(const Match *match)
{
    GByteArray *bytes = g_byte_array_new();
    put_sized(bytes, match_header_bytes(match), 2);
    bytes_put(bytes, match_signatures(match), 2 * sizeof(Signature));
    for (guint i = 0; i < match_entry_count(match); i++)
        put_entry(bytes, match, match_entry(match, i));
    return g_byte_array_free_to_bytes(bytes);
}

static gboolean refuse_layout(GError **error)
{
    return fail(error, _("The game’s record is malformed."));
}

static gboolean read_brief(Reader *reader, guint tag, Match *match, GError **error)
{
    Heads heads = match_heads(match);
    Entry entry = {.match = *match_id(match), .author = tag & 1, .kind = tag / 2};
    entry.index = heads.entries[entry.author];
    entry.previous = heads.last[entry.author];
    entry.seen = seen_before(match, entry.author, entry.index) + reader_get_number(reader, 1);
    entry.used = (guint32)reader_get_number(reader, 4);
    reader_get_text(reader, entry.text, sizeof entry.text);
    if (reader->failed || entry.kind == ENTRY_CLAIM ||
        entry.seen > heads.entries[colour_other(entry.author)])
        return refuse_layout(error);
    if (entry.seen)
        entry.last_seen = match_log_entry(match, colour_other(entry.author), entry.seen - 1)->hash;
    entry_seal(&entry);
    return match_receive_unsigned(match, &entry, error);
}

static gboolean read_whole(Reader *reader, Match *match, GError **error)
{
    g_autoptr(GBytes) bytes = reader_get_bytes(reader, reader_get_number(reader, 1));
    Entry entry;
    return entry_decode(bytes, &entry, error) && match_replay(match, &entry, error);
}

/* A whole entry was checked when it came, and a brief one has a signature of zeros. */
static gboolean ends_signed(const Match *match, Colour seat)
{
    guint count = match_heads(match).entries[seat];
    return count == 0 || memcmp(&match_log_entry(match, seat, count - 1)->signature,
                                &(Signature){0}, sizeof(Signature)) != 0;
}

Match *proof_read(GBytes *proof, GError **error)
{
    Reader reader = reader_of(proof);
    g_autoptr(GBytes) header = reader_get_bytes(&reader, reader_get_number(&reader, 2));
    Signature signatures[2];
    reader_get(&reader, signatures, sizeof signatures);
    g_autoptr(Match) match = match_new(header, signatures, error);
    if (!match)
        return NULL;

    while (reader.left > 0) {
        guint tag = (guint)reader_get_number(&reader, 1);
        if (!(tag == TAG_WHOLE ? read_whole(&reader, match, error)
                               : read_brief(&reader, tag, match, error)))
            return NULL;
    }
    if (!ends_signed(match, COLOUR_BLACK) || !ends_signed(match, COLOUR_WHITE))
        return fail_null(error, _("The game’s record has moves that are not signed."));
    return g_steal_pointer(&match);
}
