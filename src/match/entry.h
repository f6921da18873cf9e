/* One signed statement by a player. It is sent and stored as the bytes that entry_encode gives. */
#pragma once

#include "engine/rules/position.h"
#include "src/common/signature.h"

/* These numbers are on the wire and on disk. */
typedef enum {
    ENTRY_MOVE = 1,
    ENTRY_OFFER = 2,   /* "draw", "adjourn" or "takeback:PLY" */
    ENTRY_CONSENT = 3, /* to the offer of the player on move */
    ENTRY_DECLINE = 4,
    ENTRY_AGREE = 5,  /* by the player on move: the draw or takeback takes effect */
    ENTRY_RESIGN = 6, /* "", "time" or "absence" */
    ENTRY_ABORT = 7,
    ENTRY_RESULT = 8,  /* the winner, once the game has ended */
    ENTRY_CLAIM = 9,   /* "time", "absence" or "dispute"; stands outside the chain */
    ENTRY_CHARGE = 10, /* `used` comes off the author's clock */
    ENTRY_WAIT = 11,   /* the clocks wait for the next step; or "outage", or "over"  */
} EntryKind;

typedef struct {
    Hash match;
    Colour author;
    guint index;   /* in the author's log, or among the author's claims */
    Hash previous; /* of the author's entry before it; zeros for the first */
    guint seen;    /* how many opposing entries the author had */
    Hash last_seen;
    guint kind;   /* an EntryKind, unless it comes from a newer release */
    guint32 used; /* milliseconds of thinking */
    char text[32];
    Signature signature;
    Hash hash; /* of all the above but the signature */
} Entry;

/* The first fills in `hash`, and the second `signature` too. */
void entry_seal(Entry *entry);
void entry_sign(Entry *entry, const Signer *signer);
gboolean entry_is_signed_by(const Entry *entry, const Key *key);

/* The ply that an accepted ENTRY_AGREE goes back to; -1 for any entry that takes nothing back. */
int entry_takeback_ply(const Entry *entry);

GBytes *entry_encode(const Entry *entry);

/* Checks the layout only. */
gboolean entry_decode(GBytes *bytes, Entry *entry, GError **error);
