/* One entry in a tournament's log. It is sent and stored as the bytes that minute_sign gives. */
#pragma once

#include "src/tournament/tournament.h"

/* These numbers are on the wire and on disk. Format 1 is read, and no longer written. */
enum { MINUTE_FORMAT = 2 };

typedef enum {
    MINUTE_CREATE = 1, /* key, name, charter */
    MINUTE_ENTER,      /* key, name, bot, consent, elsewhere */
    MINUTE_LEAVE,      /* player, status */
    MINUTE_START,      /* rounds */
    MINUTE_ROUND,      /* countdown, pairs */
    MINUTE_RECORD,     /* proof */
    MINUTE_FORFEIT,    /* bout, winner, begun */
    MINUTE_RULING,     /* bout, winner */
    MINUTE_PAUSE,
    MINUTE_RESUME,
    MINUTE_CLOSE,
    MINUTE_UNDO, /* bout, whose ruling no longer stands */
    MINUTE_NAME, /* player, or NOBODY for the organiser; name, fixed */
    MINUTE_KINDS,
} MinuteKind;

typedef struct {
    MinuteKind kind;
    guint index;
    Hash previous; /* in the first, a random number */
    gint64 date;
    Milliseconds run; /* since the start, without pauses, by the organiser's monotonic clock */

    Key key;
    char name[NAME_CAPACITY];
    Charter charter;
    int bot;
    Signature consent;
    int player;
    EntrantStatus status;
    int rounds, countdown;
    guint pair_count;
    Pair pairs[MAX_ENTRANTS];
    GBytes *proof;
    guint bout;
    Winner winner;
    gboolean elsewhere, begun, fixed;

    int format; /* these three are filled in by minute_decode */
    Hash hash;
    Signature signature;
} Minute;

GBytes *minute_sign(const Minute *minute, const Signer *organiser);

/* Checks the layout only. Clear the minute, whether or not this fails. */
gboolean minute_decode(GBytes *bytes, Minute *minute, GError **error);
void minute_clear(Minute *minute);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Minute, minute_clear)
