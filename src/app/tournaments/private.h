/* The lobby's state of tournaments, and what the files of this folder ask of each other. Messages
 * and news only note what has happened; whatever is due is done together, soon after. */
#pragma once

#include "src/app/app-private.h"
#include "src/app/tournaments/tournaments.h"
#include "src/session/paired.h"
#include "src/tournament/director.h"

enum { RECENT_MS = 12 * 60 * 60 * 1000 }; /* for so long after its last entry, one is listed */

/* How much of a log somebody has said that they hold. */
typedef struct {
    Key key;
    guint length;
    guint given;              /* how far we have sent it to them, which may be further */
    Milliseconds run, run_at; /* the clock that they told, or -1, and when */
} Head;

/* Somebody who shows a tournament's boards. */
typedef struct {
    Key key;
    Hash tournament;
} Viewer;

/* Our replica of one tournament. */
typedef struct {
    Ledger *ledger;          /* empty until the first entry has come */
    Key source;              /* who first told us of it */
    gboolean made_elsewhere; /* it came from them, and this copy of the program did not create it */

    /* 0 leaves it to the log; -1 asks to leave; any other asks for our entry of that number. */
    int wanted;
    guint saved, told; /* entries */
    gboolean unsaved;
    int told_round;
    TournamentState told_state;
    gboolean told_paused, told_awaiting;
    gboolean told_listed;
    guint verdicts_told;     /* entries, counting those that an earlier run told of */
    Milliseconds changed_at; /* when the log last grew, by our measure or another's */
    Milliseconds countdown_ends;
    gboolean countdown_was_cut;
    Milliseconds run, run_at; /* an arena's clock, and when it showed that */

    /* gossip.c */
    GHashTable *heads; /* of Head */
    Ledger *rival;     /* another version of the log, while it is being fetched */
    gboolean asking;
    Key asked;
    guint asked_from;
    Milliseconds asked_at, announced_at;
    guint announced, complained; /* the lengths at which we last did so */

    /* organiser.c */
    Director *director;
    gboolean settled; /* no other replica is longer, so we may sign */
    Milliseconds loaded_at, company_since, saved_run;
    gboolean told_hold;
    Trouble told_troubles[MAX_ENTRANTS]; /* by the player who has Black */

    /* entrant.c, reports.c and relay.c */
    gboolean invited;
    Key inviter;
    guint games_seen; /* how many pairings we have looked through for our own */
    Milliseconds starts_at, reminded_at, challenged_at;
    guint helper; /* the entrant whom we last asked to relay */
} Replica;

struct TournamentsState {
    GPtrArray *replicas; /* of Replica */
    GPtrArray *listed;   /* of Tournament */
    guint timer;
    gboolean timer_is_prompt;
    gboolean games_changed; /* one of our tournament games has begun or ended */

    Moment first_turn; /* of ours, in the live game */
    Milliseconds first_turn_at;

    /* wall.c */
    Hash followed;
    GHashTable *boards;  /* of Match, by the number of the game */
    GHashTable *viewers; /* of Viewer */
    Hash shown;          /* the match that they were last sent, and... */
    guint shown_entries;
    Milliseconds shown_at;
};

static inline const Tournament *replica_tournament(const Replica *replica)
{
    return &replica->ledger->tournament;
}

static inline guint replica_length(const Replica *replica)
{
    return replica->ledger->entries->len;
}

/* `player` is this player's own, for a message to ourselves. */
typedef void Receiver(App *app, Replica *replica, const Player *player, const json_t *message);

/* replicas.c */
Replica *replicas_add(App *app, const Hash *id);
void replica_free(gpointer data);
Replica *replicas_find(App *app, const Hash *id);   /* among those in memory */
Replica *replicas_recall(App *app, const Hash *id); /* or else in the store */
Replica *replicas_admit(App *app, const Hash *id,
                        const Key *source); /* NULL if there are too many */
void replicas_load(App *app);
gboolean replica_is_ours(App *app, const Replica *replica); /* we run it */
gboolean replica_is_a_clones(App *app,
                             const Replica *replica); /* another machine runs it, with our key */
