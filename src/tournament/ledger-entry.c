#include "src/tournament/ledger-entry.h"

#include "src/common/bytes.h"
#include "src/common/error.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

enum { NOBODY_BYTE = 255 };

static void put_body(GByteArray *bytes, const LedgerEntry *entry)
{
    if (entry->kind == LEDGER_CREATE || entry->kind == LEDGER_ENTER) {
        bytes_put(bytes, &entry->key, KEY_SIZE);
        bytes_put_text(bytes, entry->name);
    }
    switch (entry->kind) {
    case LEDGER_CREATE: {
        g_autofree char *text = tournament_options_text(&entry->options);
        bytes_put_text(bytes, entry->options.title);
        bytes_put_text(bytes, text);
        break;
    }
    case LEDGER_ENTER:
        bytes_put_number(bytes, entry->bot, 1);
        bytes_put(bytes, &entry->consent, SIGNATURE_SIZE);
        bytes_put_number(bytes, entry->elsewhere != FALSE, 1);
        break;
    case LEDGER_LEAVE:
        bytes_put_number(bytes, entry->player, 1);
        bytes_put_number(bytes, entry->status, 1);
        break;
    case LEDGER_START:
        bytes_put_number(bytes, entry->rounds, 1);
        break;
    case LEDGER_ROUND:
        bytes_put_number(bytes, entry->countdown, 1);
        bytes_put_number(bytes, entry->pair_count, 1);
        for (guint i = 0; i < 2 * entry->pair_count; i++)
            bytes_put_number(bytes, (guint8)entry->pairs[i / 2].players[i % 2], 1);
        break;
    case LEDGER_RECORD:
        bytes_put(bytes, g_bytes_get_data(entry->proof, NULL), g_bytes_get_size(entry->proof));
        break;
    case LEDGER_FORFEIT:
    case LEDGER_RULING:
        bytes_put_number(bytes, entry->game_number, 2);
        bytes_put_number(bytes, entry->winner, 1);
        if (entry->kind == LEDGER_FORFEIT)
            bytes_put_number(bytes, entry->begun != FALSE, 1);
        break;
    case LEDGER_UNDO:
        bytes_put_number(bytes, entry->game_number, 2);
        break;
    case LEDGER_NAME:
        bytes_put_number(bytes, (guint8)entry->player, 1);
        bytes_put_text(bytes, entry->name);
        bytes_put_number(bytes, entry->fixed != FALSE, 1);
        break;
    default:
        break;
    }
}

GBytes *ledger_entry_sign(const LedgerEntry *entry, const Signer *organiser)
{
    GByteArray *bytes = g_byte_array_new();
    bytes_put_number(bytes, LEDGER_FORMAT, 1);
    bytes_put_number(bytes, entry->index, 4);
    bytes_put(bytes, &entry->previous, HASH_SIZE);
    bytes_put_number(bytes, entry->date, 8);
    bytes_put_number(bytes, MIN(entry->run, G_MAXUINT32), 4);
    bytes_put_number(bytes, entry->kind, 1);
    put_body(bytes, entry);

    Hash hash = hash_of(bytes->data, bytes->len);
    Signature signature = signature_make(organiser, SIGNED_LEDGER_ENTRY, &hash);
    bytes_put(bytes, &signature, SIGNATURE_SIZE);
    return g_byte_array_free_to_bytes(bytes);
}

/* One byte, which fails the reader if it is more than `most`. */
static int get_small(Reader *reader, int most)
{
    int number = (int)reader_get_number(reader, 1);
    reader->failed |= number > most;
    return MIN(number, most);
}

static int get_player(Reader *reader)
{
    int player = get_small(reader, NOBODY_BYTE);
    return player == NOBODY_BYTE ? NOBODY : player;
}

static void get_name(Reader *reader, LedgerEntry *entry)
{
    reader_get_text(reader, entry->name, sizeof entry->name);
    reader->failed |= !text_is_name(entry->name);
}

static void get_person(Reader *reader, LedgerEntry *entry)
{
    reader_get(reader, &entry->key, KEY_SIZE);
    get_name(reader, entry);
}

static gboolean get_options(Reader *reader, LedgerEntry *entry, GError **error)
{
    char title[NAME_CAPACITY], text[G_MAXUINT8 + 1];
    reader_get_text(reader, title, sizeof title);
    reader_get_text(reader, text, sizeof text);
    return reader->failed || tournament_options_parse(&entry->options, title, text, error);
}

