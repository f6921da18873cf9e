/* What the app tells its views. An event and all it points to last only for the call. */
#pragma once

#include "src/common/key.h"

typedef struct Player Player;
typedef struct Session Session;
typedef struct Terms Terms;
typedef struct Tournament Tournament;

typedef enum { SCOPE_LOBBY, SCOPE_PRIVATE, SCOPE_GAME } Scope;

typedef enum {
    EVENT_READY,    /* we are listening; again if our key had to change */
    EVENT_JOINED,   /* player */
    EVENT_CHANGED,  /* player: a new name or status */
    EVENT_LEFT,     /* player */
    EVENT_STRANGER, /* player, who is not here: they wait to be let in */
    EVENT_CHAT, /* key, name, scope, line; `text` is the message, and `player` is NULL if it is ours
                 */
    EVENT_DELIVERY,   /* line; word: "waiting", and then "delivered" or "missed" */
    EVENT_CHALLENGE,  /* player, terms */
    EVENT_OFFER,      /* key, name; word: "draw", "takeback" or "rematch" */
    EVENT_DECLINED,   /* key, name; word: why a challenge or an offer came to nothing */
    EVENT_START,      /* session: a game began, resumed or is being watched */
    EVENT_MOVE,       /* session, ply; word: the action */
    EVENT_UNDO,       /* session, ply: the last that stands */
    EVENT_COLOURS,    /* session: the players hold other colours than was last told */
    EVENT_END,        /* session; may repeat, and may concern a game that is not on the board */
    EVENT_FINAL,      /* session: both players have signed the result */
    EVENT_AWAY,       /* session: the opponent is out of reach */
    EVENT_BACK,       /* session: they have returned */
    EVENT_CLAIMABLE,  /* session: the win may now be claimed */
    EVENT_LOW_TIME,   /* session: our clock is nearly out */
    EVENT_HINT,       /* session; word: the action. assistant_hint has the rest. */
    EVENT_TOURNAMENT, /* tournament: it is new, or its log has grown. The text may be empty. */
    EVENT_PAIRED,     /* tournament: this player has a new opponent, or a bye */
    EVENT_INVITE,     /* there is an invitation for guests, or a different one */
    EVENT_RETURNING,  /* name; word: the number with which that guest asks to come back */
    EVENT_REPLY,      /* the answer to a command, perhaps of several lines */
    EVENT_NOTICE,     /* anything else worth a line */
    EVENT_WARNING,    /* deserves attention, but nothing failed */
    EVENT_ERROR,      /* something failed or a peer misbehaved; refused calls return their error */
    EVENT_QUIT,       /* the user asked to leave: the view should call app_leave and end */
} EventKind;

typedef struct {
    EventKind kind;
    const char *text; /* a translated sentence; never NULL */
    const Player *player;
    const Player *recipient; /* of our own private message */
    const Key *key;
    const char *name;
    const char *word;
    const Terms *terms;
    const Session *session;
    const Tournament *tournament;
    Scope scope;
    int ply;
    gint64 line; /* the id of a line of our own chat */
} Event;

static inline const char *scope_word(Scope scope)
{
    static const char *const words[] = {"lobby", "private", "game"};
    return words[scope];
}
