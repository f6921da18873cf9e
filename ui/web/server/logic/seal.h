/* The server's end of a sealed channel: the exchange, a key for each direction, and the window
 * that stops replays. A response is sealed under its request's counter, so it answers no other. */
#pragma once

#include "src/common/key.h"

enum {
    GUEST_PROTOCOL = 1,
    EXCHANGE_KEY_SIZE = 32,
    CHANNEL_ID_SIZE = 16,
    COUNTER_SIZE = 8,
    REPLAY_WINDOW = 64,
};

typedef struct {
    Hash up, down;
    Hash binding;   /* what proofs of the code are bound to */
    guint64 newest; /* of the counters that have opened */
    guint64 seen;   /* bit N is for newest - N */
} Seal;

/* Makes a fresh key, and gives its public half. Fails on a key of low order. */
gboolean seal_accept(Seal *seal, const guint8 *theirs, guint8 *ours);

/* Both ends' keys, from what crypto_box_beforenm gave. */
Seal seal_derive(const guint8 *shared, const guint8 *page_key, const guint8 *server_key);

/* NULL, with nothing changed, unless it is genuine and its counter is new. */
GBytes *seal_open(Seal *seal, guint64 counter, GBytes *box);
GBytes *seal_close(const Hash *key, guint64 counter, const char *text);

/* Only a code's ASCII letters and digits count, in any case and width. */
Hash seal_proof(const Seal *seal, const char *code);
