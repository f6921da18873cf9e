/* One game over the network. Its functions are listed by file, and none calls a later file's. */
#pragma once

#include "src/match/party.h"
#include "src/session/kind.h"
#include "src/session/network/network-games-private.h"
#include "src/session/network/spectators.h"
#include "src/store/games.h"

/* How far the views have been told of the players' comings and goings. */
typedef struct {
    gboolean together, away, offline, waits, claimable, low_time;
    Colour missing; /* who it was that went away */
    guint setbacks;
} AnnouncedPresence;

/* How things stood when the timeline was last stored. */
typedef struct {
    gboolean exists;
    GamePresence presence;
    guint entries;
    Milliseconds at;
} KeptTimeline;

typedef struct {
    NetworkGames *games;
    Session *session;
    Match *match;
    Party party;
    Key opponent;

    Hash reach;                /* ours, when we were last linked to the opponent */
    gboolean shuns;            /* we ended the link by blocking the opponent */
    gboolean link_was_lost;    /* since the views were last told that the game starts */
    gboolean asked_to_upgrade; /* the opponent, who dials again every second while they wait */
    AnnouncedPresence announced;
    KeptTimeline kept;
    Spectators *spectators;
} NetworkGame;

static inline gboolean network_game_is_live(const NetworkGame *game)
{
    return game->session == sessions_live(game->games->sessions);
}

/* attendance.c */
void network_game_observe(NetworkGame *game); /* tells the party the time, and its surroundings */
gboolean network_game_is_attended(const NetworkGame *game); /* even while there is no link */
void network_game_keep_timeline(NetworkGame *game, gboolean even_if_unchanged);

/* publish.c */
void network_game_send(NetworkGame *game);    /* whatever its party has to say */
void network_game_publish(NetworkGame *game); /* after any change: stores, sends, then tells */
void network_game_ask_to_resume(NetworkGame *game);

/* game.c */
NetworkGame *network_game_new(NetworkGames *games, Party party); /* takes the party's match */
NetworkGame *network_game_of(const Session *session);            /* NULL for another kind */

/* restore.c. NULL if it is damaged, or is not ours. */
NetworkGame *restore_stored(NetworkGames *games, const StoredGame *stored);

/* Of NetworkGame: ours with `key` that are not final, the latest first. */
GPtrArray *restore_open_games(NetworkGames *games, const Key *key);

/* NULL unless the message is about a match between us and `key`. */
NetworkGame *restore_for_sync(NetworkGames *games, const Key *key, const json_t *message);
