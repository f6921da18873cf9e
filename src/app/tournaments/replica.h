/* Our copy of one tournament, and what it means for this player. */
#pragma once

#include "src/app/tournaments/services.h"
#include "src/session/network/paired.h"
#include "src/tournament/director.h"

enum { RECENT_MS = 12 * 60 * 60 * 1000 }; /* for so long after its last entry, one is listed */

typedef struct {
    const Services *services;
    const Player *self;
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
    GHashTable *heads; /* by key: how much of the log each has said that they hold */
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
    gboolean reported_together;
    guint helper; /* the entrant whom we last asked to relay */
} Replica;

/* `id` is NULL for a tournament that is yet to be created. */
Replica *replica_new(const Services *services, const Hash *id);
void replica_free(gpointer data);
void replica_save(Replica *replica);

static inline const Tournament *replica_tournament(const Replica *replica)
{
    return &replica->ledger->tournament;
}

static inline guint replica_length(const Replica *replica)
{
    return replica->ledger->entries->len;
}

gboolean replica_is_ours(const Replica *replica);     /* we run it */
gboolean replica_is_a_clones(const Replica *replica); /* another machine runs it, with our key */
gboolean replica_is_listed(const Replica *replica);
gboolean replica_is_wanted(const Replica *replica);                    /* we mean to play in it */
gboolean replica_concerns_us(const Replica *replica);                  /* so it is stored */
gboolean replica_has_part_for(const Replica *replica, const Key *key); /* as organiser or entrant */

Milliseconds replica_age(const Replica *replica); /* since its last entry; at most RECENT_MS */
Milliseconds replica_run(const Replica *replica); /* as in a LedgerEntry, but up to now */
Milliseconds replica_countdown(const Replica *replica); /* to the latest round's games, or -1 */

int replica_own_number(const Replica *replica);             /* or NOBODY */
const PairedGame *replica_own_game(const Replica *replica); /* the pending one, or NULL */

/* These are for a game of this player's. */
const Entrant *replica_opponent(const Replica *replica, const PairedGame *paired);
Pairing replica_pairing(const Replica *replica, const PairedGame *paired);
PairingProgress replica_progress(const Replica *replica, const PairedGame *paired);

const Player *replica_player(const Replica *replica,
                             const Key *key); /* NULL unless they are here */
Mesh *replica_mesh(const Replica *replica);
json_t *replica_message(const Replica *replica, const char *type);

/* Handles one type of message. `player` is this player's own, for a message to ourselves. */
typedef void Receiver(Replica *replica, const Player *player, const json_t *message);
