/* Every way in which a game is agreed: challenges, open tables and rematches. */
#pragma once

#include "src/app/app.h"

typedef struct {
    Key key; /* the other player */
    char *label;
    Terms terms; /* `colour` is the challenger's */
    gboolean rematch;
    Milliseconds expires; /* compare with time_now() */
} Challenge;

/* We have one challenge out at a time; a new one replaces it. If they have just asked for the same
 * terms, this accepts. */
gboolean challenges_offer(Challenges *challenges, const Key *key, const Terms *terms,
                          GError **error);

/* The same, with terms as terms_parse reads them. Theirs may differ in an option that is left out.
 */
gboolean challenges_offer_typed(Challenges *challenges, const Key *key, const char *typed,
                                GError **error);

const Challenge *challenges_outgoing(Challenges *challenges); /* or NULL */

/* Of Challenge, oldest first. */
const GPtrArray *challenges_incoming(Challenges *challenges);
gboolean challenges_accept(Challenges *challenges, const Key *key, GError **error);
gboolean challenges_decline(Challenges *challenges, const Key *key, GError **error);

/* Of Challenge: those that ran out unanswered. Challenging the player takes theirs off the list. */
const GPtrArray *challenges_missed(Challenges *challenges);
void challenges_dismiss_missed(Challenges *challenges, const Key *key);

/* While our table is open, roster_self has STATUS_WAITING and the terms. */
gboolean challenges_open_table(Challenges *challenges, const Terms *terms, GError **error);
gboolean challenges_join_table(Challenges *challenges, const Key *key, GError **error);

/* Withdraws our challenge, or else closes our table. */
gboolean challenges_cancel(Challenges *challenges, GError **error);
void challenges_close_table(Challenges *challenges);

/* Offers the last opponent another game with the colours swapped, or accepts their offer. */
gboolean challenges_rematch(Challenges *challenges, GError **error);

/* While it is on, rematches are offered and accepted by themselves. */
gboolean challenges_keep_playing(Challenges *challenges);
void challenges_set_keep_playing(Challenges *challenges, gboolean on);
