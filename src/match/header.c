#include "src/match/header.h"

#include "src/common/bytes.h"
#include "src/common/error.h"
#include "src/common/text.h"

#include <glib/gi18n.h>
#include <string.h>

/* Chance that neither player could steer. */
static Hash shared_luck(const Header *header)
{
    const Hash nonces[] = {header->challenger_nonce, header->acceptor_nonce};
    return hash_of(nonces, sizeof nonces);
}

Position header_start(const Header *header)
{
    if (header->set_up)
        return header->setup;
    Position position = terms_start(&header->terms);
    position.loose_offers = header->first_rules;
    Hash luck = shared_luck(header);
    for (int i = 1; i <= 4; i++)
        position.seed = position.seed << 8 | luck.bytes[i];
    return position;
}

Colour header_toss(const Header *header)
{
    if (header->terms.colour != CHOICE_RANDOM)
        return (Colour)header->terms.colour;
    return shared_luck(header).bytes[0] & 1 ? COLOUR_WHITE : COLOUR_BLACK;
}

Colour header_seat_of(const Header *header, const Key *key)
{
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
        if (key_equal(&header->keys[seat], key))
            return seat;
    return COLOUR_NONE;
}

char *header_pairing_text(const Hash *tournament, guint game_number)
{
    return hash_is_zero(tournament)
               ? g_strdup("")
               : g_strdup_printf("%s:%u", hash_hex(tournament).text, game_number);
}

static void put_setup(GByteArray *bytes, const Position *setup)
{
    bytes_put_number(bytes, setup->turn, 1);
    bytes_put_number(bytes, setup->captures[COLOUR_BLACK], 1);
    bytes_put_number(bytes, setup->captures[COLOUR_WHITE], 1);
    bytes_put(bytes, setup->cells, (gsize)setup->size * setup->size);
}

/* Whether it is a position that can be played from. */
static gboolean get_setup(Reader *reader, const Terms *terms, Position *setup)
{
    *setup = position_empty(terms->game, terms->size);
    setup->claim_fouls = terms->claim_fouls;
    guint64 turn = reader_get_number(reader, 1);
    setup->captures[COLOUR_BLACK] = (int)reader_get_number(reader, 1);
    setup->captures[COLOUR_WHITE] = (int)reader_get_number(reader, 1);
    reader_get(reader, setup->cells, (gsize)setup->size * setup->size);
    for (int point = 0; point < setup->size * setup->size; point++)
        if (setup->cells[point] > COLOUR_NONE)
            return FALSE;
    if (turn > COLOUR_WHITE)
        return FALSE;
    setup->turn = (Colour)turn;
    position_judge(setup);
    return setup->winner == WINNER_NONE;
}

/* A bit for each seat that is a guest's. */
static guint guest_seats(const Header *header)
{
    return voucher_is_set(&header->vouchers[COLOUR_BLACK]) << COLOUR_BLACK |
           voucher_is_set(&header->vouchers[COLOUR_WHITE]) << COLOUR_WHITE;
}

static void put_vouchers(GByteArray *bytes, const Header *header)
{
    bytes_put_number(bytes, guest_seats(header), 1);
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
        if (voucher_is_set(&header->vouchers[seat]))
            voucher_put(bytes, &header->vouchers[seat]);
}

/* Whether there are some, and they hold. */
static gboolean get_vouchers(Reader *reader, Header *header)
{
    guint64 seats = reader_get_number(reader, 1);
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++) {
        if (!(seats & 1U << seat))
            continue;
        header->vouchers[seat] = voucher_get(reader);
        if (!voucher_holds(&header->vouchers[seat], &header->keys[seat]))
            return FALSE;
    }
    return seats != 0 && seats == guest_seats(header);
}

