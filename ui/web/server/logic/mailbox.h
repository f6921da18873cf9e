/* What one tab has asked for, and what waits to go down to it. It outlasts a channel, so that a
 * command that is sent again does not run again, and its answer is not lost. */
#pragma once

#include "src/common/json.h"

typedef struct {
    guint8 id[8]; /* a page that is given another knows that its commands' fate is unknown */
    GQueue letters;
    gsize size;
    gint64 last_letter;
    gint64 last_command;
    gboolean stale; /* it lacks a snapshot, so it takes none but a whole one */
} Mailbox;

Mailbox *mailbox_new(void);
void mailbox_free(Mailbox *mailbox);

/* An answer is always kept. Snapshots and cues are dropped once MAX_MAILBOX bytes are waiting. */
void mailbox_add_answer(Mailbox *mailbox, const json_t *message);
void mailbox_add_news(Mailbox *mailbox, const json_t *message, gboolean whole);

/* Drops the snapshots and cues, and makes it stale. */
void mailbox_drop_news(Mailbox *mailbox);

/* Drops what the page has, which is every letter up to that number. */
void mailbox_acknowledge(Mailbox *mailbox, gint64 seen);

/* The response to a poll: every letter that is waiting. */
char *mailbox_text(const Mailbox *mailbox);
