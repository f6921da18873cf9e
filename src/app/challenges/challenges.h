/* Every way in which a game is agreed: challenges, open tables and rematches. Each "may" says
 * whether its call would succeed. It asks the parts above one question, and takes silence for no:
 *   "allows-paired" (const PairedChallenge *) → gboolean  that tournament game may start now */
#pragma once

#include "src/app/parts.h"
#include "src/common/key.h"
#include "src/common/terms.h"

#include <glib-object.h>

G_DECLARE_FINAL_TYPE(Challenges, challenges, PARLOUR, CHALLENGES, GObject)

Challenges *challenges_new(Events *events, Settings *settings, Network *network, Roster *roster,
                           Games *games);
void challenges_stop(Challenges *self); /* drops all that is open, without a word */

typedef struct {
    Key key; /* the other player */
    char *label;
    Terms terms; /* `colour` is the challenger's */
    gboolean rematch;
    Milliseconds expires; /* compare with time_now() */
} Challenge;

/* We have one challenge out at a time; a new one replaces it. `typed` is as terms_parse reads it,
 * and may be empty for the "may". If they have just asked for the same, perhaps differing in an
 * option that is left out, this accepts. */
gboolean challenges_may_offer(Challenges *self, const Key *key, const char *typed, GError **error);
gboolean challenges_offer(Challenges *self, const Key *key, const char *typed, GError **error);

const Challenge *challenges_outgoing(Challenges *self); /* or NULL; never a tournament's */
void challenges_withdraw(Challenges *self);

/* Of Challenge, oldest first. */
const GPtrArray *challenges_incoming(Challenges *self);
gboolean challenges_may_accept(Challenges *self, const Key *key, GError **error);
gboolean challenges_accept(Challenges *self, const Key *key, GError **error);
gboolean challenges_may_decline(Challenges *self, const Key *key, GError **error);
gboolean challenges_decline(Challenges *self, const Key *key, GError **error);

/* Of Challenge: those that ran out unanswered. Challenging the player takes theirs off the list. */
const GPtrArray *challenges_missed(Challenges *self);
void challenges_dismiss_missed(Challenges *self, const Key *key);

/* While our table is open, roster_self has STATUS_WAITING and the terms. */
gboolean challenges_open_table(Challenges *self, const Terms *terms, GError **error);
void challenges_close_table(Challenges *self);
gboolean challenges_may_join_table(Challenges *self, const Key *key, GError **error);
gboolean challenges_join_table(Challenges *self, const Key *key, GError **error);

/* Withdraws our challenge, or else closes our table. */
gboolean challenges_may_cancel(Challenges *self, GError **error);
gboolean challenges_cancel(Challenges *self, GError **error);

/* Offers the last opponent another game with the colours swapped, or accepts their offer. */
gboolean challenges_may_rematch(Challenges *self, GError **error);
gboolean challenges_rematch(Challenges *self, GError **error);

/* While it is on, rematches are offered and accepted by themselves. */
gboolean challenges_keep_playing(Challenges *self);
void challenges_set_keep_playing(Challenges *self, gboolean on);

/* A challenge to a tournament game. It is accepted or declined without a word to either player. */
typedef struct {
    Key key;
    Terms terms;
    Hash tournament;
    guint game_number;
} PairedChallenge;

/* For Black, to a player who is here. */
void challenges_send_paired(Challenges *self, const Key *key, const Terms *terms,
                            const Hash *tournament, guint game_number);
gboolean challenges_paired_out(Challenges *self, const Hash *tournament, guint game_number);
