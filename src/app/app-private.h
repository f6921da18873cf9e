/* The lobby's state, and what the files of this folder ask of each other. */
#pragma once

#include "src/ai/review/analysis.h"
#include "src/app/challenges/challenges.h"
#include "src/app/chat/chat.h"
#include "src/profile/profile.h"
#include "src/session/computer/async-opponent.h"
#include "src/session/sessions.h"
#include "src/store/chat.h"

/* A Player who is here. */
typedef struct {
    Player player;
    gboolean link_is_new, restarted; /* until their status has come on it */
    Bucket fetches;                  /* of tournaments' logs, from them */
} Member;

/* A Challenge, with what the protocol needs. */
typedef struct {
    Challenge challenge;
    App *app;
    Hash commit;
    Hash nonce;  /* ours, once we have one */
    Hash match;  /* as challenger, once we have signed the header */
    char *asked; /* as challenger: the game, and those of its options that the user gave */
    guint timer;
    Hash tournament; /* zeros, unless it is for that pairing of that tournament */
    guint game_number;
} Pending;

typedef struct {
    Pending *outgoing;
    GPtrArray *incoming, *missed; /* of Pending */
    Pending *setup;               /* accepted, and waiting for signatures */
    gboolean table_is_open;
    gboolean keep_playing;
    guint rematch_timer;
} ChallengesState;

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
    Sessions *sessions;
    Player self; /* a shallow copy */
    const GPtrArray *players;

    GPtrArray *unfinished; /* of Unfinished; NULL when it must be read again */

    ChallengesState challenges;
    GHashTable *recoveries; /* see recovery.c */
    Hints hints;
    Reviews reviews;
    TournamentsState *tournaments;

    gboolean left;
};

/* challenges.c */
void challenges_init(App *app);
void challenges_stop(App *app);
void challenges_clear(App *app);
void challenges_forget(App *app, const Player *player);
void challenges_game_started(App *app);

void challenges_receive(App *app, const Player *player, const json_t *message);
void challenges_receive_cancel(App *app, const Player *player, const json_t *message);
void challenges_receive_decline(App *app, const Player *player, const json_t *message);
void challenges_withdraw(App *app);
void challenges_refuse_all(App *app, const char *reason);

/* `flag` is NULL, "table" or "rematch". */
gboolean challenges_send(App *app, const Player *player, const Terms *terms, const char *flag,
                         GError **error);

/* For Black, in a tournament. It is accepted or declined without a word to either player. */
void challenges_send_paired(App *app, const Player *player, const Tournament *tournament,
                            guint game_number);

/* rematch.c: the terms that we would offer `key`; FALSE if our last game was not with them */
gboolean rematch_terms(App *app, const Key *key, Terms *terms);
void rematch_schedule(App *app);

/* pending.c */
Pending *pending_new(App *app, const Player *player, const Terms *terms, const Hash *commit);
void pending_free(Pending *pending);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pending, pending_free)
Pending *pending_find(const GPtrArray *list, const Key *key);
Pending *pending_take(GPtrArray *list, const Key *key); /* the caller owns it; may be NULL */
gboolean pending_is_with(const Pending *pending, const Key *key);
void pending_tell_reason(App *app, const Player *player, const char *word);
gboolean pending_refuse(const Player *player, const char *word, GError **error);
void pending_expire_in(Pending *pending, Milliseconds delay, GSourceFunc expire);
gboolean pending_is_meant(const Pending *pending, const Player *player, const json_t *message);
void pending_answer(const Pending *pending, const char *type, const char *reason);

/* setup.c: from the acceptance to both signatures */
gboolean setup_check_release(App *app, const Player *player, GError **error);
/* Declines a challenge from a program that plays by older rules. Returns whether it did. */
gboolean setup_turn_away_older(App *app, const Player *player, const Hash *commit);
void setup_accept(App *app, Pending *pending);
void setup_receive_accept(App *app, const Player *player, const json_t *message);
void setup_receive_propose(App *app, const Player *player, const json_t *message);

/* games.c */
void games_connect(App *app);
void games_open_arena(App *app);
void games_warn_of_leaving(App *app);
gboolean games_check_idle(App *app, GError **error); /* no game is being played or agreed */
gboolean games_check_free(App *app, GError **error); /* nor is one due in a tournament */

/* hints.c */
void hints_stop(App *app);
void hints_drop_if_stale(App *app);

/* reviews.c */
void reviews_stop(App *app);
void reviews_games_changed(App *app);

/* tournaments/ */
void tournaments_connect(App *app);
void tournaments_init(App *app);
void tournaments_start(App *app);
void tournaments_stop(App *app);
void tournaments_clear(App *app);
void tournaments_linked(App *app, const Key *key);
void tournaments_unlinked(App *app, const Key *key);
void tournaments_receive(App *app, const Player *player, const json_t *message);
void tournaments_hear(App *app, const News *news);
void tournaments_attend_soon(App *app);
gboolean tournaments_keep_us(App *app); /* from other games */
gboolean tournaments_allow_start(App *app, const Pending *pending);
gboolean tournaments_allow_resuming(App *app, const Header *header);

/* recovery.c */
void recovery_init(App *app);
void recovery_linked(App *app, const Key *key);
void recovery_unlinked(App *app, const Key *key);
void recovery_receive(App *app, const Player *player, const json_t *message);

/* For files that still pass the App where a part is meant. */
void roster_update_self(App *app);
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
#define chat_game_started(x, ...) chat_game_started(OLD_PART(chat, x), __VA_ARGS__)
#define settings_recall(x, ...) settings_recall(OLD_PART(settings, x), __VA_ARGS__)
#define settings_remember(x, ...) settings_remember(OLD_PART(settings, x), __VA_ARGS__)
#define chat_game_ended(x) chat_game_ended((x)->chat)
#define clones_settled(x) network_key_is_settled((x)->network)
#define clones_check_settled(x, error) network_check_key_settled((x)->network, error)
#define clones_note_tournament(x, id) network_note_tournament((x)->network, id)
#define clones_made_tournament(x, id) network_made_tournament((x)->network, id)
