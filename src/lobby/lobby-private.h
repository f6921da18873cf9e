/* The lobby's state, and what the files of this folder ask of each other. */
#pragma once

#include "discovery/discovery.h"
#include "src/lobby/challenges.h"
#include "src/lobby/chat.h"
#include "src/lobby/outbox.h"
#include "src/lobby/policy.h"
#include "src/lobby/profile.h"
#include "src/play/arena.h"
#include "src/play/async-brain.h"
#include "src/review/analysis.h"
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
    Lobby *lobby;
    Hash commit;
    Hash nonce;  /* ours, once we have one */
    Hash match;  /* as challenger, once we have signed the header */
    char *asked; /* as challenger: the game, and those of its options that the user gave */
    guint timer;
    Hash tournament; /* zeros, unless it is for that pairing of that tournament */
    guint bout;
} Pending;

typedef struct {
    Pending *outgoing;
    GPtrArray *incoming, *missed; /* of Pending */
    Pending *setup;               /* accepted, and waiting for signatures */
    gboolean table_is_open;
    gboolean keep_playing;
    guint rematch_timer;
} Challenges;

typedef struct {
    Conversation lobby, game;
    GPtrArray *private_ones; /* of Conversation */
    Hash game_subject;       /* what the game's lines belong to: the opponent, or a watched match */
    GPtrArray *held;         /* watchers' lines that wait for the end of the game */
    guint64 serial;
} Chat;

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
} Network;

typedef struct {
    Moment asked;      /* zeros if there is no hint */
    AsyncBrain *brain; /* until the result has come */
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
    GArray *adjourned; /* of Standstill; NULL when it must be read again */
} Reviews;

typedef struct Delivery Delivery;
typedef struct Tournaments Tournaments;

struct _Lobby {
    GObject parent;
    Policy policy;
    Profile *profile;
    Mesh *mesh;
    Arena *arena;
    Bucket allowance; /* for what the user sends */

    Player self;
    gboolean do_not_disturb;
    json_t *status;     /* as last broadcast */
    GPtrArray *players; /* of Member */
    GHashTable *by_key;
    GPtrArray *blocked;    /* of Player */
    GPtrArray *unfinished; /* of Unfinished; NULL when it must be read again */

    Challenges challenges;
    Chat chat;
    Delivery *delivery;
    GHashTable *recoveries; /* see recovery.c */
    Network network;
    Hints hints;
    Reviews reviews;
    Tournaments *tournaments;

    GPtrArray *early_errors; /* of char *, until somebody listens */
    guint changed_timer;
    gboolean left;
};

/* lobby.c */
void lobby_emit(Lobby *lobby, Event event, const char *format, ...) G_GNUC_PRINTF(3, 4);
#define lobby_tell(lobby, kind, ...) lobby_emit(lobby, (Event){kind}, __VA_ARGS__)
void lobby_changed(Lobby *lobby);
void lobby_announce_ready(Lobby *lobby);
gboolean lobby_may_send(Lobby *lobby, int tokens, GError **error);
void lobby_send(Lobby *lobby, const Key *key, json_t *message); /* takes the message */

/* settings.c */
char *settings_get_own(Lobby *lobby, Setting setting); /* NULL if unset or locked */
gboolean settings_check_unlocked(Lobby *lobby, Setting setting, GError **error);
gboolean settings_set(Lobby *lobby, Setting setting, const char *value, GError **error);
void settings_choose_name(Lobby *lobby, const char *wanted);
void settings_refresh_name(Lobby *lobby); /* after the key has changed */

/* player.c */
void player_clear(Player *player);
void player_free(gpointer player);
void player_set_name(Player *player, const char *name);
void player_set_label(Player *player, int digits); /* of the id; 0 for the bare name */

/* roster.c */
void roster_init(Lobby *lobby);
void roster_clear(Lobby *lobby);
Player *roster_find(Lobby *lobby, const Key *key);
Player *roster_require(Lobby *lobby, const Key *key, GError **error);
void roster_rename(Lobby *lobby, Player *player, const char *name);
void roster_linked(Lobby *lobby, const Key *key, gboolean restarted);
void roster_unlinked(Lobby *lobby, const Key *key, Loss loss, const char *cause);
void roster_receive_status(Lobby *lobby, const Key *key, const json_t *message);

