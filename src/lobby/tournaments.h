/* The tournaments on this network. A view keeps ids, not pointers. EVENT_TOURNAMENT tells of each
 * change to one, and a paired game starts by itself, with EVENT_START. */
#pragma once

#include "src/lobby/lobby.h"
#include "src/tournament/tournament.h"

/* Of Tournament, the newest first: those that are not over, or have ended in the last few hours. */
const GPtrArray *lobby_tournaments(Lobby *lobby);

/* Any of those, or an older one that this player ran or played in; else NULL. */
const Tournament *lobby_tournament(Lobby *lobby, const Hash *id);

typedef struct {
    Hash id;
    char *title;
    gint64 date;
} PastTournament;

/* Of PastTournament, the newest first: the finished ones that this player ran or played in. */
GPtrArray *lobby_past_tournaments(Lobby *lobby);

/* A player runs one tournament at a time, and plays in one. Each is NULL if there is none. */
const Tournament *lobby_organised(Lobby *lobby);
const Tournament *lobby_entered(Lobby *lobby); /* from asking to join, until leaving or the end */

/* That one, or else the last that this player ran; or NULL. */
const Tournament *lobby_last_organised(Lobby *lobby);

/* The organiser is not entered by this. */
gboolean lobby_create_tournament(Lobby *lobby, const Charter *charter, GError **error);

/* These work while the organiser is away too, and take effect when they are back. */
gboolean lobby_join_tournament(Lobby *lobby, const Hash *id, GError **error);
gboolean lobby_leave_tournament(Lobby *lobby, GError **error);

/* What follows is for the organiser. */
typedef enum {
    ORDER_START,
    ORDER_NEXT,
    ORDER_PAUSE,
    ORDER_RESUME,
    ORDER_FINISH,
    ORDER_GO_ON, /* without those whom lobby_hold waits for */
} Order;

/* The first says whether the second would succeed, and if not, why. Finishing leaves the games
 * that are still being played without a result. */
gboolean lobby_may_order(Lobby *lobby, Order order, GError **error);
gboolean lobby_order(Lobby *lobby, Order order, GError **error);

gboolean lobby_invite_bot(Lobby *lobby, const Key *key, GError **error); /* it joins by itself */
gboolean lobby_remove_entrant(Lobby *lobby, const Key *key, GError **error);

/* These work on any tournament that this player has run, in any round and after its end. */
gboolean lobby_is_organiser(Lobby *lobby, const Hash *id);

/* Decides a game, or changes its result. `winner` is a seat; WINNER_NONE gives nobody a point. */
gboolean lobby_rule(Lobby *lobby, const Hash *id, guint bout, Winner winner, GError **error);
gboolean lobby_undo_ruling(Lobby *lobby, const Hash *id, guint bout, GError **error);

/* The name stays, whatever the player calls themselves. An empty one lets it follow theirs again.
 */
gboolean lobby_name_entrant(Lobby *lobby, const Hash *id, const Key *key, const char *name,
                            GError **error);

/* A sentence, while the organiser is so out of touch that nobody is forfeited; else NULL. */
const char *lobby_hold(Lobby *lobby);

/* A sentence, if a pending game needs the organiser's attention; else NULL. */
char *lobby_bout_trouble(Lobby *lobby, guint number);

/* Time passes without an announcement, so a view polls these. Each is negative if it does not
 * apply: the time until the latest round's games begin, and the time left in an arena. */
Milliseconds lobby_round_countdown(Lobby *lobby, const Hash *id);
Milliseconds lobby_arena_time_left(Lobby *lobby, const Hash *id);

/* What this player is waiting for, as a sentence: "Round 2: you play Omar, with Black.", "You have
 * a bye.", "The organiser is away. Games go on, and count." NULL if there is nothing to say. */
char *lobby_tournament_advice(Lobby *lobby, const Hash *id);

/* Follows every game of one tournament, for a wall; NULL stops. */
void lobby_follow_boards(Lobby *lobby, const Hash *id);

/* A pending game of that tournament, as far as it has been seen; or NULL. Its moves are checked. */
const Match *lobby_board(Lobby *lobby, guint bout);
