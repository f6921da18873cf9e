/* What the Gomocup protocol's own commands and Yixin-Board's share. The board holds the engine's
 * stones and the opponent's, not colours, and the manager is the referee: any stone may be put on
 * any empty point. Errors are the protocol's, and NULL means none. */
#pragma once

#include "src/ai/server/service.h"

typedef struct {
    int count;
    struct {
        int point; /* POINT_NONE for a pass */
        gboolean own;
    } at[2 * BOARD_MAX_POINTS + 1];
} Stones;

/* What INFO can set. Times are in milliseconds. */
typedef enum {
    INFO_TURN_TIME,
    INFO_MATCH_TIME,
    INFO_TIME_LEFT,
    INFO_MEMORY,
    INFO_RULE,
    INFO_THREADS,
    INFO_DEPTH,
    INFO_NODES,
    INFO_TABLE_KIB,
    INFO_KEYS
} InfoKey;

enum { UNSET = -1, MAX_TABLE_POWER = 20 /* of 2, in KiB */ };

typedef enum {
    LIST_NONE,
    LIST_STONES, /* x,y,owner */
    LIST_POINTS, /* x,y */
    LIST_UNREAD,
} ListKind;

/* A command with a list is handled at its DONE, with the list in `listed`. */
typedef struct {
    const char *name;
    /* Replies, or gives the error. A command with none is ignored, and does not wait for a search.
     */
    const char *(*handler)(Server *server, Span arguments);
    gboolean needs_board;
    ListKind list;
} GomocupCommand;

typedef struct {
    int size; /* 0 before START */
    Stones stones;
    const Game *game; /* NULL under a rule that we do not play */
    double info[INFO_KEYS];
    gboolean clock_told; /* since the command before: Yixin-Board does so, and then sends START */
    int offers;          /* the number of fifth moves in an opening */

    /* No search touches what follows. */
    const GomocupCommand *listing; /* or NULL */
    Stones listed;
    const char *list_error;
    double fresh_info[INFO_KEYS]; /* not in force until the next command */
    const char *info_error;       /* for the next command that has a reply */
} Gomocup;

/* No two passes are in a row, so there is always room. */
void stones_add(Stones *stones, int point, gboolean own);

Position gomocup_position(const Gomocup *cup);

/* The position that the stones lead to in an opening, where nobody has swapped. FALSE if they do
 * not fit it. */
gboolean gomocup_replay_opening(const Gomocup *cup, const Opening *opening, Position *position);

/* Acts until it is the other player's turn, in at most `most` actions, and gives their number. It
 * reports its own failure, and then gives 0. */
int gomocup_act(Server *server, Position *position, Action *actions, int most);

/* A job: chooses a move, plays it and replies with it. */
void gomocup_move(Server *server);

/* Ends in a row with no name. */
extern const GomocupCommand yixin_commands[];
