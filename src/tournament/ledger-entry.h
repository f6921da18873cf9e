/* One entry in a tournament's log. It is sent and stored as the bytes that ledger_entry_sign gives.
 */
#pragma once

#include "src/tournament/tournament.h"

/* These numbers are on the wire and on disk. Format 1 is read, and no longer written. */
enum { LEDGER_FORMAT = 2 };

typedef enum {
    LEDGER_CREATE = 1, /* key, name, options */
    LEDGER_ENTER,      /* key, name, bot, consent, elsewhere */
    LEDGER_LEAVE,      /* player, status */
    LEDGER_START,      /* rounds */
    LEDGER_ROUND,      /* countdown, pairs */
    LEDGER_RECORD,     /* proof */
    LEDGER_FORFEIT,    /* game_number, winner, begun */
    LEDGER_RULING,     /* game_number, winner */
    LEDGER_PAUSE,
    LEDGER_RESUME,
    LEDGER_CLOSE,
    LEDGER_UNDO, /* game_number, whose ruling no longer stands */
    LEDGER_NAME, /* player, or NOBODY for the organiser; name, fixed */
    LEDGER_ENTRY_KINDS,
} LedgerEntryKind;

typedef struct {
    LedgerEntryKind kind;
    guint index;
    Hash previous; /* in the first, a random number */
    gint64 date;
    Milliseconds run; /* since the start, without pauses, by the organiser's monotonic clock */

    Key key;
    char name[NAME_CAPACITY];
    TournamentOptions options;
    int bot;
    Signature consent;
    int player;
    EntrantStatus status;
    int rounds, countdown;
    guint pair_count;
    Pair pairs[MAX_ENTRANTS];
    GBytes *proof;
    guint game_number;
    Winner winner;
    gboolean elsewhere, begun, fixed;

    int format; /* these three are filled in by ledger_entry_decode */
    Hash hash;
    Signature signature;
} LedgerEntry;

GBytes *ledger_entry_sign(const LedgerEntry *entry, const Signer *organiser);

/* Checks the layout only. Clear the entry, whether or not this fails. */
gboolean ledger_entry_decode(GBytes *bytes, LedgerEntry *entry, GError **error);
void ledger_entry_clear(LedgerEntry *entry);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LedgerEntry, ledger_entry_clear)

const char *ledger_entry_kind_word(LedgerEntryKind kind); /* for debugging */