static void get_round(Reader *reader, LedgerEntry *entry)
{
    entry->countdown = get_small(reader, MAX_COUNTDOWN_SECONDS);
    entry->pair_count = (guint)get_small(reader, MAX_ENTRANTS);
    for (guint i = 0; i < 2 * entry->pair_count; i++)
        entry->pairs[i / 2].players[i % 2] = get_player(reader);
}

static gboolean get_body(Reader *reader, LedgerEntry *entry, GError **error)
{
    switch (entry->kind) {
    case LEDGER_CREATE:
        get_person(reader, entry);
        return get_options(reader, entry, error);
    case LEDGER_ENTER:
        get_person(reader, entry);
        entry->bot = get_small(reader, G_MAXUINT8);
        reader_get(reader, &entry->consent, SIGNATURE_SIZE);
        entry->elsewhere = entry->format == 1 || get_small(reader, TRUE);
        break;
    case LEDGER_LEAVE:
        entry->player = get_small(reader, MAX_ENTRANTS - 1);
        entry->status = (EntrantStatus)get_small(reader, ENTRANT_REMOVED);
        reader->failed |= entry->status == ENTRANT_IN;
        break;
    case LEDGER_START:
        entry->rounds = get_small(reader, MAX_ROUNDS);
        break;
    case LEDGER_ROUND:
        get_round(reader, entry);
        break;
    case LEDGER_RECORD:
        entry->proof = reader_get_bytes(reader, reader->left);
        break;
    case LEDGER_FORFEIT:
    case LEDGER_RULING:
        entry->game_number = (guint)reader_get_number(reader, 2);
        entry->winner = (Winner)get_small(reader, WINNER_NONE);
        entry->begun =
            entry->kind == LEDGER_FORFEIT && entry->format > 1 && get_small(reader, TRUE);
        break;
    case LEDGER_UNDO:
        entry->game_number = (guint)reader_get_number(reader, 2);
        break;
    case LEDGER_NAME:
        entry->player = get_player(reader);
        get_name(reader, entry);
        entry->fixed = get_small(reader, TRUE);
        break;
    default:
        break;
    }
    return TRUE;
}

gboolean ledger_entry_decode(GBytes *bytes, LedgerEntry *entry, GError **error)
{
    *entry = (LedgerEntry){0};
    Reader reader = reader_of(bytes);
    if (reader.left <= SIGNATURE_SIZE || reader.left > MAX_LEDGER_ENTRY)
        return fail(error, _("The entry is malformed."));
    reader.left -= SIGNATURE_SIZE;
    entry->hash = hash_of(reader.next, reader.left);
    memcpy(&entry->signature, reader.next + reader.left, SIGNATURE_SIZE);

    int format = entry->format = (int)reader_get_number(&reader, 1);
    entry->index = (guint)reader_get_number(&reader, 4);
    reader_get(&reader, &entry->previous, HASH_SIZE);
    guint64 date = reader_get_number(&reader, 8);
    entry->run = format > 1 ? (Milliseconds)reader_get_number(&reader, 4) : 0;
    guint64 kind = reader_get_number(&reader, 1);
    if (format > LEDGER_FORMAT || kind >= (format > 1 ? LEDGER_ENTRY_KINDS : LEDGER_UNDO))
        return fail(error, _("The entry is of an unknown kind, perhaps from a newer release."));
    entry->kind = (LedgerEntryKind)kind;
    entry->date = (gint64)date;
    if (!get_body(&reader, entry, error))
        return FALSE;
    return (reader_done(&reader) && format > 0 && kind > 0 && date < YEAR_10000) ||
           fail(error, _("The entry is malformed."));
}

void ledger_entry_clear(LedgerEntry *entry)
{
    g_clear_pointer(&entry->proof, g_bytes_unref);
}

const char *ledger_entry_kind_word(LedgerEntryKind kind)
{
    static const char *const words[LEDGER_ENTRY_KINDS] = {[LEDGER_CREATE] = "create",
                                                          "enter",
                                                          "leave",
                                                          "start",
                                                          "round",
                                                          "record",
                                                          "forfeit",
                                                          "ruling",
                                                          "pause",
                                                          "resume",
                                                          "close",
                                                          "undo",
                                                          "name"};
    return words[kind];
}
