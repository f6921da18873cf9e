/* The opening of a match, which both players sign. Its hash is the match id.
 *
 * A seat is named by the colour that it starts with. */
#pragma once

#include "src/common/limits.h"
#include "src/common/signature.h"
#include "src/common/terms.h"
#include "src/common/voucher.h"

enum {
    HEADER_FORMAT = 1,
    HEADER_FORMAT_SET_UP = 2,
    HEADER_FORMAT_GUESTS = 3,
    RULES_VERSION = 2,
    NAME_CAPACITY = 4 * MAX_NAME_CHARACTERS + 1
};

typedef struct {
    Key keys[2]; /* by seat */
    char names[2][NAME_CAPACITY];
    Voucher vouchers[2]; /* of those who are guests */
    Colour challenger;   /* the seat of whoever proposed the terms */
    Hash challenger_nonce, acceptor_nonce;
    gint64 date; /* Unix time on the challenger's machine */
    Terms terms;
    gboolean first_rules; /* rules version 1, under which no new game begins */

    /* Zeros, unless it is a game of a tournament; then also the number of its pairing there. */
    Hash tournament;
    guint game_number;

    /* Only a game on this computer may begin from stones that were set up by hand. */
    gboolean set_up;
    Position setup;
} Header;

static inline gboolean header_is_paired(const Header *header)
{
    return !hash_is_zero(&header->tournament);
}

/* A host's computer signs for both sides of a game with their own guest. */
static inline gboolean header_is_rated(const Header *header)
{
    return !voucher_is_from(&header->vouchers[COLOUR_BLACK], &header->keys[COLOUR_WHITE]) &&
           !voucher_is_from(&header->vouchers[COLOUR_WHITE], &header->keys[COLOUR_BLACK]);
}

/* The seat that the terms and, for a random colour, the two nonces give the challenger. */
Colour header_toss(const Header *header);

/* The position before any action. The two nonces choose an opening that dictates its moves. */
Position header_start(const Header *header);

/* COLOUR_NONE if `key` does not play. */
Colour header_seat_of(const Header *header, const Key *key);

/* What a header ends in: "ID:NUMBER", or nothing outside a tournament. */
char *header_pairing_text(const Hash *tournament, guint game_number);

GBytes *header_encode(const Header *header);
gboolean header_decode(GBytes *bytes, Header *header, GError **error);
