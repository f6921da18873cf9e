/* One game between two players: a pure function of the header and the entries it was given, in
 * whatever order they crossed. It does no I/O and reads no clock. */
#pragma once

#include "src/match/entry.h"
#include "src/match/outcome.h"

typedef struct Match Match;

typedef enum { OFFER_NONE, OFFER_DRAW, OFFER_TAKEBACK, OFFER_ADJOURNMENT } OfferKind;

/* How much of a match somebody holds. */
typedef struct {
    guint entries[2]; /* by seat */
    Hash last[2];     /* the hash of each log's last entry */
    guint claims[2];
} Heads;

/* Checks both signatures, which are by seat. */
Match *match_new(GBytes *header, const Signature signatures[2], GError **error);
void match_free(Match *match);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Match, match_free)

/* Checks an entry and applies it. A refused entry changes nothing, unless it proves a foul: then
 * it is kept as evidence, and the match ends. */
gboolean match_receive(Match *match, const Entry *entry, GError **error);

/* The same for an entry that was kept before, where evidence of a foul is no failure. */
gboolean match_replay(Match *match, const Entry *entry, GError **error);

/* Sets the error for an action that the rules refuse, and returns FALSE. */
gboolean refuse_move(const char *token, Refusal refusal, GError **error);

/* Makes the next entry of `author` and checks it, without signing or applying it. */
gboolean match_draft(const Match *match, Colour author, EntryKind kind, const char *text,
                     Entry *entry, GError **error);

const Hash *match_id(const Match *match);
const Header *match_header(const Match *match);
GBytes *match_header_bytes(const Match *match);
const Signature *match_signatures(const Match *match);

const Position *match_position(const Match *match);
Outcome match_outcome(const Match *match);
gboolean match_has_ended(const Match *match); /* by the logs or a foul; a claim is not enough */
Position match_start(const Match *match);

/* By the colours as they are now, where all else in a match goes by seat. */
Winner match_winner(const Match *match);
const char *match_name(const Match *match, Colour colour);

/* The number of actions that stand, and each of them; `ply` counts from 1. Those that the opening
 * dictates stand from the start, and are in no log. */
int match_ply(const Match *match);
Action match_action(const Match *match, int ply);
Action *match_actions(const Match *match); /* all of them; free it */
Token match_move(const Match *match, int ply);
Colour match_mover(const Match *match, int ply); /* the seat */
gboolean match_was_forced(const Match *match, int ply);

/* The ply before the last turn of `seat`, where its takeback would lead; -1 if it has had none. */
int match_undo_ply(const Match *match, Colour seat);

/* The number of moves and takebacks so far. Unlike the ply, it never goes down. */
guint match_steps(const Match *match);

/* The time that the log leaves to `seat`, not counting the turn in progress. */
Milliseconds match_time_left(const Match *match, Colour seat);

/* A game that was begun under the first rules goes on without its clocks. */
gboolean match_has_clocks(const Match *match);

/* Whether the clocks, if there are any, wait for the next step. */
gboolean match_waits(const Match *match);

/* Whether they wait only until `seat`, a guest, is back from an outage. */
gboolean match_waits_for(const Match *match, Colour seat);

/* Whether the player on move is on the clock. Nobody is until both have acted. */
gboolean match_is_timed(const Match *match);

/* The offer of `seat` that still waits for an answer, or NULL. */
const Entry *match_offer(const Match *match, Colour seat);
OfferKind match_offer_kind(const Match *match, Colour seat);

/* The text of an offer that `seat` would make now. */
Token match_offer_text(const Match *match, Colour seat, OfferKind kind);

/* The consent that `seat` has given since the last step, or NULL. */
const Entry *match_consent(const Match *match, Colour seat);

/* Whether the logs have an ending that `seat` has yet to sign for. */
gboolean match_owes_result(const Match *match, Colour seat);

/* The claim that decides the game for now, or NULL. */
const Entry *match_claim(const Match *match);

/* Whether `seat` has disputed the opponent's claim of that number, counting from 1. */
gboolean match_has_disputed(const Match *match, Colour seat, guint number);

/* The entry that proves a foul, or NULL. */
const Entry *match_evidence(const Match *match);

/* Every entry kept, claims and evidence too, in an order that match_receive accepts. */
guint match_entry_count(const Match *match);
const Entry *match_entry(const Match *match, guint position);

/* Entry `index` of the log of `seat`, or NULL. */
const Entry *match_log_entry(const Match *match, Colour seat, guint index);

Heads match_heads(const Match *match);
gboolean match_holds_all(const Match *match, const Heads *heads);
