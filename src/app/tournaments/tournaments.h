/* The tournaments on this network. A view keeps ids, not pointers. EVENT_TOURNAMENT tells of each
 * change to one, and a paired game starts by itself, with EVENT_START. */
#pragma once

#include "src/app/challenges/challenges.h"
#include "src/app/games/games.h"
#include "src/app/parts.h"
#include "src/app/roster/roster.h"
#include "src/match/match.h"
#include "src/tournament/witness.h"

Tournaments *tournaments_new(Events *events, Settings *settings, Network *network, Roster *roster,
                             Games *games, Challenges *challenges);
void tournaments_start(Tournaments *tournaments);
void tournaments_stop(Tournaments *tournaments); /* while the links are still up */
void tournaments_free(Tournaments *tournaments);

/* A new array of Tournament, the newest first: those that are not over, or have ended in the last
 * few hours. */
GPtrArray *tournaments_listed(Tournaments *tournaments);

/* Any of those, or one that has been recalled; else NULL. */
const Tournament *tournaments_find(Tournaments *tournaments, const Hash *id);

/* The listed one that "title" or "title#idprefix" names. With no text: our own, else the newest. */
const Tournament *tournaments_resolve(Tournaments *tournaments, const char *text, GError **error);

/* A player runs one tournament at a time, and plays in one, from asking to join until leaving or
 * the end. Each is NULL if there is none. */
const Tournament *tournaments_organised(Tournaments *tournaments);
const Tournament *tournaments_entered(Tournaments *tournaments);

typedef struct {
    Hash id;
    char *title;
    gint64 date;
} PastTournament;

/* Of PastTournament, the newest first: the finished ones that this player ran or played in. */
GPtrArray *tournaments_past(Tournaments *tournaments);

/* These read one from the store if they must, and give NULL if there is none. */
const Tournament *tournaments_recall(Tournaments *tournaments, const Hash *id);
const Tournament *tournaments_recall_last_organised(Tournaments *tournaments);

/* What this player has to do with one. */
typedef struct {
    gboolean organises;     /* or did */
    gboolean plays;         /* or has asked to */
    int number;             /* among its entrants, or NOBODY */
    const PairedGame *game; /* pending, or NULL */
    gboolean game_is_live, game_is_over;
} OwnPart;

OwnPart tournaments_own_part(Tournaments *tournaments, const Hash *id);

/* Time passes without an announcement, so a view polls these. Each is negative if it does not
 * apply: the time until the latest round's games begin, and the time left in an arena. */
Milliseconds tournaments_round_countdown(Tournaments *tournaments, const Hash *id);
Milliseconds tournaments_arena_time_left(Tournaments *tournaments, const Hash *id);

/* Each "may" says whether what follows it would be allowed, and if not, why. These two work while
 * the organiser is away too, and take effect when they are back. */
gboolean tournaments_may_join(Tournaments *tournaments, const Hash *id, GError **error);
gboolean tournaments_join(Tournaments *tournaments, const Hash *id, GError **error);
gboolean tournaments_may_leave(Tournaments *tournaments, GError **error);
gboolean tournaments_leave(Tournaments *tournaments, GError **error);

/* Follows every game of one tournament, for a wall; NULL stops. */
void tournaments_follow_boards(Tournaments *tournaments, const Hash *id);

/* A pending game of that tournament, as far as it has been seen; or NULL. Its moves are checked. */
const Match *tournaments_board(Tournaments *tournaments, guint game_number);

/* What follows is for the organiser, who is not entered by creating one. */
gboolean tournaments_may_create(Tournaments *tournaments, GError **error);
gboolean tournaments_create(Tournaments *tournaments, const TournamentOptions *options,
                            GError **error);

typedef enum {
    ORDER_START,
    ORDER_NEXT,
    ORDER_PAUSE,
    ORDER_RESUME,
    ORDER_FINISH, /* which leaves the games that are still being played without a result */
    ORDER_GO_ON,  /* without those whom tournaments_hold waits for */
} Order;

gboolean tournaments_may_order(Tournaments *tournaments, Order order, GError **error);
gboolean tournaments_order(Tournaments *tournaments, Order order, GError **error);

/* A bot that is invited joins by itself. In each "may", a NULL key asks about anybody. */
gboolean tournaments_may_invite(Tournaments *tournaments, const Key *key, GError **error);
gboolean tournaments_invite_bot(Tournaments *tournaments, const Key *key, GError **error);
gboolean tournaments_may_remove(Tournaments *tournaments, const Key *key, GError **error);
gboolean tournaments_remove_entrant(Tournaments *tournaments, const Key *key, GError **error);

/* Why the organiser is so out of touch that nobody is forfeited, and why a game needs them. */
Hold tournaments_hold(Tournaments *tournaments);
Trouble tournaments_trouble(Tournaments *tournaments, const PairedGame *paired);

/* The rest work on any tournament that this player has run, in any round and after its end. */
gboolean tournaments_may_change(Tournaments *tournaments, const Hash *id, GError **error);

/* Decides a game, or changes its result. `winner` is a seat; WINNER_NONE gives nobody a point. */
gboolean tournaments_set_result(Tournaments *tournaments, const Hash *id, guint game_number,
                                Winner winner, GError **error);
gboolean tournaments_undo_ruling(Tournaments *tournaments, const Hash *id, guint game_number,
                                 GError **error);

/* The name stays, whatever the player calls themselves. An empty one lets it follow theirs again.
 */
gboolean tournaments_name_entrant(Tournaments *tournaments, const Hash *id, const Key *key,
                                  const char *name, GError **error);
