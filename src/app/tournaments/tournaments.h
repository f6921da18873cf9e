/* The tournaments on this network. A view keeps ids, not pointers. EVENT_TOURNAMENT tells of each
 * change to one, and a paired game starts by itself, with EVENT_START. */
#pragma once

#include "src/app/app.h"
#include "src/tournament/tournament.h"

/* Of Tournament, the newest first: those that are not over, or have ended in the last few hours. */
const GPtrArray *tournaments_all(Tournaments *tournaments);

/* Any of those, or an older one that this player ran or played in; else NULL. */
const Tournament *tournaments_find(Tournaments *tournaments, const Hash *id);

typedef struct {
    Hash id;
    char *title;
    gint64 date;
} PastTournament;

/* Of PastTournament, the newest first: the finished ones that this player ran or played in. */
GPtrArray *tournaments_past(Tournaments *tournaments);

/* A player runs one tournament at a time, and plays in one. Each is NULL if there is none. */
const Tournament *tournaments_organised(Tournaments *tournaments);
const Tournament *
tournaments_entered(Tournaments *tournaments); /* from asking to join, until leaving or the end */

/* That one, or else the last that this player ran; or NULL. */
const Tournament *tournaments_last_organised(Tournaments *tournaments);

/* The organiser is not entered by this. */
gboolean tournaments_create(Tournaments *tournaments, const TournamentOptions *options,
                            GError **error);

/* These work while the organiser is away too, and take effect when they are back. */
gboolean tournaments_join(Tournaments *tournaments, const Hash *id, GError **error);
gboolean tournaments_leave(Tournaments *tournaments, GError **error);

/* What follows is for the organiser. */
typedef enum {
    ORDER_START,
    ORDER_NEXT,
    ORDER_PAUSE,
    ORDER_RESUME,
    ORDER_FINISH,
    ORDER_GO_ON, /* without those whom tournaments_hold waits for */
} Order;

/* The first says whether the second would succeed, and if not, why. Finishing leaves the games
 * that are still being played without a result. */
gboolean tournaments_may_order(Tournaments *tournaments, Order order, GError **error);
gboolean tournaments_order(Tournaments *tournaments, Order order, GError **error);

gboolean tournaments_invite_bot(Tournaments *tournaments, const Key *key,
                                GError **error); /* it joins by itself */
gboolean tournaments_remove_entrant(Tournaments *tournaments, const Key *key, GError **error);

/* These work on any tournament that this player has run, in any round and after its end. */
gboolean tournaments_is_organiser(Tournaments *tournaments, const Hash *id);

/* Decides a game, or changes its result. `winner` is a seat; WINNER_NONE gives nobody a point. */
gboolean tournaments_set_result(Tournaments *tournaments, const Hash *id, guint game_number,
                                Winner winner, GError **error);
gboolean tournaments_undo_ruling(Tournaments *tournaments, const Hash *id, guint game_number,
                                 GError **error);

/* The name stays, whatever the player calls themselves. An empty one lets it follow theirs again.
 */
gboolean tournaments_name_entrant(Tournaments *tournaments, const Hash *id, const Key *key,
                                  const char *name, GError **error);

/* A sentence, while the organiser is so out of touch that nobody is forfeited; else NULL. */
const char *tournaments_hold(Tournaments *tournaments);

/* A sentence, if a pending game needs the organiser's attention; else NULL. */
char *tournaments_game_trouble(Tournaments *tournaments, guint number);

/* Time passes without an announcement, so a view polls these. Each is negative if it does not
 * apply: the time until the latest round's games begin, and the time left in an arena. */
Milliseconds tournaments_round_countdown(Tournaments *tournaments, const Hash *id);
Milliseconds tournaments_arena_time_left(Tournaments *tournaments, const Hash *id);

/* What this player is waiting for, as a sentence: "Round 2: you play Omar, with Black.", "You have
 * a bye.", "The organiser is away. Games go on, and count." NULL if there is nothing to say. */
char *tournaments_advice(Tournaments *tournaments, const Hash *id);

/* Follows every game of one tournament, for a wall; NULL stops. */
void tournaments_follow_boards(Tournaments *tournaments, const Hash *id);

/* A pending game of that tournament, as far as it has been seen; or NULL. Its moves are checked. */
const Match *tournaments_board(Tournaments *tournaments, guint game_number);
