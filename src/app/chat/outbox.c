#include "src/app/chat/outbox.h"

#include "src/common/limits.h"

#include <sodium.h>

typedef enum { READER_LINKED, READER_DROPPED, READER_GONE } Presence;

typedef struct {
    Key key;
    Presence presence;
    gboolean acknowledges;
    Milliseconds dropped;
    GPtrArray *letters; /* that wait for them, oldest first */
    guint sent;         /* of those, on the present link */
} Reader;

struct Outbox {
    OutboxHandlers handlers;
    GHashTable *readers;
    GHashTable *letters; /* by id */
};

static void letter_free(gpointer data)
{
    Letter *letter = data;
    json_decref(letter->message);
    g_array_unref(letter->waiting);
    g_array_unref(letter->missed);
    g_free(letter);
}

static void reader_free(gpointer data)
{
    Reader *reader = data;
    g_ptr_array_unref(reader->letters);
    g_free(reader);
}

Outbox *outbox_new(const OutboxHandlers *handlers)
{
    Outbox *outbox = g_new(Outbox, 1);
    *outbox = (Outbox){*handlers, key_table_new(reader_free),
                       g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, letter_free)};
    return outbox;
}

void outbox_free(Outbox *outbox)
{
    g_hash_table_unref(outbox->readers);
    g_hash_table_unref(outbox->letters);
    g_free(outbox);
}

gint64 outbox_new_id(void)
{
    gint64 id;
    randombytes_buf(&id, sizeof id);
    return id | 1;
}

static json_t *id_json(gint64 id)
{
    gint64 bytes = GINT64_TO_BE(id);
    return json_hex(&bytes, sizeof bytes);
}

gint64 outbox_id_of(const json_t *message)
{
    gint64 bytes;
    return json_get_hex(message, "id", &bytes, sizeof bytes) ? GINT64_FROM_BE(bytes) : 0;
}

json_t *outbox_receipt(gint64 id, gboolean shown)
{
    return json_pack("{ss so so*}", "type", "got", "id", id_json(id), "hidden",
                     shown ? NULL : json_true());
}

static Reader *obtain_reader(Outbox *outbox, const Key *key)
{
    Reader *reader = g_hash_table_lookup(outbox->readers, key);
    if (!reader) {
        reader = g_new(Reader, 1);
        *reader = (Reader){*key, READER_GONE, .letters = g_ptr_array_new()};
        g_hash_table_insert(outbox->readers, &reader->key, reader);
    }
    return reader;
}

static void report(Outbox *outbox, Letter *letter, gboolean late)
{
    gboolean first = late && !letter->late;
    letter->late |= late;
    outbox->handlers.changed(letter, first, outbox->handlers.data);
    if (letter->waiting->len == 0)
        g_hash_table_remove(outbox->letters, &letter->id);
}

static Letter *take_letter(Reader *reader, guint index)
{
    reader->sent -= index < reader->sent;
    return g_ptr_array_remove_index(reader->letters, index);
}

static void settle(Outbox *outbox, Reader *reader, guint index, gboolean missed)
{
    Letter *letter = take_letter(reader, index);
    for (guint i = letter->waiting->len; i-- > 0;)
        if (key_equal(&g_array_index(letter->waiting, Key, i), &reader->key))
            g_array_remove_index(letter->waiting, i);
    if (missed)
        g_array_append_val(letter->missed, reader->key);
    report(outbox, letter, missed);
}

static void send_due(Outbox *outbox, Reader *reader)
{
    while (reader->presence == READER_LINKED &&
           reader->sent < MIN(reader->letters->len, CHAT_WINDOW)) {
        const Letter *letter = reader->letters->pdata[reader->sent++];
        outbox->handlers.send(&reader->key, letter->message, outbox->handlers.data);
        if (!reader->acknowledges)
            settle(outbox, reader, 0, FALSE);
    }
}

void outbox_post(Outbox *outbox, gint64 id, json_t *message, const GArray *readers,
                 gboolean lasting, Milliseconds now)
{
    if (outbox_find(outbox, id)) { /* only a damaged store repeats one */
        json_decref(message);
        return;
    }
    json_object_set_new(message, "id", id_json(id));
    Letter *letter = g_new(Letter, 1);
    *letter = (Letter){id,
                       message,
                       lasting,
                       now,
                       .waiting = g_array_new(FALSE, FALSE, sizeof(Key)),
                       .missed = g_array_new(FALSE, FALSE, sizeof(Key))};
    g_hash_table_insert(outbox->letters, &letter->id, letter);

    gboolean absent = FALSE;
    for (guint i = 0; i < readers->len; i++) {
        Reader *reader = obtain_reader(outbox, &g_array_index(readers, Key, i));
        gboolean fits = outbox_has_room(outbox, &reader->key);
        g_array_append_val(fits ? letter->waiting : letter->missed, reader->key);
        if (fits)
            g_ptr_array_add(reader->letters, letter);
        absent |= !fits || reader->presence != READER_LINKED;
    }
    report(outbox, letter, absent);
    for (guint i = 0; i < readers->len; i++)
        send_due(outbox, obtain_reader(outbox, &g_array_index(readers, Key, i)));
}

