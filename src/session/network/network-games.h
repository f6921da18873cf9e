/* This player's games over the network: it exchanges their entries, resumes them, and shows them to
 * watchers. At most one is live. */
#pragma once

#include "src/match/absence/browsers.h"
#include "src/session/sessions.h"

typedef struct {
    /* While a game is being agreed, no other may become live: its id, or zeros if that is not known
     * yet. NULL at other times. */
    const Hash *(*awaited)(gpointer data);
    gboolean (*may_resume)(const Header *header, gpointer data);
    /* Changes with whatever decides who can link to us. */
    Hash (*reach)(gpointer data);
} NetworkGamesHandlers;

typedef struct NetworkGames NetworkGames;

NetworkGames *network_games_new(Sessions *sessions, const NetworkGamesHandlers *handlers,
                                gpointer data);
void network_games_free(NetworkGames *games); /* after the sessions */

/* Begins afresh, with the games that were live when the last run ended. */
void network_games_start(NetworkGames *games);

/* Call these as soon as a new link is up, and for every message. */
void network_games_link_changed(NetworkGames *games, const Key *key);
void network_games_heard(NetworkGames *games, const Key *key);

/* Call these for a player whose status has come on a new link, and for one who is gone. */
void network_games_linked(NetworkGames *games, const Key *key, gboolean restarted);
void network_games_unlinked(NetworkGames *games, const Key *key, Loss loss);

/* See browsers_update. */
void network_games_set_browsers(NetworkGames *games, const Milliseconds *silent_for, guint count,
                                int own);
const Browsers *network_games_browsers(const NetworkGames *games);

/* Whether we are a guest who has been gone for too long: on their own turn, or in an outage. */
gboolean network_games_are_unattended(const NetworkGames *games);

/* The first version of the link whose programs play by the present rules. */
enum { PLAYING_VERSION = 2 };
gboolean network_games_can_play_with(const NetworkGames *games, const Key *key);

/* Tells a player for whom that is false, in private chat. */
void network_games_ask_to_upgrade(NetworkGames *games, const Key *key);

/* Takes a match that both have just signed, and makes it live. */
void network_games_begin(NetworkGames *games, Match *match);
gboolean network_games_has_deleted(const NetworkGames *games,
                                   const Key *opponent); /* one that they hold open */
gboolean network_games_resume(NetworkGames *games, const Key *opponent, GError **error);

/* Handlers of messages. */
void network_games_receive_entry(gpointer data, const Key *key, const json_t *json);
void network_games_receive_sync(gpointer data, const Key *key, const json_t *json);
void network_games_receive_ask(gpointer games, const Key *key, const json_t *json);
void network_games_receive_account(gpointer games, const Key *key, const json_t *json);
void network_games_receive_watch(gpointer data, const Key *key, const json_t *json);
void network_games_receive_unwatch(gpointer games, const Key *key, const json_t *json);
