/* A room is the set of players who can prove that they hold the same key. */
#pragma once

#include "src/common/key.h"

/* Every character that people put round a passphrase, or that an editor turns those into. */
#define QUOTE_MARKS "\"'`´‘’‚‛“”„‟‹›«»「」『』＂＇"

/* The passphrase without stray spaces and invisible characters, or NULL and the reason. */
char *room_clean_passphrase(const char *text, GError **error);

/* The same, from the text of a file that holds it on one line. */
char *room_parse_file(const char *text, GError **error);

typedef struct {
    gboolean is_open;
    Hash key;       /* the same for passphrases that sound alike when read out */
    Hash exact_key; /* of the passphrase as it was typed, which version 1 proves */
} Room;

/* From a clean passphrase; NULL gives the open lobby. */
Room room_key(const char *passphrase);

Hash room_proof(const Hash *key, gboolean dialler, const Hash *handshake);

char *room_invent_passphrase(void);
