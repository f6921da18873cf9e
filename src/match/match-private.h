/* Shared by match.c (the state), clock.c, prefix.c (what it looked like to an author) and referee.c
 * (what is allowed). */
#pragma once

#include "src/match/match.h"

/* An entry in a log. Its address is that of the entry. */
typedef struct {
    Entry entry;
    guint step;       /* how many steps its author had seen */
    guint steps_made; /* by its author, up to and including this entry */
} Logged;

/* The state between two steps, kept so that an entry that crossed a move can still be judged. */
typedef struct {
    int ply;
    Colour mover;
    int undo_to[2];      /* where each seat's takeback would lead; -1 if it has not moved */
    guint last_takeback; /* the number of steps just after the latest one */

    int returns_to;          /* the step whose position a takeback brought back; -1 after a move */
    Milliseconds used;       /* to make it */
    Milliseconds left[2];    /* as it began */
    Milliseconds charged[2]; /* since then */
} Step;

static inline gboolean step_is_under_way(const Step *step)
{
    return step->undo_to[COLOUR_BLACK] >= 0 && step->undo_to[COLOUR_WHITE] >= 0;
}

typedef struct {
    Action action;
    Colour seat;
    gboolean forced;
    int step; /* that it was made from */
} Move;

typedef struct {
    GPtrArray *log;    /* of Logged */
    GPtrArray *claims; /* of Entry */
    guint plays;       /* entries before the first result */
    Ending ending;     /* made by the last of those; a log has at most one */
    Winner winner;
} Side;

struct Match {
    Hash id;
    Header header;
    GBytes *header_bytes;
    Signature signatures[2];

    GPtrArray *entries; /* owns all that the sides and `evidence` point to */
    Side sides[2];
    const Entry *evidence;

    GArray *steps; /* of Step; element N is the state after N steps */
    GArray *moves; /* of Move */
    Position position;
    gboolean waits;
};

/* Works out the clocks of every step after that one. */
void clocks_follow(Match *match, guint step);
void clocks_charge(Match *match, const Logged *charge);

/* For an entry of a log that a later signature must vouch for. It is never taken as evidence. */
gboolean match_receive_unsigned(Match *match, const Entry *entry, GError **error);

/* The first `counts[seat]` entries of each log. */
typedef struct {
    const Match *match;
    guint counts[2];
} LogPrefix;

LogPrefix prefix_of_all(const Match *match);

/* What the author of the next entry of a log knew. */
LogPrefix prefix_of_author(const Match *match, const Entry *entry);

guint prefix_steps(LogPrefix prefix);
const Step *prefix_step(LogPrefix prefix);

/* The entry of that kind that `seat` has made since the last step, or NULL. */
const Entry *prefix_find(LogPrefix prefix, Colour seat, EntryKind kind);
const Entry *prefix_open_offer(LogPrefix prefix, Colour seat);
const Entry *prefix_last_wait(LogPrefix prefix, Colour seat); /* since the last step, or NULL */
gboolean prefix_waits(LogPrefix prefix);
guint prefix_recent_offers(LogPrefix prefix, Colour seat);
Token prefix_offer_text(LogPrefix prefix, Colour seat, OfferKind kind);

/* From the logs alone: no claims, no evidence, and never STANDING_FINAL. */
Outcome prefix_outcome(LogPrefix prefix);

typedef enum { VERDICT_ACCEPT, VERDICT_REFUSE, VERDICT_FOUL } Verdict;

/* Whether a signed entry fits where it says it does, and is allowed there. */
Verdict referee_judge(const Match *match, const Entry *entry, GError **error);

/* ENDING_NONE for an argument of ENTRY_RESIGN that is not defined. */
Ending referee_resignation(const char *text);