gboolean replica_is_listed(App *app, const Replica *replica);
gboolean replica_is_wanted(App *app, const Replica *replica);          /* we mean to play in it */
gboolean replica_has_part_for(const Replica *replica, const Key *key); /* as organiser or entrant */
Milliseconds replica_age(const Replica *replica); /* since its last entry; at most RECENT_MS */
Milliseconds replica_run(App *app, const Replica *replica); /* as in a LedgerEntry, but up to now */
void replica_save(App *app, Replica *replica);

/* tournaments.c */
json_t *replica_message(const Replica *replica, const char *type);
void tournaments_send(App *app, const Key *key, json_t *message); /* takes it; may be to us */

/* A game so far, for the wall; or a whole one, for the organiser. */
void tournaments_take_game(App *app, Replica *replica, const Key *sender, const json_t *message);

/* After a log has grown: stores, then tells. */
void replica_publish(App *app, Replica *replica);

/* gossip.c */
void gossip_linked(App *app, Replica *replica, const Key *key);
void gossip_announce_to(App *app, const Replica *replica, const Key *key);
void gossip_forget(Replica *replica, const Key *key);
gboolean gossip_is_behind(const Replica *replica);
gboolean gossip_attend(App *app, Replica *replica); /* returns whether more is due later */
void gossip_hand_over(App *app, Replica *replica);  /* before the organiser quits */
Receiver gossip_receive_head, gossip_receive_get, gossip_receive_log;

/* organiser.c */
gboolean organiser_append(App *app, Replica *replica, LedgerEntry entry, GError **error);
gboolean organiser_check_settled(App *app, const Replica *replica, GError **error);
Director *organiser_director(Replica *replica);
gboolean organiser_take_out(App *app, Replica *replica, const Key *key, EntrantStatus status,
                            GError **error);
void organiser_unlinked(App *app, Replica *replica, const Key *key);
void organiser_take_report(App *app, Replica *replica, const Key *sender, const json_t *message);
void organiser_attend(App *app, Replica *replica);
void organiser_take_record(App *app, Replica *replica, const Match *match, GBytes *proof,
                           const Key *sender);
Receiver organiser_receive_join, organiser_receive_leave, organiser_receive_report;

/* entrant.c */
const PairedGame *entrant_pending_game(App *app, const Replica *replica); /* ours, or NULL */
const Entrant *entrant_opponent(App *app, const Replica *replica, const PairedGame *paired);
Pairing entrant_pairing(App *app, const Replica *replica, const PairedGame *paired);
PairingProgress entrant_progress(App *app, const Replica *replica, const PairedGame *paired);
void entrant_notice_pairing(App *app, Replica *replica);
void entrant_attend(App *app, Replica *replica);
void entrant_mind_first_move(App *app);
Receiver entrant_receive_invite;

/* reports.c */
extern const char *const reported_state_words[REPORTED_ENDED + 1];
void reports_send(App *app, Replica *replica);
void reports_stop_game(App *app, const Replica *replica); /* the live one, if the log has gone on */
Receiver reports_receive_witness;

/* relay.c: takes the message, and sends it by way of other entrants if it must */
void relay_to_organiser(App *app, Replica *replica, json_t *message);
Receiver relay_receive;

/* rulings.c */
void rulings_follow_names(App *app, Replica *replica);
void rulings_tell_verdicts(App *app, Replica *replica);

/* wall.c */
void wall_linked(App *app, const Key *key);
void wall_attend(App *app);
void wall_take(App *app, const PairedGame *paired, Match *match); /* takes the match */
Receiver wall_receive_follow;

/* words.c: what has changed since the views were last told; perhaps nothing */
char *words_of_change(App *app, const Replica *replica);
char *words_of_pairing(App *app, const Replica *replica, const PairedGame *paired);

/* What the organiser has made of a game of ours. */
char *words_of_verdict(App *app, const Replica *replica, const PairedGame *paired);
