/* A tournament's log: a hash chain that only the organiser signs, and that everyone checks. The
 * tournament is a pure function of it. No I/O. */
#pragma once

#include "src/match/match.h"
#include "src/tournament/ledger-entry.h"

typedef struct {
    Tournament tournament; /* blank while there are no entries */
    GPtrArray *entries;    /* of GBytes */
    Hash head;             /* the hash of the last */
    gsize size;            /* of them all, in bytes */
} Ledger;

/* `id` is the hash of the first entry; NULL for a tournament that is yet to be created. */
Ledger *ledger_new(const Hash *id);
void ledger_free(Ledger *ledger);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ledger, ledger_free)

/* Checks the next entry and applies it. A refused one changes nothing. The error is
 * PARLOUR_ERROR_FORKED if the organiser signed it to follow some other entry than our last. */
gboolean ledger_receive(Ledger *ledger, GBytes *bytes, GError **error);

/* For the organiser: makes `entry` the next entry, if it is allowed. */
gboolean ledger_append(Ledger *ledger, const LedgerEntry *entry, const Signer *organiser,
                       gint64 date, GError **error);

/* Whether there is room for little more than the end of the round. */
gboolean ledger_is_nearly_full(const Ledger *ledger);

gboolean ledger_may_enter(const Tournament *tournament, const Key *key, GError **error);
gboolean ledger_may_undo(const Tournament *tournament, guint number, GError **error);

/* What a player signs to enter. It serves once, so that nobody can be entered again after leaving.
 */
Hash ledger_consent(const Tournament *tournament, const Key *key, const char *name);

/* The pairing that a game was agreed for, if it has its players, seats and terms; else NULL. */
const PairedGame *ledger_game_of(const Tournament *tournament, const Header *header);
