/* Every way in which a game is agreed: challenges, open tables and rematches. */
#pragma once

#include "src/lobby/lobby.h"

typedef struct {
    Key key; /* the other player */
    char *label;
    Terms terms; /* `colour` is the challenger's */
    gboolean rematch;
    Milliseconds expires; /* compare with time_now() */
} Challenge;

/* We have one challenge out at a time; a new one replaces it. If they have just asked for the same
 * terms, this accepts. */
gboolean lobby_challenge(Lobby *lobby, const Key *key, const Terms *terms, GError **error);

/* The same, with terms as terms_parse reads them. Theirs may differ in an option that is left out.
 */
gboolean lobby_challenge_typed(Lobby *lobby, const Key *key, const char *typed, GError **error);

const Challenge *lobby_outgoing(Lobby *lobby); /* or NULL */

/* Of Challenge, oldest first. */
const GPtrArray *lobby_incoming(Lobby *lobby);
gboolean lobby_accept(Lobby *lobby, const Key *key, GError **error);
gboolean lobby_decline(Lobby *lobby, const Key *key, GError **error);

/* Of Challenge: those that ran out unanswered. Challenging the player takes theirs off the list. */
const GPtrArray *lobby_missed(Lobby *lobby);
void lobby_dismiss_missed(Lobby *lobby, const Key *key);

/* While our table is open, lobby_self has STATUS_WAITING and the terms. */
gboolean lobby_open_table(Lobby *lobby, const Terms *terms, GError **error);
gboolean lobby_join_table(Lobby *lobby, const Key *key, GError **error);

/* Withdraws our challenge, or else closes our table. */
gboolean lobby_cancel(Lobby *lobby, GError **error);
void lobby_close_table(Lobby *lobby);

/* Offers the last opponent another game with the colours swapped, or accepts their offer. */
gboolean lobby_rematch(Lobby *lobby, GError **error);

/* While it is on, rematches are offered and accepted by themselves. */
gboolean lobby_keep_playing(Lobby *lobby);
void lobby_set_keep_playing(Lobby *lobby, gboolean on);
