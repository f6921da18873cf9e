#pragma once

#include "src/app/challenges/challenges.h"
#include "src/app/games/games.h"

/* A Challenge, with what the protocol needs. */
typedef struct {
    Challenge challenge;
    Challenges *owner;
    Hash commit;
    Hash nonce;  /* ours, once we have one */
    Hash match;  /* as challenger, once we have signed the header */
    char *asked; /* as challenger: the game, and those of its options that the user gave */
    gboolean accepted;
    guint timer;
    Hash tournament; /* zeros, unless it is for that pairing of that tournament */
    guint game_number;
} Pending;

struct _Challenges {
    GObject parent;
    Events *events;
    Settings *settings;
    Network *network;
    Roster *roster;
    Games *games;

    Pending *outgoing;
    GPtrArray *incoming, *missed; /* of Pending */
    Pending *setup;               /* accepted, and waiting for signatures */
    Terms table;                  /* `game` is NULL while it is closed */
    gboolean keep_playing;
    guint rematch_timer;
};

/* pending.c */
Pending *pending_new(Challenges *self, const Player *player, const Terms *terms,
                     const Hash *commit);
void pending_free(Pending *pending);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pending, pending_free)
Pending *pending_find(const GPtrArray *list, const Key *key);
Pending *pending_take(GPtrArray *list, const Key *key); /* the caller owns it; may be NULL */
gboolean pending_is_with(const Pending *pending, const Key *key);
gboolean pending_is_meant(const Pending *pending, const Key *key, const json_t *message);
void pending_expire_in(Pending *pending, Milliseconds delay, GSourceFunc expire);
void pending_answer(const Pending *pending, const char *type, const char *reason);
void pending_tell_reason(Challenges *self, const Player *player, const char *word);
gboolean pending_refuse(const Player *player, const char *word, GError **error);

/* Whether their challenge is for the game in `asked`, with every option that is given there. */
gboolean pending_satisfies(const Pending *theirs, const char *asked);

/* The terms of a rematch with `key`; FALSE if our last game was not with them. */
gboolean pending_rematch_terms(Challenges *self, const Key *key, Terms *terms);

/* setup.c: from the acceptance to both signatures */
gboolean setup_check_release(Challenges *self, const Player *player, GError **error);
/* Declines a challenge from a program that plays by older rules. Returns whether it did. */
gboolean setup_turn_away_older(Challenges *self, const Player *player, const Hash *commit);
void setup_accept(Challenges *self, Pending *pending);
void setup_receive_accept(gpointer data, const Key *key, const json_t *message);
void setup_receive_propose(gpointer data, const Key *key, const json_t *message);

/* challenges.c. `flag` is NULL, "table" or "rematch". */
gboolean challenges_send(Challenges *self, const Player *player, const Terms *terms,
                         const char *flag, GError **error);

/* receive.c */
void challenges_receive(gpointer data, const Key *key, const json_t *message);
void challenges_receive_cancel(gpointer data, const Key *key, const json_t *message);
void challenges_receive_decline(gpointer data, const Key *key, const json_t *message);

/* rematch.c */
void rematch_schedule(Challenges *self);
