/* Two players with fixed keys, and a match between them. */
#pragma once

#include "src/match/match.h"

#define BLACK COLOUR_BLACK
#define WHITE COLOUR_WHITE

static inline Signer signer_of(int player)
{
    Signer signer;
    signer_from_seed(&signer, &(Hash){{player + 1}});
    return signer;
}

/* Fills in the header's players and terms. */
static inline Match *match_from(const Signer *black, const Signer *white, const char *terms,
                                Header header)
{
    header.keys[BLACK] = black->key;
    header.keys[WHITE] = white->key;
    g_strlcpy(header.names[BLACK], "Ada", NAME_CAPACITY);
    g_strlcpy(header.names[WHITE], "Bo", NAME_CAPACITY);
    g_assert_true(terms_parse(terms, &header.terms, NULL));
    header.challenger = header_toss(&header);
    g_autoptr(GBytes) bytes = header_encode(&header);
    Hash id = hash_of_bytes(bytes);
    Signature signatures[] = {signature_make(black, SIGNED_HEADER, &id),
                              signature_make(white, SIGNED_HEADER, &id)};
    return match_new(bytes, signatures, NULL);
}

static inline Match *match_between(const Signer *black, const Signer *white, const char *terms)
{
    return match_from(black, white, terms, (Header){0});
}

static inline Match *match_of(const char *terms)
{
    Signer black = signer_of(BLACK), white = signer_of(WHITE);
    return match_between(&black, &white, terms);
}

/* The next entry of `seat`, signed whether or not it is allowed. */
static inline Entry entry_of(const Match *match, Colour seat, guint kind, const char *text)
{
    Signer signer = signer_of(seat);
    Entry entry;
    match_draft(match, seat, kind, text, &entry, NULL);
    entry_sign(&entry, &signer);
    return entry;
}