/* Works out our own status, and tells everyone if it is different. */
void roster_update_self(Lobby *lobby);

/* Of Player, with only key, name and label: those met before whom `text` may name. */
GPtrArray *roster_known_as(Lobby *lobby, const char *text);

/* Finds "name" or "name#idprefix" among `players`. */
const Player *roster_resolve(const GPtrArray *players, const char *text, GError **error);

/* trust.c */
void trust_init(Lobby *lobby);
gboolean trust_admits(Lobby *lobby, const Key *key);

/* Remembers a player who has come or taken a new name. Returns whether that calls for a warning. */
gboolean trust_recognise(Lobby *lobby, Player *player);
void trust_warn(Lobby *lobby, const Player *player);

/* challenges.c */
void challenges_init(Lobby *lobby);
void challenges_stop(Lobby *lobby);
void challenges_clear(Lobby *lobby);
void challenges_forget(Lobby *lobby, const Player *player);
void challenges_game_started(Lobby *lobby);

void challenges_receive(Lobby *lobby, const Player *player, const json_t *message);
void challenges_receive_cancel(Lobby *lobby, const Player *player, const json_t *message);
void challenges_receive_decline(Lobby *lobby, const Player *player, const json_t *message);
void challenges_withdraw(Lobby *lobby);
void challenges_refuse_all(Lobby *lobby, const char *reason);

/* `flag` is NULL, "table" or "rematch". */
gboolean challenges_send(Lobby *lobby, const Player *player, const Terms *terms, const char *flag,
                         GError **error);

/* For Black, in a tournament. It is accepted or declined without a word to either player. */
void challenges_send_paired(Lobby *lobby, const Player *player, const Tournament *tournament,
                            guint bout);

/* rematch.c: the terms that we would offer `key`; FALSE if our last game was not with them */
gboolean rematch_terms(Lobby *lobby, const Key *key, Terms *terms);
void rematch_schedule(Lobby *lobby);

/* pending.c */
Pending *pending_new(Lobby *lobby, const Player *player, const Terms *terms, const Hash *commit);
void pending_free(Pending *pending);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pending, pending_free)
Pending *pending_find(const GPtrArray *list, const Key *key);
Pending *pending_take(GPtrArray *list, const Key *key); /* the caller owns it; may be NULL */
gboolean pending_is_with(const Pending *pending, const Key *key);
void pending_tell_reason(Lobby *lobby, const Player *player, const char *word);
gboolean pending_refuse(const Player *player, const char *word, GError **error);
void pending_expire_in(Pending *pending, Milliseconds delay, GSourceFunc expire);
gboolean pending_is_meant(const Pending *pending, const Player *player, const json_t *message);
void pending_answer(const Pending *pending, const char *type, const char *reason);

/* setup.c: from the acceptance to both signatures */
gboolean setup_check_release(Lobby *lobby, const Player *player, GError **error);
/* Declines a challenge from a program that plays by older rules. Returns whether it did. */
gboolean setup_turn_away_older(Lobby *lobby, const Player *player, const Hash *commit);
void setup_accept(Lobby *lobby, Pending *pending);
void setup_receive_accept(Lobby *lobby, const Player *player, const json_t *message);
void setup_receive_propose(Lobby *lobby, const Player *player, const json_t *message);

/* games.c */
void games_open_arena(Lobby *lobby);
void games_warn_of_leaving(Lobby *lobby);
gboolean games_check_idle(Lobby *lobby, GError **error); /* no game is being played or agreed */
gboolean games_check_free(Lobby *lobby, GError **error); /* nor is one due in a tournament */

/* hints.c */
void hints_stop(Lobby *lobby);
void hints_drop_if_stale(Lobby *lobby);

/* reviews.c */
void reviews_stop(Lobby *lobby);
void reviews_games_changed(Lobby *lobby);

