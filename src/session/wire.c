#include "src/session/wire.h"

#include "src/common/error.h"

#include <glib/gi18n.h>

json_t *wire_about(const char *type, const Hash *match)
{
    return json_pack("{ss so}", "type", type, "match", json_hex(match, HASH_SIZE));
}

void wire_put_opening(json_t *object, const Match *match)
{
    const Signature *signatures = match_signatures(match);
    json_object_set_new(object, "header", json_hex_bytes(match_header_bytes(match)));
    json_object_set_new(object, "signatures",
                        json_pack("[oo]", json_hex(&signatures[COLOUR_BLACK], SIGNATURE_SIZE),
                                  json_hex(&signatures[COLOUR_WHITE], SIGNATURE_SIZE)));
}

gboolean wire_get_match_id(const json_t *object, Hash *id)
{
    g_autoptr(GBytes) header = json_to_bytes(json_object_get(object, "header"));
    if (header)
        *id = hash_of_bytes(header);
    return header != NULL;
}

static const json_t *by_seat(const json_t *object, const char *field, Colour seat)
{
    return json_array_get(json_object_get(object, field), seat);
}

Match *wire_get_opening(const json_t *object, GError **error)
{
    g_autoptr(GBytes) header = json_to_bytes(json_object_get(object, "header"));
    Signature signatures[2];
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
        if (!header || !hex_decode(json_string_value(by_seat(object, "signatures", seat)),
                                   &signatures[seat], SIGNATURE_SIZE))
            return fail_null(error, _("The game’s header or its signatures are missing."));
    return match_new(header, signatures, error);
}

void wire_put_heads(json_t *object, const Match *match)
{
    Heads heads = match_heads(match);
    json_object_set_new(object, "heads",
                        json_pack("{s[ii] s[oo] s[ii]}", "entries", heads.entries[0],
                                  heads.entries[1], "last", json_hex(&heads.last[0], HASH_SIZE),
                                  json_hex(&heads.last[1], HASH_SIZE), "claims", heads.claims[0],
                                  heads.claims[1]));
}

gboolean wire_get_heads(const json_t *object, Heads *heads)
{
    const json_t *json = json_object_get(object, "heads");
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++) {
        gint64 entries = json_to_number(by_seat(json, "entries", seat), MAX_LOG_ENTRIES);
        gint64 claims = json_to_number(by_seat(json, "claims", seat), MAX_CLAIMS);
        if (entries < 0 || claims < 0 ||
            !hex_decode(json_string_value(by_seat(json, "last", seat)), &heads->last[seat],
                        HASH_SIZE))
            return FALSE;
        heads->entries[seat] = (guint)entries;
        heads->claims[seat] = (guint)claims;
    }
    return TRUE;
}

json_t *wire_entry(const Entry *entry)
{
    g_autoptr(GBytes) bytes = entry_encode(entry);
    return json_hex_bytes(bytes);
}

gboolean wire_to_entry(const json_t *string, Entry *entry, GError **error)
{
    g_autoptr(GBytes) bytes = json_to_bytes(string);
    return bytes ? entry_decode(bytes, entry, error) : fail(error, _("The entry is malformed."));
}

json_t *wire_moves(const Match *match)
{
    json_t *moves = json_array();
    for (int ply = 1; ply <= match_ply(match); ply++)
        json_array_append_new(moves, json_string(match_move(match, ply).text));
    return moves;
}

json_t *wire_score(const Position *position, Winner winner)
{
    int score[2];
    if (!position_score(position, winner, score))
        return NULL;
    return json_pack("{si si}", "black", score[COLOUR_BLACK], "white", score[COLOUR_WHITE]);
}

json_t *wire_setup(const Position *setup)
{
    json_t *stones[2] = {json_array(), json_array()};
    for (int point = 0; point < setup->size * setup->size; point++)
        if (setup->cells[point] != COLOUR_NONE)
            json_array_append_new(
                stones[setup->cells[point]],
                json_string(action_token(setup, (Action){ACTION_POINT, point}).text));
    return json_pack("{so so ss}", "black", stones[COLOUR_BLACK], "white", stones[COLOUR_WHITE],
                     "turn", colour_word(setup->turn));
}
