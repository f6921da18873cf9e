/* A room is the set of players who can prove that they hold the same key. */
#pragma once

#include "src/common/key.h"

/* The passphrase as everyone must spell it, or NULL and the reason. */
char *room_clean_passphrase(const char *text, GError **error);

/* The same, from the text of a file that holds it on one line. */
char *room_parse_file(const char *text, GError **error);

/* From a clean passphrase; NULL gives the key of the open lobby. */
Hash room_key(const char *passphrase);

Hash room_proof(const Hash *key, gboolean dialler, const Hash *handshake);

char *room_invent_passphrase(void);
