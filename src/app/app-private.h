/* The lobby's state, and what the files of this folder ask of each other. */
#pragma once

#include "src/ai/review/analysis.h"
#include "src/app/app.h"
#include "src/app/challenges/challenges.h"
#include "src/app/chat/chat.h"
#include "src/app/games/games.h"
#include "src/profile/profile.h"
#include "src/session/computer/async-opponent.h"
#include "src/store/chat.h"

/* A Player who is here. */
typedef struct {
    Player player;
    gboolean link_is_new, restarted; /* until their status has come on it */
    Bucket fetches;                  /* of tournaments' logs, from them */
} Member;

typedef struct {
    PairedChallenge challenge;
    Hash tournament;
    guint game_number;
} Pending;
typedef struct {
    enum { NEWS_START, NEWS_END, NEWS_FINAL } kind;
    const Session *session;
} News;

typedef struct {
    Moment asked;            /* zeros if there is no hint */
    AsyncOpponent *opponent; /* until the result has come */
    SearchResult result;
} Hints;

typedef struct {
    Analysis *whole; /* these two are NULL unless a game is being reviewed */
    SavedGame *game;
    gboolean replies; /* whether the review is to be told in words */

    Analysis *attempt; /* while a second try is being judged */
    gboolean answered;
    Judgement answer;

    Hash last_asked; /* so that a view may ask at every update */
    Review *last;
    GArray *adjourned; /* of UnfinishedPosition; NULL when it must be read again */
} Reviews;

typedef struct TournamentsState TournamentsState;

struct OldState {
    Profile *profile;
    Mesh *mesh;
    NetworkGames *sessions;
    Player self; /* a shallow copy */
    const GPtrArray *players;

    struct {
        Pending *outgoing;
    } challenges;
    Hints hints;
    Reviews reviews;
    TournamentsState *tournaments;

    gboolean left;
};

/* For files that still pass the App where a part is meant. */
#define OLD_PART(part, x)                                                                          \
    _Generic((x), App * : ((App *)(x))->part, gpointer : ((App *)(x))->part, default : (x))
#define roster_find(x, key) ((Player *)roster_player(OLD_PART(roster, x), key))
#define events_changed(x) events_changed(OLD_PART(events, x))
#define network_reach(x) network_reach(OLD_PART(network, x))
#define events_emit(x, ...) events_emit(OLD_PART(events, x), __VA_ARGS__)
#define network_may_send(x, ...) network_may_send(OLD_PART(network, x), __VA_ARGS__)
#define network_send(x, ...) network_send(OLD_PART(network, x), __VA_ARGS__)
#define roster_require(x, ...) roster_require(OLD_PART(roster, x), __VA_ARGS__)
#define roster_known_as(x, ...) roster_known_as(OLD_PART(roster, x), __VA_ARGS__)
#define chat_reply(x, ...) chat_reply(OLD_PART(chat, x), __VA_ARGS__)
#define settings_recall(x, ...) settings_recall(OLD_PART(settings, x), __VA_ARGS__)
#define settings_remember(x, ...) settings_remember(OLD_PART(settings, x), __VA_ARGS__)
#define games_session(x) games_session(OLD_PART(games, x))
#define games_is_playing(x) games_is_playing(OLD_PART(games, x))
#define games_check_idle(x, error) games_check_idle(OLD_PART(games, x), error)
#define games_check_free(x, error) games_check_free(OLD_PART(games, x), error)
#define games_warn_of_leaving(x) games_warn_of_leaving(OLD_PART(games, x))
#define sessions_live(x) games_live(app->games)
#define sessions_board(x) games_session(app->games)
#define challenges_send_paired(x, player, t, n)                                                    \
    challenges_send_paired((x)->challenges, &(player)->key, &(t)->options.terms, &(t)->id, n)
#define clones_settled(x) network_key_is_settled((x)->network)
#define clones_check_settled(x, error) network_check_key_settled((x)->network, error)
#define clones_note_tournament(x, id) network_note_tournament((x)->network, id)
#define clones_made_tournament(x, id) network_made_tournament((x)->network, id)
#define pending_is_with(pending, other) key_equal(&(pending)->challenge.key, other)
