#include "src/session/record.h"

#include "src/common/error.h"
#include "src/session/wire.h"

#include <glib/gi18n.h>

enum { RECORD_VERSION = 1 };

static const char record_format[] = "parlour-record";

static const char *const via_fields[] = {"black_via", "white_via"};

static json_t *with_hosts(json_t *summary, const Match *match)
{
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        const Voucher *voucher =
            &match_header(match)->vouchers[position_holder(match_position(match), colour)];
        if (voucher_is_set(voucher))
            json_object_set_new(summary, via_fields[colour], json_hex(&voucher->host, KEY_SIZE));
    }
    return summary;
}

/* A record is checked against this, so a field added here must stay optional in record_read. */
json_t *record_summary(const Match *match)
{
    const Header *header = match_header(match);
    Outcome outcome = match_outcome(match);
    gboolean over = outcome.ending != ENDING_NONE;
    Colour black = position_holder(match_position(match), COLOUR_BLACK),
           white = colour_other(black);
    g_autofree char *terms = terms_text(&header->terms);
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc(header->date);
    g_autofree char *when = g_date_time_format_iso8601(date);
    json_t *summary = json_pack(
        "{ss ss ss si ss ss ss ss ss so? so ss? ss? ss}", "match", hash_hex(match_id(match)).text,
        "date", when, "game", header->terms.game->name, "size", header->terms.size, "terms", terms,
        "black", header->names[black], "white", header->names[white], "black_id",
        key_hex(&header->keys[black]).text, "white_id", key_hex(&header->keys[white]).text, "start",
        header->set_up ? wire_setup(&header->setup) : NULL, "moves", wire_moves(match), "winner",
        over ? winner_word(match_winner(match)) : NULL, "reason",
        over ? ending_word(outcome.ending) : NULL, "standing", standing_word(outcome.standing));
    return with_hosts(summary, match);
}

char *record_write(const Match *match)
{
    g_autoptr(json_t) record =
        json_pack("{ss si}", "format", record_format, "version", RECORD_VERSION);
    json_object_update_new(record, record_summary(match));
    wire_put_opening(record, match);

    json_t *entries = json_array();
    for (guint i = 0; i < match_entry_count(match); i++)
        json_array_append_new(entries, wire_entry(match_entry(match, i)));
    json_object_set_new(record, "entries", entries);
    return json_write(record, JSON_INDENT(1));
}

static gboolean replay(Match *match, const json_t *entries, GError **error)
{
    if (!json_is_array(entries))
        return fail(error, _("It has no entries."));
    for (size_t i = 0; i < json_array_size(entries); i++) {
        Entry entry;
        if (!wire_to_entry(json_array_get(entries, i), &entry, error) ||
            !match_replay(match, &entry, error)) {
            g_prefix_error(error, _("Entry %u: "), (guint)i + 1);
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean check_summary(const Match *match, const json_t *record, GError **error)
{
    g_autoptr(json_t) summary = record_summary(match);
    for (void *item = json_object_iter(summary); item;
         item = json_object_iter_next(summary, item)) {
        const char *field = json_object_iter_key(item);
        if (!json_equal(json_object_iter_value(item), json_object_get(record, field)))
            return fail(error, _("Its “%s” is not what the players signed."), field);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(via_fields); i++)
        if (json_object_get(record, via_fields[i]) && !json_object_get(summary, via_fields[i]))
            return fail(error, _("Its “%s” is not what the players signed."), via_fields[i]);
    return TRUE;
}

Match *record_read(const char *text, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(json_t) record = json_read_object(text, strlen(text), &cause);
    if (!record)
        return fail_null(error, _("It is not a Parlour record: %s."), cause->message);
    if (!json_text_is(record, "format", record_format))
        return fail_null(error, _("It is not a Parlour record."));
    if (json_get_number(record, "version", G_MAXINT) != RECORD_VERSION)
        return fail_null(error, _("Its version is unknown; it may be from a newer release."));

    g_autoptr(Match) match = wire_get_opening(record, error);
    if (!match || !replay(match, json_object_get(record, "entries"), error) ||
        !check_summary(match, record, error))
        return NULL;
    return g_steal_pointer(&match);
}
