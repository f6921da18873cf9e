/* The game on the board, and the games that could be put there. Signals:
 *   "started"         (const Session *)  before EVENT_START
 *   "ended"           (const Session *)  after EVENT_END
 *   "finalised"       (const Session *)  before EVENT_FINAL
 *   "stepped"         ()  any game is different, or gone
 *   "results-changed" ()  the finished or the unfinished games may be
 *
 * Questions for the parts above, each answered with a gboolean, and FALSE if nobody listens:
 *   "game-due"      ()  a tournament game is about to start
 *   "in-tournament" ()  we play in one, which looks after its own unfinished games
 *   "bars-resuming" (const Header *)  that game may not go on now */
#pragma once

#include "src/app/roster/roster.h"
#include "src/session/network/network-games.h"

G_DECLARE_FINAL_TYPE(Games, games, PARLOUR, GAMES, GObject)

Games *games_new(Events *events, Settings *settings, Network *network, Roster *roster);

/* Takes up the games that were live when the last run ended. The parts above must be there. */
void games_start(Games *games);

/* Saves what is unsaved, and ends all timers. */
void games_stop(Games *games);

/* The game being played or watched, else the last one to end or be adjourned, else NULL. */
Session *games_session(Games *games);

/* That game, if it is ours, over the network, and going on; else NULL. While there is one we cannot
 * start or watch another. */
Session *games_live(Games *games);
gboolean games_is_playing(Games *games);

NetworkGames *games_over_network(Games *games); /* the same one for life */

gboolean games_check_idle(Games *games, GError **error); /* no game is being played or agreed */
gboolean games_check_free(Games *games, GError **error); /* nor is one due in a tournament */

/* A game is being agreed with the player of that label, and `match` will be its id once that is
 * known. Both are borrowed until NULLs take their place. */
void games_set_agreeing(Games *games, const char *label, const Hash *match);

/* `silent_for` has one figure for each guest of this host whose process runs: 0 while their browser
 * is heard, else the time since it was last heard. `own` is this program's place in it, or -1 in
 * the host. Call it at every change. */
void games_set_browsers(Games *games, const Milliseconds *silent_for, guint count, int own);

/* What would become of the live game if the program ended now. */
const char *games_leaving_text(Games *games);
void games_warn_of_leaving(Games *games); /* if that would cost time */

Tally games_tally(Games *games, const Key *opponent);

/* Stored games have been deleted or brought back: with `opponent`, or with anyone if it is NULL. */
void games_results_changed(Games *games, const Key *opponent);

/* `key` is either player of the game. */
gboolean games_may_watch(Games *games, const Key *key, GError **error);
gboolean games_watch(Games *games, const Key *key, GError **error);
gboolean games_may_unwatch(Games *games, GError **error);
gboolean games_unwatch(Games *games, GError **error);

/* How many others watch the game on the board. */
guint games_watcher_count(Games *games);
