/* This player and the others who are here. Signals, the first four in the order they come in:
 *   "tally-wanted"   (const Key *, Tally *)  fill in our results against a newcomer
 *   "joined"         (const Player *)  they were not here before
 *   "arrived"        (const Player *, gboolean restarted)  their status has come on a new link
 *   "status"         (const Player *)  after every status message
 *   "leaving"        (const Player *)  they are still in the roster, and have no link
 *   "left"           (const Key *, Loss)
 *   "renamed"        (const Player *)  their label, or ours, may be different
 *   "do-not-disturb" ()  it has been turned on */
#pragma once

#include "src/app/network/network.h"
#include "src/app/roster/player.h"

G_DECLARE_FINAL_TYPE(Roster, roster, PARLOUR, ROSTER, GObject)

Roster *roster_new(Events *events, Settings *settings, Network *network, const AppOptions *options);

/* Opens the events with EVENT_READY. */
void roster_announce_self(Roster *roster);

/* This player. The pointer lasts; `address` and `tally` mean nothing here. */
const Player *roster_self(Roster *roster);
gboolean roster_set_name(Roster *roster, const char *name, GError **error);
gboolean roster_wants_name(Roster *roster); /* they appear under a made-up one */
gboolean roster_do_not_disturb(Roster *roster);
gboolean roster_set_do_not_disturb(Roster *roster, gboolean on, GError **error);
void roster_set_off_screen(Roster *roster, gboolean on); /* in a guest */

/* What is on our board. All zeros for nothing, or for a game on this computer. */
typedef struct {
    const Game *playing; /* a live game; then also: */
    gboolean is_private;
    Hash match;
    Key opponent;
    const char *opponent_name;
    Hash watching; /* zeros unless we watch a game */
} Activity;

/* Our status follows from these two, and everyone is told at once if it is different. Playing
 * comes before waiting. Both copy what they are given. */
void roster_set_activity(Roster *roster, const Activity *activity);
void roster_set_table(Roster *roster, const Terms *terms); /* NULL if none is open */

/* The others who are here, as Player, sorted by name. */
const GPtrArray *roster_players(Roster *roster);
const Player *roster_player(Roster *roster, const Key *key); /* NULL if they are not here */
const Player *roster_require(Roster *roster, const Key *key, GError **error);
void roster_set_tally(Roster *roster, const Key *key, Tally tally); /* if they are here */

/* Their label if they are here, else the name that they last had, else "?". */
char *roster_label(Roster *roster, const Key *key);

/* Of Player, with only key, name and label: those met before whom `text` may name. */
GPtrArray *roster_known_as(Roster *roster, const char *text);

/* Finds "name" or "name#idprefix" among `players`. */
const Player *roster_resolve(const GPtrArray *players, const char *text, GError **error);

gboolean roster_set_verified(Roster *roster, const Key *key, gboolean on, GError **error);
gboolean roster_set_muted(Roster *roster, const Key *key, gboolean on, GError **error);

/* A blocked player gets no link, and so leaves the lobby. */
gboolean roster_may_block(Roster *roster, const Key *key, GError **error);
gboolean roster_block(Roster *roster, const Key *key, GError **error);
gboolean roster_unblock(Roster *roster, const Key *key, GError **error);
const GPtrArray *roster_blocked(Roster *roster); /* of Player, with only key, name and label */
