#include "src/tournament/minute.h"

#include "src/common/bytes.h"
#include "src/common/error.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

enum { NOBODY_BYTE = 255 };

static void put_body(GByteArray *bytes, const Minute *minute)
{
    if (minute->kind == MINUTE_CREATE || minute->kind == MINUTE_ENTER) {
        bytes_put(bytes, &minute->key, KEY_SIZE);
        bytes_put_text(bytes, minute->name);
    }
    switch (minute->kind) {
    case MINUTE_CREATE: {
        g_autofree char *text = charter_text(&minute->charter);
        bytes_put_text(bytes, minute->charter.title);
        bytes_put_text(bytes, text);
        break;
    }
    case MINUTE_ENTER:
        bytes_put_number(bytes, minute->bot, 1);
        bytes_put(bytes, &minute->consent, SIGNATURE_SIZE);
        bytes_put_number(bytes, minute->elsewhere != FALSE, 1);
        break;
    case MINUTE_LEAVE:
        bytes_put_number(bytes, minute->player, 1);
        bytes_put_number(bytes, minute->status, 1);
        break;
    case MINUTE_START:
        bytes_put_number(bytes, minute->rounds, 1);
        break;
    case MINUTE_ROUND:
        bytes_put_number(bytes, minute->countdown, 1);
        bytes_put_number(bytes, minute->pair_count, 1);
        for (guint i = 0; i < 2 * minute->pair_count; i++)
            bytes_put_number(bytes, (guint8)minute->pairs[i / 2].players[i % 2], 1);
        break;
    case MINUTE_RECORD:
        bytes_put(bytes, g_bytes_get_data(minute->proof, NULL), g_bytes_get_size(minute->proof));
        break;
    case MINUTE_FORFEIT:
    case MINUTE_RULING:
        bytes_put_number(bytes, minute->bout, 2);
        bytes_put_number(bytes, minute->winner, 1);
        if (minute->kind == MINUTE_FORFEIT)
            bytes_put_number(bytes, minute->begun != FALSE, 1);
        break;
    case MINUTE_UNDO:
        bytes_put_number(bytes, minute->bout, 2);
        break;
    case MINUTE_NAME:
        bytes_put_number(bytes, (guint8)minute->player, 1);
        bytes_put_text(bytes, minute->name);
        bytes_put_number(bytes, minute->fixed != FALSE, 1);
        break;
    default:
        break;
    }
}

GBytes *minute_sign(const Minute *minute, const Signer *organiser)
{
    GByteArray *bytes = g_byte_array_new();
    bytes_put_number(bytes, MINUTE_FORMAT, 1);
    bytes_put_number(bytes, minute->index, 4);
    bytes_put(bytes, &minute->previous, HASH_SIZE);
    bytes_put_number(bytes, minute->date, 8);
    bytes_put_number(bytes, MIN(minute->run, G_MAXUINT32), 4);
    bytes_put_number(bytes, minute->kind, 1);
    put_body(bytes, minute);

    Hash hash = hash_of(bytes->data, bytes->len);
    Signature signature = signature_make(organiser, SIGNED_MINUTE, &hash);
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

static void get_name(Reader *reader, Minute *minute)
{
    reader_get_text(reader, minute->name, sizeof minute->name);
    reader->failed |= !text_is_name(minute->name);
}

static void get_person(Reader *reader, Minute *minute)
{
    reader_get(reader, &minute->key, KEY_SIZE);
    get_name(reader, minute);
}

static gboolean get_charter(Reader *reader, Minute *minute, GError **error)
{
    char title[NAME_CAPACITY], text[G_MAXUINT8 + 1];
    reader_get_text(reader, title, sizeof title);
    reader_get_text(reader, text, sizeof text);
    return reader->failed || charter_parse(&minute->charter, title, text, error);
}

static void get_round(Reader *reader, Minute *minute)
{
    minute->countdown = get_small(reader, MAX_COUNTDOWN_SECONDS);
    minute->pair_count = (guint)get_small(reader, MAX_ENTRANTS);
    for (guint i = 0; i < 2 * minute->pair_count; i++)
        minute->pairs[i / 2].players[i % 2] = get_player(reader);
}

static gboolean get_body(Reader *reader, Minute *minute, GError **error)
{
    switch (minute->kind) {
    case MINUTE_CREATE:
        get_person(reader, minute);
        return get_charter(reader, minute, error);
    case MINUTE_ENTER:
        get_person(reader, minute);
        minute->bot = get_small(reader, G_MAXUINT8);
        reader_get(reader, &minute->consent, SIGNATURE_SIZE);
        minute->elsewhere = minute->format == 1 || get_small(reader, TRUE);
        break;
    case MINUTE_LEAVE:
        minute->player = get_small(reader, MAX_ENTRANTS - 1);
        minute->status = (EntrantStatus)get_small(reader, ENTRANT_REMOVED);
        reader->failed |= minute->status == ENTRANT_IN;
        break;
    case MINUTE_START:
        minute->rounds = get_small(reader, MAX_ROUNDS);
        break;
    case MINUTE_ROUND:
        get_round(reader, minute);
        break;
    case MINUTE_RECORD:
        minute->proof = reader_get_bytes(reader, reader->left);
        break;
    case MINUTE_FORFEIT:
    case MINUTE_RULING:
        minute->bout = (guint)reader_get_number(reader, 2);
        minute->winner = (Winner)get_small(reader, WINNER_NONE);
        minute->begun =
            minute->kind == MINUTE_FORFEIT && minute->format > 1 && get_small(reader, TRUE);
        break;
    case MINUTE_UNDO:
        minute->bout = (guint)reader_get_number(reader, 2);
        break;
    case MINUTE_NAME:
        minute->player = get_player(reader);
        get_name(reader, minute);
        minute->fixed = get_small(reader, TRUE);
        break;
    default:
        break;
    }
    return TRUE;
}

gboolean minute_decode(GBytes *bytes, Minute *minute, GError **error)
{
    *minute = (Minute){0};
    Reader reader = reader_of(bytes);
    if (reader.left <= SIGNATURE_SIZE || reader.left > MAX_LEDGER_ENTRY)
        return fail(error, _("The entry is malformed."));
    reader.left -= SIGNATURE_SIZE;
    minute->hash = hash_of(reader.next, reader.left);
    memcpy(&minute->signature, reader.next + reader.left, SIGNATURE_SIZE);

    int format = minute->format = (int)reader_get_number(&reader, 1);
    minute->index = (guint)reader_get_number(&reader, 4);
    reader_get(&reader, &minute->previous, HASH_SIZE);
    guint64 date = reader_get_number(&reader, 8);
    minute->run = format > 1 ? (Milliseconds)reader_get_number(&reader, 4) : 0;
    guint64 kind = reader_get_number(&reader, 1);
    if (format > MINUTE_FORMAT || kind >= (format > 1 ? MINUTE_KINDS : MINUTE_UNDO))
        return fail(error, _("The entry is of an unknown kind, perhaps from a newer release."));
    minute->kind = (MinuteKind)kind;
    minute->date = (gint64)date;
    if (!get_body(&reader, minute, error))
        return FALSE;
    return (reader_done(&reader) && format > 0 && kind > 0 && date < YEAR_10000) ||
           fail(error, _("The entry is malformed."));
}

void minute_clear(Minute *minute)
{
    g_clear_pointer(&minute->proof, g_bytes_unref);
}