GBytes *header_encode(const Header *header)
{
    g_autofree char *terms = terms_text(&header->terms);
    g_autofree char *pairing = header_pairing_text(&header->tournament, header->game_number);
    GByteArray *bytes = g_byte_array_new();
    int format = header->set_up        ? HEADER_FORMAT_SET_UP
                 : guest_seats(header) ? HEADER_FORMAT_GUESTS
                                       : HEADER_FORMAT;
    bytes_put_number(bytes, format, 1);
    bytes_put_number(bytes, header->first_rules ? 1 : RULES_VERSION, 1);
    bytes_put(bytes, header->keys, sizeof header->keys);
    bytes_put_number(bytes, header->challenger, 1);
    bytes_put(bytes, &header->challenger_nonce, HASH_SIZE);
    bytes_put(bytes, &header->acceptor_nonce, HASH_SIZE);
    bytes_put_number(bytes, header->date, 8);
    bytes_put_text(bytes, terms);
    bytes_put_text(bytes, header->names[COLOUR_BLACK]);
    bytes_put_text(bytes, header->names[COLOUR_WHITE]);
    bytes_put_text(bytes, pairing);
    if (header->set_up)
        put_setup(bytes, &header->setup);
    if (format == HEADER_FORMAT_GUESTS)
        put_vouchers(bytes, header);
    return g_byte_array_free_to_bytes(bytes);
}

/* Only the one way to write a pairing is read. */
static gboolean read_pairing(const char *text, Header *header)
{
    g_auto(GStrv) parts = g_strsplit(text, ":", 2);
    guint64 game_number;
    if (!*text)
        return TRUE;
    if (!parts[1] || !hex_decode(parts[0], &header->tournament, HASH_SIZE) ||
        !g_ascii_string_to_unsigned(parts[1], 10, 0, MAX_TOURNAMENT_GAMES - 1, &game_number, NULL))
        return FALSE;
    header->game_number = (guint)game_number;
    g_autofree char *written = header_pairing_text(&header->tournament, header->game_number);
    return g_str_equal(text, written) && !header->set_up;
}

gboolean header_decode(GBytes *bytes, Header *header, GError **error)
{
    Reader reader = reader_of(bytes);
    guint64 format = reader_get_number(&reader, 1);
    guint64 rules = reader_get_number(&reader, 1);
    if (format > HEADER_FORMAT_GUESTS || rules > RULES_VERSION)
        return fail(error, _("The game comes from a newer release of Parlour."));

    char terms[256], pairing[80];
    *header = (Header){0};
    reader_get(&reader, header->keys, sizeof header->keys);
    guint64 challenger = reader_get_number(&reader, 1);
    reader_get(&reader, &header->challenger_nonce, HASH_SIZE);
    reader_get(&reader, &header->acceptor_nonce, HASH_SIZE);
    guint64 date = reader_get_number(&reader, 8);
    reader_get_text(&reader, terms, sizeof terms);
    reader_get_text(&reader, header->names[COLOUR_BLACK], NAME_CAPACITY);
    reader_get_text(&reader, header->names[COLOUR_WHITE], NAME_CAPACITY);
    reader_get_text(&reader, pairing, sizeof pairing);
    if (!reader.failed && !terms_parse(terms, &header->terms, error))
        return FALSE;
    header->first_rules = rules == 1;
    header->set_up = format == HEADER_FORMAT_SET_UP;
    if (format == HEADER_FORMAT_GUESTS && !reader.failed && !get_vouchers(&reader, header))
        return fail(error, _("The game’s header has a guest for whom their host has not signed."));
    if (reader.failed || (header->set_up && !get_setup(&reader, &header->terms, &header->setup)) ||
        !reader_done(&reader) || !read_pairing(pairing, header) || format == 0 || rules == 0 ||
        date >= YEAR_10000)
        return fail(error, _("The game’s header is malformed."));

    if (!text_is_name(header->names[COLOUR_BLACK]) || !text_is_name(header->names[COLOUR_WHITE]))
        return fail(error, _("The game’s header has a name that is not allowed."));
    if (key_equal(&header->keys[COLOUR_BLACK], &header->keys[COLOUR_WHITE]))
        return fail(error, _("The game’s header has the same player on both sides."));
    if (challenger != header_toss(header))
        return fail(error, _("The game’s header does not have the agreed colours."));

    header->challenger = (Colour)challenger;
    header->date = (gint64)date;
    return TRUE;
}