GArray *outbox_audience(const Outbox *outbox)
{
    GArray *keys = g_array_new(FALSE, FALSE, sizeof(Key));
    GHashTableIter each;
    g_hash_table_iter_init(&each, outbox->readers);
    for (const Reader *reader; g_hash_table_iter_next(&each, NULL, (gpointer *)&reader);)
        if (reader->presence != READER_GONE)
            g_array_append_val(keys, reader->key);
    return keys;
}

gboolean outbox_expects(const Outbox *outbox, const Key *key)
{
    const Reader *reader = g_hash_table_lookup(outbox->readers, key);
    return reader && reader->presence != READER_GONE;
}

gboolean outbox_has_room(const Outbox *outbox, const Key *key)
{
    const Reader *reader = g_hash_table_lookup(outbox->readers, key);
    return !reader || reader->letters->len < MAX_WAITING_CHAT_LINES;
}

const Letter *outbox_find(const Outbox *outbox, gint64 id)
{
    return g_hash_table_lookup(outbox->letters, &id);
}

void outbox_linked(Outbox *outbox, const Key *key, gboolean acknowledges)
{
    Reader *reader = obtain_reader(outbox, key);
    reader->presence = READER_LINKED;
    reader->acknowledges = acknowledges;
    reader->sent = 0;
    send_due(outbox, reader);
}

/* Returns whether nothing waits for them. */
static gboolean give_up_on(Outbox *outbox, Reader *reader)
{
    reader->presence = READER_GONE;
    for (guint i = 0; i < reader->letters->len;) {
        if (((const Letter *)reader->letters->pdata[i])->lasting)
            i++;
        else
            settle(outbox, reader, i, TRUE);
    }
    return reader->letters->len == 0;
}

void outbox_unlinked(Outbox *outbox, const Key *key, gboolean on_purpose, Milliseconds now)
{
    Reader *reader = obtain_reader(outbox, key);
    reader->presence = READER_DROPPED;
    reader->dropped = now;
    if ((on_purpose || g_hash_table_size(outbox->readers) > MAX_CONTACTS) &&
        give_up_on(outbox, reader))
        g_hash_table_remove(outbox->readers, key);
}

void outbox_acknowledge(Outbox *outbox, const Key *key, const json_t *message)
{
    Reader *reader = g_hash_table_lookup(outbox->readers, key);
    guint index;
    if (!reader ||
        !g_ptr_array_find(reader->letters, outbox_find(outbox, outbox_id_of(message)), &index))
        return;
    settle(outbox, reader, index, json_get_flag(message, "hidden"));
    send_due(outbox, reader);
}

void outbox_withdraw(Outbox *outbox, const Key *key)
{
    Reader *reader = g_hash_table_lookup(outbox->readers, key);
    for (guint i = reader ? reader->letters->len : 0; i-- > 0;)
        if (((const Letter *)reader->letters->pdata[i])->lasting)
            g_hash_table_remove(outbox->letters, &take_letter(reader, i)->id);
    if (reader)
        send_due(outbox, reader);
}

static void keep_sooner(Milliseconds *next, Milliseconds due)
{
    *next = *next ? MIN(*next, due) : due;
}

static gint compare_posted(gconstpointer a, gconstpointer b)
{
    Milliseconds first = ((const Letter *)a)->posted, second = ((const Letter *)b)->posted;
    return (first > second) - (first < second);
}

Milliseconds outbox_tick(Outbox *outbox, Milliseconds now)
{
    Milliseconds next = 0;
    GHashTableIter each;
    g_hash_table_iter_init(&each, outbox->readers);
    for (Reader *reader; g_hash_table_iter_next(&each, NULL, (gpointer *)&reader);) {
        if (reader->presence != READER_DROPPED)
            continue;
        if (now < reader->dropped + CHAT_WAIT_MS)
            keep_sooner(&next, reader->dropped + CHAT_WAIT_MS);
        else if (give_up_on(outbox, reader))
            g_hash_table_iter_remove(&each);
    }

    g_autoptr(GList) letters =
        g_list_sort(g_hash_table_get_values(outbox->letters), compare_posted);
    for (GList *item = letters; item; item = item->next) {
        Letter *letter = item->data;
        if (!letter->late && now < letter->posted + CHAT_LATE_MS)
            keep_sooner(&next, letter->posted + CHAT_LATE_MS);
        else if (!letter->late)
            report(outbox, letter, TRUE);
    }
    return next;
}
