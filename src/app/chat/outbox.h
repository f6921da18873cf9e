/* Gets each line of chat to each of its readers once and in order, across lost links. It does no
 * I/O, and takes the time as an argument. */
#pragma once

#include "src/common/json.h"
#include "src/common/key.h"
#include "src/common/time.h"

/* A line on its way. */
typedef struct {
    gint64 id; /* never 0 */
    json_t *message;
    gboolean lasting; /* it waits for its reader however long that takes */
    Milliseconds posted;
    gboolean late;   /* it has taken over CHAT_LATE_MS, or has missed somebody */
    GArray *waiting; /* of Key: the readers who have yet to acknowledge it */
    GArray *missed;  /* of Key: those who will never see it */
} Letter;

typedef struct {
    void (*send)(const Key *reader, const json_t *message, gpointer data);
    /* It has become late, or somebody has left `waiting`. Once that is empty, the letter is freed.
     * `first` if it was not late before. */
    void (*changed)(const Letter *letter, gboolean first, gpointer data);
    gpointer data;
} OutboxHandlers;

typedef struct Outbox Outbox;

Outbox *outbox_new(const OutboxHandlers *handlers);
void outbox_free(Outbox *outbox);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Outbox, outbox_free)

gint64 outbox_new_id(void);

/* Adds the id to `message`, and takes it. `readers` is of Key. */
void outbox_post(Outbox *outbox, gint64 id, json_t *message, const GArray *readers,
                 gboolean lasting, Milliseconds now);

/* Of Key: those who are linked, or dropped out less than CHAT_WAIT_MS ago. */
GArray *outbox_audience(const Outbox *outbox);
gboolean outbox_expects(const Outbox *outbox, const Key *key); /* to be among them */
gboolean outbox_has_room(const Outbox *outbox, const Key *key);
const Letter *outbox_find(const Outbox *outbox, gint64 id); /* NULL once it waits for nobody */

/* For every new link. A reader who does not acknowledge is taken to have whatever is sent. */
void outbox_linked(Outbox *outbox, const Key *key, gboolean acknowledges);
void outbox_unlinked(Outbox *outbox, const Key *key, gboolean on_purpose, Milliseconds now);

/* Takes a `got` message. */
void outbox_acknowledge(Outbox *outbox, const Key *key, const json_t *message);

/* Forgets the lasting letters to that reader, without a word. */
void outbox_withdraw(Outbox *outbox, const Key *key);

/* Returns when it should be called next, or 0 if there is no need. */
Milliseconds outbox_tick(Outbox *outbox, Milliseconds now);

/* For the reader's side: a message's id, or 0; and the `got` that answers it. */
gint64 outbox_id_of(const json_t *message);
json_t *outbox_receipt(gint64 id, gboolean shown);
