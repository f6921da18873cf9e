/* Conversations: one for the lobby, one for the game on the board, and one for each player. */
#pragma once

#include "src/app/app.h"

typedef enum { CHAT_ALL, CHAT_GAMES, CHAT_OFF } ChatMode;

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

/* `key` matters only for SCOPE_PRIVATE, where asking opens the conversation with its history. */
const Conversation *chat_conversation(Chat *chat, Scope scope, const Key *key);

/* The open private conversations, oldest first. Closing one keeps its history. */
const GPtrArray *chat_private_conversations(Chat *chat);
void chat_close_conversation(Chat *chat, const Key *key);

/* Erases the private chat with that player from this computer, waiting messages included. */
void chat_clear_conversation(Chat *chat, const Key *key);

void chat_mark_read(Chat *chat, Scope scope, const Key *key);
gboolean chat_say(Chat *chat, Scope scope, const Key *key, const char *text, GError **error);

/* Whether the chat mode lets messages of this scope be sent and shown. */
gboolean chat_allows(Chat *chat, Scope scope);
ChatMode chat_mode(Chat *chat);
gboolean chat_set_mode(Chat *chat, ChatMode mode, GError **error);
