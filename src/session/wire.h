/* The JSON forms of a match's parts, for messages and for exported records. */
#pragma once

#include "src/common/json.h"
#include "src/match/party.h"

/* {"type": TYPE, "match": ID} */
json_t *wire_about(const char *type, const Hash *match);

/* Adds "header" and "signatures". */
void wire_put_opening(json_t *object, const Match *match);
gboolean wire_get_match_id(const json_t *object, Hash *id);
Match *wire_get_opening(const json_t *object, GError **error);

/* Adds "heads". */
void wire_put_heads(json_t *object, const Match *match);
gboolean wire_get_heads(const json_t *object, Heads *heads);

json_t *wire_message(const PartyMessage *message, const Match *match);
gboolean wire_get_sync(const json_t *object, Sync *sync);
gboolean wire_get_ask(const json_t *object, Ask *ask);
gboolean wire_get_account(const json_t *object, Account *account);

json_t *wire_entry_message(const Entry *entry);
json_t *wire_entry(const Entry *entry);
gboolean wire_to_entry(const json_t *string, Entry *entry, GError **error);

/* The actions that stand, as an array of tokens. */
json_t *wire_moves(const Match *match);

/* {"black": POINTS, "white": POINTS, "turn": COLOUR} */
json_t *wire_setup(const Position *setup);

/* {"black": N, "white": N}; NULL for a game that has no score. */
json_t *wire_score(const Position *position, Winner winner);
