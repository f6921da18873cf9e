/* The conversations, and the lines of each. */
#pragma once

#include "src/common/event.h"
#include "src/view/card.h"

struct Call;

typedef struct {
    Scope scope;
    Key key;                          /* the other player, in a private conversation */
    const char *title, *unread_title; /* the second is for a screen reader */
    const char *prompt;
    guint unread;
    Request mark_read, close; /* only a private one can be closed */

    /* Lines only ever leave from the front and arrive at the back. With these a view can tell
     * whether it need ask for them. */
    guint line_count;
    guint64 first, last; /* serials; 0 if there are no lines */
    guint remarks;       /* rises whenever a line's remark changes */
} ConversationView;

/* The lobby's, the game's while one is on the board, and the private ones that are open. */
typedef struct {
    const ConversationView *at;
    guint count;
} Conversations;

Conversations chat_conversations(Pool *pool);

typedef struct {
    guint64 serial;
    Key key;
    const char *writer; /* NULL for Parlour's own answer to a command */
    const char *text, *when;
    const char *remark; /* who lacks a line of ours, or NULL */
    gboolean mine;
} ChatLineView;

typedef struct {
    const ChatLineView *at;
    guint count;
} ChatLines;

/* Those with a serial above `after`. `key` matters only for SCOPE_PRIVATE. */
ChatLines chat_lines(Pool *pool, Scope scope, const Key *key, guint64 after);

/* Every conversation, with its lines above `after`. */
json_t *chat_json(Pool *pool, guint64 after);

const char *history_report(Pool *pool, const struct Call *call);
