/* The lobby's state, and what the files of this folder ask of each other. */
#pragma once

#include "discovery/discovery.h"
#include "src/ai/review/analysis.h"
#include "src/app/challenges/challenges.h"
#include "src/app/chat/chat.h"
#include "src/app/chat/outbox.h"
#include "src/profile/policy.h"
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
    Conversation everyone, game;
    GPtrArray *private_ones; /* of Conversation */
    Hash game_subject;       /* what the game's lines belong to: the opponent, or a watched match */
    GPtrArray *held;         /* watchers' lines that wait for the end of the game */
    guint64 serial;
} ChatState;

typedef struct {
    gboolean discovers;
    Address *listen; /* NULL for all addresses */
    guint16 wanted_port, port;
    char *passphrase;
    gboolean passphrase_is_own, told_of_older_room;
    Discovery *discovery;
    DiscoveryState state;
    char *state_detail;
    GPtrArray *typed;    /* of char *: addresses to dial, the latest last */
    char **command_line; /* addresses to add to those at the start */
    GPtrArray *log;      /* of NetworkLogLine */
    guint search_timer, rekey_timer;
    Address *twin_address; /* of the clone to whom we are giving up our key */
} NetworkState;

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

typedef struct Delivery Delivery;
typedef struct TournamentsState TournamentsState;

struct OldState {
    Policy policy;
    Profile *profile;
    Mesh *mesh;
    Sessions *sessions;
    Bucket allowance; /* for what the user sends */

    Player self;
    gboolean do_not_disturb;
    json_t *status;     /* as last broadcast */
    GPtrArray *players; /* of Member */
    GHashTable *by_key;
    GPtrArray *blocked;    /* of Player */
    GPtrArray *unfinished; /* of Unfinished; NULL when it must be read again */

    ChallengesState challenges;
    ChatState chat;
    Delivery *delivery;
    GHashTable *recoveries; /* see recovery.c */
    NetworkState network;
    Hints hints;
    Reviews reviews;
    TournamentsState *tournaments;

    GPtrArray *early_errors; /* of char *, until somebody listens */
    guint changed_timer;
    gboolean left;
};

/* lobby.c */
void events_emit(Events *events, Event event, const char *format, ...) G_GNUC_PRINTF(3, 4);
#define events_tell(app, kind, ...) events_emit(app, (Event){kind}, __VA_ARGS__)
void events_changed(Events *events);
void app_announce_ready(App *app);
gboolean network_may_send(Network *network, int tokens, GError **error);
void network_send(Network *network, const Key *key, json_t *message); /* takes the message */

/* settings.c */
char *settings_get_own(App *app, Setting setting); /* NULL if unset or locked */
gboolean settings_check_unlocked(App *app, Setting setting, GError **error);
gboolean settings_set(App *app, Setting setting, const char *value, GError **error);
void settings_choose_name(App *app, const char *wanted);
void settings_refresh_name(App *app); /* after the key has changed */

/* player.c */
void player_clear(Player *player);
void player_free(gpointer player);
void player_set_name(Player *player, const char *name);
void player_set_label(Player *player, int digits); /* of the id; 0 for the bare name */

/* roster.c */
void roster_init(App *app);
void roster_clear(App *app);
Player *roster_find(App *app, const Key *key);
Player *roster_require(App *app, const Key *key, GError **error);
void roster_rename(App *app, Player *player, const char *name);
void roster_linked(App *app, const Key *key, gboolean restarted);
void roster_unlinked(App *app, const Key *key, Loss loss, const char *cause);
void roster_receive_status(App *app, const Key *key, const json_t *message);

/* Works out our own status, and tells everyone if it is different. */
void roster_update_self(App *app);

/* Of Player, with only key, name and label: those met before whom `text` may name. */
GPtrArray *roster_known_as(App *app, const char *text);

/* Finds "name" or "name#idprefix" among `players`. */
const Player *roster_resolve(const GPtrArray *players, const char *text, GError **error);

/* trust.c */
void trust_init(App *app);
gboolean trust_admits(App *app, const Key *key);

/* Remembers a player who has come or taken a new name. Returns whether that calls for a warning. */
gboolean trust_recognise(App *app, Player *player);
void trust_warn(App *app, const Player *player);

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

/* chat.c */
void chat_init(App *app);
void chat_clear(App *app);
void chat_resend_waiting(App *app); /* from earlier runs */
void chat_remark_on(App *app, gint64 id, const char *remark);

/* FALSE if the writer should be told that it will not be seen. */
gboolean chat_receive(App *app, const Player *player, const json_t *message, gint64 id);
void chat_game_started(App *app, const Session *session);
void chat_game_ended(App *app);
void chat_relabel(App *app, const Player *player);
void chat_reply(App *app, Scope scope, const Key *key, const char *text);

/* delivery.c */
void delivery_init(App *app);
void delivery_clear(App *app);
const Outbox *delivery_outbox(App *app);
void delivery_post(App *app, gint64 id, json_t *message, const GArray *readers);
void delivery_withdraw(App *app, const Key *reader);
char *delivery_remark(App *app, const StoredLine *line);
void delivery_linked(App *app, const Key *key);
void delivery_unlinked(App *app, const Key *key, Loss loss);
void delivery_leave_room(App *app);
void delivery_receive_chat(App *app, const Player *player, const json_t *message);
void delivery_receive_got(App *app, const Player *player, const json_t *message);

/* recovery.c */
void recovery_init(App *app);
void recovery_linked(App *app, const Key *key);
void recovery_unlinked(App *app, const Key *key);
void recovery_receive(App *app, const Player *player, const json_t *message);

/* network.c */
gboolean network_init(App *app, const AppOptions *options, GError **error);
gboolean network_start(App *app, GError **error);
void network_stop(App *app);
void network_clear(App *app);
Hash network_reach(App *app); /* see ArenaHandlers */
void network_moved(App *app);
void network_look_for_players(App *app);
gboolean network_is_shut_in(const NetworkState *network); /* it listens on the loopback alone */
void network_on_older_room(Address *address, gpointer data);
void network_log(App *app, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* clones.c. Nothing may be signed for others until the key is settled. */
void clones_start(App *app);
gboolean clones_settled(App *app);
gboolean clones_check_settled(App *app, GError **error);
void clones_note_tournament(App *app, const Hash *id);     /* that this copy has just made */
gboolean clones_made_tournament(App *app, const Hash *id); /* whether it is the last so noted */
void clones_on_settled(gpointer app);
Stake clones_stake(gpointer data);
void clones_give_up_key(Address *twin, gpointer data);

/* strangers.c */
void strangers_start(App *app);
gboolean strangers_knows(const Key *key, gpointer data);
void strangers_on_stranger(const Stranger *stranger, gpointer app);
void strangers_on_kept_waiting(const char *address, gpointer app);
const char *strangers_own_name(gpointer app);

/* report.c */
char *report_discovery(const NetworkState *network);
