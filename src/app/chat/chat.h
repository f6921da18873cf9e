/* Conversations: one for the lobby, one for the game on the board, and one for each player. */
#pragma once

#include "src/app/parts.h"
#include "src/common/event.h"
#include "src/profile/setting.h"

typedef struct {
    guint64 serial; /* rises from line to line, across all conversations */
    Key key;        /* of the writer */
    char *label;    /* of the writer; NULL for Parlour's own answer to a command */
    char *text;
    gboolean mine;
    gint64 date;  /* Unix time */
    gint64 id;    /* that its writer gave it, or 0 */
    char *remark; /* who lacks a line of ours; NULL if nobody does, or it was sent a moment ago */
} ChatLine;

typedef struct {
    Scope scope;
    Key key;     /* the other player, in a private conversation */
    char *label; /* likewise */
    GPtrArray
        *lines; /* of ChatLine, the last MAX_CHAT_LINES; a game's are cleared for a new opponent */
    guint unread;
    guint remarks; /* rises whenever a line's remark changes */
} Conversation;

Chat *chat_new(Events *events, Settings *settings, Network *network, Roster *roster, Games *games);
void chat_free(Chat *chat);

/* Sends the private lines that were still waiting when an earlier run ended. */
void chat_resend_waiting(Chat *chat);

/* `key` matters only for SCOPE_PRIVATE, where this gives NULL unless the conversation is open. */
const Conversation *chat_conversation(Chat *chat, Scope scope, const Key *key);

/* Opens a private conversation, with its history. A line from either side opens it too. */
const Conversation *chat_open_conversation(Chat *chat, const Key *key);

/* Of Player, with only key, name and label: those with whom there is stored private chat. */
GPtrArray *chat_correspondents(Chat *chat);

/* The open private conversations, oldest first. Closing one keeps its history. */
const GPtrArray *chat_private_conversations(Chat *chat);
void chat_close_conversation(Chat *chat, const Key *key);

/* Erases the private chat with that player from this computer, waiting messages included. */
void chat_clear_conversation(Chat *chat, const Key *key);

/* Erases and closes every private conversation. */
void chat_forget_private(Chat *chat);

void chat_mark_read(Chat *chat, Scope scope, const Key *key);
gboolean chat_may_say(Chat *chat, Scope scope, const Key *key, GError **error);
gboolean chat_say(Chat *chat, Scope scope, const Key *key, const char *text, GError **error);

/* Puts Parlour's answer to a command in the conversation, and sends EVENT_REPLY. */
void chat_reply(Chat *chat, Scope scope, const Key *key, const char *text);

/* Whether the chat mode lets messages of this scope be sent and shown. */
gboolean chat_allows(Chat *chat, Scope scope);
ChatMode chat_mode(Chat *chat);
gboolean chat_set_mode(Chat *chat, ChatMode mode, GError **error);
