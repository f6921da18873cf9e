/* One player's conduct in a match: whether it is on their board, what they may sign and when, what
 * their program signs for them, and what the opponent has yet to be sent. No I/O; the time is
 * passed in, and is that of the monotonic clock.
 *
 * After each call that takes `now`, the owner stores the match's new entries, then sends what
 * party_next_message gives, and keeps party_save for the next run. A call that comes more than
 * SILENCE_MS after the last one shows that the program was asleep. */
#pragma once

#include "src/match/absence/reckoning.h"
#include "src/match/send-cursor.h"

typedef enum {
    STANCE_NO,
    STANCE_READY, /* would put the game on the board */
    STANCE_LIVE,  /* has it there */
} Stance;

/* What else is on the board. */
typedef enum {
    BOARD_FREE,
    BOARD_YIELDS, /* a game on this computer */
    BOARD_TAKEN,  /* another live game; or this one has been deleted */
    BOARD_CLOSED, /* a tournament has decided this game */
} BoardUse;

typedef struct {
    BoardUse board;
    gboolean offline; /* the way to the opponent is down at our end */
    gboolean cut_off; /* see company.h */

    /* Of a guest's browser: see browsers.h */
    gboolean gone;
    Milliseconds outage_since; /* or 0 */
} Surroundings;

typedef struct {
    Stance stance;
    Heads heads;
} Sync;

/* For an account. */
typedef struct {
    guint number;
    Milliseconds used; /* as in an account */
} Ask;

/* A program's word on where it has been. */
typedef struct {
    guint ask; /* that it answers */
    Timeline timeline;
    Milliseconds together; /* when it last had its opponent at the board */
    Milliseconds used;     /* of its own time, and not yet in its log */
    Milliseconds yours;    /* likewise of the opponent's, when they were last together */
} Account;

typedef enum { MESSAGE_SYNC, MESSAGE_ENTRY, MESSAGE_ASK, MESSAGE_ACCOUNT } PartyMessageKind;

typedef struct {
    PartyMessageKind kind;
    union {
        Sync sync;
        Entry entry;
        Ask ask;
        Account account;
    };
} PartyMessage;

/* On the current link. */
typedef struct {
    SendCursor cursor;
    Heads awaited;        /* the opponent's heads... */
    gboolean catching_up; /* ...until we hold all that they name */
    gboolean greeted;     /* we have sent a sync, or owe the first */
    gboolean offering;    /* to put the game on the board */
    Stance said, theirs;
    gboolean sync_due, ask_due, account_due;
    gboolean informed; /* nothing has gone wrong since their last account */
    guint their_ask;
    Milliseconds asked_at;  /* 0 unless we wait for an account */
    Milliseconds accounted; /* the game time of our last one */
} Exchange;

typedef struct {
    Match *match;
    Colour seat;
    const Signer *signer;
    gboolean local; /* it serves both seats of a game on this computer */
    Surroundings around;
    Exchange link;

    /* What outlasts a restart. All but the first are in game time. */
    Milliseconds origin; /* the monotonic time at which that was 0 */
    Timeline timeline;
    Milliseconds reckoned;            /* our own time is in the log up to here */
    Milliseconds together_at;         /* when `together` last held */
    Milliseconds skew;                /* our game time less the opponent's */
    Milliseconds skew_doubt;          /* by how much that may be wrong */
    Milliseconds their_turn_together; /* `their_turn` when `together` last held */
    HoldUp hold_up;
    gboolean adjourned;
    gboolean forgetful; /* we signed entries that the timeline knows nothing of */

    gboolean may_sign; /* FALSE after a restart, when the opponent may hold more of our own log */
    gboolean on_board;
    gboolean confirmed; /* since it came on our board, the opponent has had it on theirs */
    gboolean together;  /* it is on both boards, and we hear the opponent */
    gboolean put_aside;
    gboolean unattended;       /* our guest is gone, on their own turn */
    gboolean refusing;         /* the opponent waits at the board, and ours is taken */
    gboolean to_judge;         /* the opponent has made a claim */
    gboolean appealing;        /* to a tournament's organiser, in place of a claim */
    Milliseconds missed_since; /* in game time: when they last had us, by their last account */
    guint asks;
    Milliseconds last_heard, met_at, cut_off_at;

    /* Our measure of the opponent's clock */
    Milliseconds their_turn; /* what they have used beyond the log */
    guint setbacks;          /* how often they have said that it was seconds less */
    gboolean measured;       /* we have been together for all of that */
    Milliseconds unreported; /* thinking time that they used and did not own up to */
    gboolean overran;        /* they made a move after we could have claimed on time */
} Party;

/* For a match that has just been agreed. It is on the board. */
Party party_new(Match *match, Colour seat, const Signer *signer, Milliseconds now);
Party party_local(Match *match, Colour seat, const Signer *signer, Milliseconds now);

/* For a match that comes from the store or from the opponent. `saved` is what party_save gave, or
 * NULL. The program counts as away since then, but for the last `running_for`. */
Party party_restored(Match *match, Colour seat, const Signer *signer, GBytes *saved, Instant now,
                     Milliseconds running_for);
GBytes *party_save(const Party *party, gint64 boot);

/* Lets time pass, and signs what needs no decision: a forced pass, the agreement that follows a
 * consent, our own flag fall, the answer to a claim, the result. All calls below end with it. */
void party_settle(Party *party, Milliseconds now);
void party_observe(Party *party, Surroundings around, Milliseconds now);

/* The organiser reached us and not the opponent throughout `missing`, which is by the same clock as
 * `now`, and may be long past. */
void party_witness(Party *party, Interval missing, Milliseconds now);

/* party_may says whether party_sign would succeed. Claims are made by party_claim. */
gboolean party_may(const Party *party, EntryKind kind, const char *text, GError **error);
gboolean party_sign(Party *party, EntryKind kind, const char *text, Milliseconds now,
                    GError **error);

/* ENDING_TIME or ENDING_ABSENCE if we may claim the win; else ENDING_NONE. */
Ending party_grounds(const Party *party);
gboolean party_claim(Party *party, Milliseconds now, GError **error);

/* Whether party_leave_board would adjourn the game. If it would not, our clock runs on. */
gboolean party_may_adjourn(const Party *party);
void party_leave_board(Party *party, Milliseconds now);

/* The link (party-link.c). party_greet begins on a new one, or asks to resume; `offer` says that
 * this game, of those with that opponent, is the one that we would play. */
void party_greet(Party *party, gboolean offer, Milliseconds now);
void party_forget_link(Party *party, Milliseconds now);
void party_heard(Party *party, Milliseconds now); /* for every sign of life */
gboolean party_receive(Party *party, const PartyMessage *message, Milliseconds now, GError **error);
gboolean party_next_message(Party *party, PartyMessage *message);

/* The rest tell how things stood at the last call that took `now`, unless they take it too. */

/* A claim that we have yet to answer is no end. */
gboolean party_is_over(const Party *party);

/* Whether the timeline may still matter, so that the owner has to keep observing. */
gboolean party_is_attending(const Party *party);
GamePresence party_presence(const Party *party);

/* How long we have been there and waiting for the opponent; -1 while we are together. */
Milliseconds party_waited(const Party *party, Milliseconds now);

Colour party_running_clock(const Party *party); /* or COLOUR_NONE */
Milliseconds party_time_left(const Party *party, Colour seat, Milliseconds now);
