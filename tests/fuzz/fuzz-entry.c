/* The input is read as the bytes of a header and of an entry, and then as a script of entries that
 * are properly signed, so that the referee sees them. A script line is seat, kind, slip and
 * argument. */
#include "src/session/words.h"
#include "tests/fuzz/fuzz.h"
#include "tests/match/table.h"

#include <sodium.h>

static void decode(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    Header header;
    Entry entry;
    header_decode(bytes, &header, NULL);
    if (entry_decode(bytes, &entry, NULL)) {
        g_autoptr(GBytes) again = entry_encode(&entry);
        g_assert(g_bytes_equal(bytes, again));
    }
}

/* Makes an entry look as if it had crossed another, or bends its chain. */
static void slip(const Match *match, Entry *entry, char how)
{
    if (how == 's' && entry->seen > 0) {
        entry->seen--;
        const Entry *seen = match_log_entry(match, colour_other(entry->author), entry->seen - 1);
        entry->last_seen = seen ? seen->hash : (Hash){0};
    }
    entry->seen += how == 'S';
    entry->index += (how == 'I') - (how == 'i');
    entry->previous.bytes[0] ^= how == 'p';
    entry->used = how == 'u' ? G_MAXUINT32 : 0;
}

static void look_at(const Match *match)
{
    g_autofree char *detail =
        outcome_detail(match_outcome(match), match_header(match), match_position(match), BLACK);
    g_assert(*detail);
    for (Colour seat = BLACK; seat <= WHITE; seat++) {
        g_assert(match_time_left(match, seat) >= 0);
        match_offer_kind(match, seat);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Signer signers[2];
    if (sodium_init() == 0)
        for (Colour seat = BLACK; seat <= WHITE; seat++)
            signers[seat] = signer_of(seat);
    decode(data, size);

    g_autofree char *script = g_utf8_make_valid((const char *)data, (gssize)size);
    g_auto(GStrv) lines = g_strsplit(script, "\n", 80);
    const char *terms = script[0] == 'r' ? "reversi clock=1+1" : "gomoku size=9";
    g_autoptr(Match) match = match_between(&signers[BLACK], &signers[WHITE], terms);
    for (char **line = lines; *line && !match_evidence(match); line++) {
        if (strlen(*line) < 3 || !g_ascii_isdigit((*line)[1]))
            continue;
        Entry entry;
        Colour seat = (*line)[0] == 'w' ? WHITE : BLACK;
        match_draft(match, seat, (*line)[1] - '0', *line + 3, &entry, NULL);
        slip(match, &entry, (*line)[2]);
        entry_sign(&entry, &signers[seat]);
        match_receive(match, &entry, NULL);
        look_at(match);
    }
    return 0;
}