/* tournaments/ */
void tournaments_init(Lobby *lobby);
void tournaments_start(Lobby *lobby);
void tournaments_stop(Lobby *lobby);
void tournaments_clear(Lobby *lobby);
void tournaments_linked(Lobby *lobby, const Key *key);
void tournaments_unlinked(Lobby *lobby, const Key *key);
void tournaments_receive(Lobby *lobby, const Player *player, const json_t *message);
void tournaments_hear(Lobby *lobby, const News *news);
void tournaments_attend_soon(Lobby *lobby);
gboolean tournaments_keep_us(Lobby *lobby); /* from other games */
gboolean tournaments_allow_start(Lobby *lobby, const Pending *pending);
gboolean tournaments_allow_resuming(Lobby *lobby, const Header *header);

/* chat.c */
void chat_init(Lobby *lobby);
void chat_clear(Lobby *lobby);
void chat_resend_waiting(Lobby *lobby); /* from earlier runs */
void chat_remark_on(Lobby *lobby, gint64 id, const char *remark);

/* FALSE if the writer should be told that it will not be seen. */
gboolean chat_receive(Lobby *lobby, const Player *player, const json_t *message, gint64 id);
void chat_game_started(Lobby *lobby, const Session *session);
void chat_game_ended(Lobby *lobby);
void chat_relabel(Lobby *lobby, const Player *player);
void chat_reply(Lobby *lobby, Scope scope, const Key *key, const char *text);

/* delivery.c */
void delivery_init(Lobby *lobby);
void delivery_clear(Lobby *lobby);
const Outbox *delivery_outbox(Lobby *lobby);
void delivery_post(Lobby *lobby, gint64 id, json_t *message, const GArray *readers);
void delivery_withdraw(Lobby *lobby, const Key *reader);
char *delivery_remark(Lobby *lobby, const StoredLine *line);
void delivery_linked(Lobby *lobby, const Key *key);
void delivery_unlinked(Lobby *lobby, const Key *key, Loss loss);
void delivery_leave_room(Lobby *lobby);
void delivery_receive_chat(Lobby *lobby, const Player *player, const json_t *message);
void delivery_receive_got(Lobby *lobby, const Player *player, const json_t *message);

/* recovery.c */
void recovery_init(Lobby *lobby);
void recovery_linked(Lobby *lobby, const Key *key);
void recovery_unlinked(Lobby *lobby, const Key *key);
void recovery_receive(Lobby *lobby, const Player *player, const json_t *message);

/* network.c */
gboolean network_init(Lobby *lobby, const LobbyOptions *options, GError **error);
gboolean network_start(Lobby *lobby, GError **error);
void network_stop(Lobby *lobby);
void network_clear(Lobby *lobby);
Hash network_reach(Lobby *lobby); /* see ArenaHandlers */
void network_moved(Lobby *lobby);
void network_look_for_players(Lobby *lobby);
gboolean network_is_shut_in(const Network *network); /* it listens on the loopback alone */
void network_on_older_room(Address *address, gpointer data);
void network_log(Lobby *lobby, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* clones.c. Nothing may be signed for others until the key is settled. */
void clones_start(Lobby *lobby);
gboolean clones_settled(Lobby *lobby);
gboolean clones_check_settled(Lobby *lobby, GError **error);
void clones_note_tournament(Lobby *lobby, const Hash *id);     /* that this copy has just made */
gboolean clones_made_tournament(Lobby *lobby, const Hash *id); /* whether it is the last so noted */
void clones_on_settled(gpointer lobby);
Stake clones_stake(gpointer data);
void clones_give_up_key(Address *twin, gpointer data);

/* strangers.c */
void strangers_start(Lobby *lobby);
gboolean strangers_knows(const Key *key, gpointer data);
void strangers_on_stranger(const Stranger *stranger, gpointer lobby);
void strangers_on_kept_waiting(const char *address, gpointer lobby);
const char *strangers_own_name(gpointer lobby);

/* report.c */
char *report_discovery(const Network *network);
