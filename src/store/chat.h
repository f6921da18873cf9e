/* Private chat. Text that is read back is clean. */
#pragma once

#include "src/common/key.h"
#include "src/store/store.h"

typedef struct {
    Key player; /* the other end */
    gint64 id;  /* that its writer gave it; 0 for none */
    gboolean mine;
    const char *text;
    gint64 date;
    gboolean missed; /* ours, and their program would not show it */
} StoredLine;

/* Drops the oldest lines beyond MAX_STORED_CHAT_LINES. `sender` is our key in a line that has yet
 * to be acknowledged, and otherwise NULL. */
void store_save_chat(Store *store, const StoredLine *line, const Key *sender);

/* The line waits no longer. */
void store_settle_chat(Store *store, gint64 id, gboolean missed);

/* Call it before each store_save_chat to keep all chat to about `bytes`. The largest conversation
 * loses its oldest lines. Those that wait neither count nor go. */
void store_trim_chat(Store *store, int bytes);

/* Whether we hold the line that the player wrote under that id. */
gboolean store_has_chat(Store *store, const Key *player, gint64 id);

/* These call `read` with the oldest first: for the last `count` lines with one player, and for all
 * that `sender` wrote and that still wait. */
typedef void (*ChatReader)(const StoredLine *line, gpointer data);
void store_read_chat(Store *store, const Key *player, int count, ChatReader read, gpointer data);
void store_read_waiting_chat(Store *store, const Key *sender, ChatReader read, gpointer data);

/* Leaves no trace in the file. */
void store_clear_chat(Store *store, const Key *player);
