/* Sends chat through the outbox, says what has not arrived, and answers for what has come. */
#include "src/lobby/lobby-private.h"
#include "src/lobby/outbox.h"
#include "src/store/chat.h"
#include "src/store/people.h"

#include <glib/gi18n.h>

enum { NAMES_LISTED = 3, QUOTED_CHARACTERS = 30 };

/* The ids of a writer's latest lines, which is all that they may send again. */
typedef struct {
    Key key;
    gint64 ids[2 * CHAT_WINDOW];
    gboolean shown[2 * CHAT_WINDOW];
    guint count;
} Writer;

struct Delivery {
    Outbox *outbox;
    GPtrArray *writers; /* the one who wrote last is last */
    guint timer;
    Milliseconds due;
};

static char *label_of(Lobby *lobby, const Key *key)
{
    const Player *player = roster_find(lobby, key);
    g_autoptr(KnownPlayer) known = player ? NULL : store_find_player(lobby->profile->store, key);
    return g_strdup(player ? player->label : known ? known->name : "?");
}

static char *name_readers(Lobby *lobby, const GArray *readers)
{
    if (readers->len > NAMES_LISTED)
        return g_strdup_printf(ngettext("%u player", "%u players", readers->len), readers->len);
    GString *names = g_string_new(NULL);
    for (guint i = 0; i < readers->len; i++) {
        g_autofree char *label = label_of(lobby, &g_array_index(readers, Key, i));
        g_string_append_printf(names, "%s%s", i ? ", " : "", label);
    }
    return g_string_free(names, FALSE);
}

/* NULL unless it is late, and somebody lacks it. */
static char *remark_on(Lobby *lobby, const Letter *letter)
{
    const GArray *readers = letter->waiting->len ? letter->waiting : letter->missed;
    if (!letter->late || readers->len == 0)
        return NULL;
    g_autofree char *names = name_readers(lobby, readers);
    return g_strdup_printf(
        letter->waiting->len ? _("Not yet delivered to %s") : _("Not delivered to %s"), names);
}

char *delivery_remark(Lobby *lobby, const StoredLine *line)
{
    const Letter *letter = line->mine ? outbox_find(lobby->delivery->outbox, line->id) : NULL;
    if (letter || !line->missed)
        return letter ? remark_on(lobby, letter) : NULL;
    g_autofree char *name = label_of(lobby, &line->player);
    return g_strdup_printf(_("Not delivered to %s"), name);
}

static void tell(Lobby *lobby, const Letter *letter, const char *remark)
{
    const char *text = json_get_text(letter->message, "text");
    gboolean cut = g_utf8_strlen(text, -1) > QUOTED_CHARACTERS;
    g_autofree char *start = cut ? g_utf8_substring(text, 0, QUOTED_CHARACTERS) : g_strdup(text);
    Event event = {EVENT_DELIVERY, .line = letter->id,
                   .word = letter->waiting->len ? "waiting"
                           : remark             ? "missed"
                                                : "delivered"};
    lobby_emit(lobby, event, _("%s: “%s%s”"), remark ? remark : _("Delivered"), start,
               cut ? "…" : "");
}

static void on_changed(const Letter *letter, gboolean first, gpointer data)
{
    Lobby *lobby = data;
    gboolean done = letter->waiting->len == 0;
    if (done && letter->lasting)
        store_settle_chat(lobby->profile->store, letter->id, letter->missed->len > 0);
    if (!letter->late)
        return;
    g_autofree char *remark = remark_on(lobby, letter);
    chat_remark_on(lobby, letter->id, remark);
    if (first || done)
        tell(lobby, letter, remark);
}

static void on_send(const Key *reader, const json_t *message, gpointer data)
{
    const Lobby *lobby = data;
    mesh_send(lobby->mesh, reader, message);
}

void delivery_init(Lobby *lobby)
{
    lobby->delivery = g_new0(Delivery, 1);
    lobby->delivery->outbox = outbox_new(&(OutboxHandlers){on_send, on_changed, lobby});
    lobby->delivery->writers = g_ptr_array_new_with_free_func(g_free);
}

void delivery_clear(Lobby *lobby)
{
    g_clear_handle_id(&lobby->delivery->timer, g_source_remove);
    outbox_free(lobby->delivery->outbox);
    g_ptr_array_unref(lobby->delivery->writers);
    g_free(lobby->delivery);
}

static gboolean on_due(gpointer data);

static void tick_by(Lobby *lobby, Milliseconds due)
{
    Delivery *delivery = lobby->delivery;
    if (due == 0 || (delivery->timer && delivery->due <= due))
        return;
    g_clear_handle_id(&delivery->timer, g_source_remove);
    delivery->due = due;
    delivery->timer = g_timeout_add((guint)MAX(due - time_now(), 0), on_due, lobby);
}

static gboolean on_due(gpointer data)
{
    Lobby *lobby = data;
    lobby->delivery->timer = 0;
    tick_by(lobby, outbox_tick(lobby->delivery->outbox, time_now()));
    return G_SOURCE_REMOVE;
}

void delivery_post(Lobby *lobby, gint64 id, json_t *message, const GArray *readers)
{
    gboolean lasting = json_text_is(message, "scope", scope_word(SCOPE_PRIVATE));
    outbox_post(lobby->delivery->outbox, id, message, readers, lasting, time_now());
    tick_by(lobby, time_now() + CHAT_LATE_MS);
}

const Outbox *delivery_outbox(Lobby *lobby)
{
    return lobby->delivery->outbox;
}

void delivery_withdraw(Lobby *lobby, const Key *reader)
{
    outbox_withdraw(lobby->delivery->outbox, reader);
}

/* Acknowledgements came with version 2. */
void delivery_linked(Lobby *lobby, const Key *key)
{
    outbox_linked(lobby->delivery->outbox, key, mesh_version(lobby->mesh, key) >= 2);
}

void delivery_unlinked(Lobby *lobby, const Key *key, Loss loss)
{
    gboolean by_accident = loss == LOSS_SILENCE || loss == LOSS_HUNG_UP;
    outbox_unlinked(lobby->delivery->outbox, key, !by_accident, time_now());
    tick_by(lobby, time_now() + CHAT_WAIT_MS);
}

void delivery_leave_room(Lobby *lobby)
{
    g_autoptr(GArray) audience = outbox_audience(lobby->delivery->outbox);
    for (guint i = 0; i < audience->len; i++)
        outbox_unlinked(lobby->delivery->outbox, &g_array_index(audience, Key, i), TRUE,
                        time_now());
}

void delivery_receive_got(Lobby *lobby, const Player *player, const json_t *message)
{
    outbox_acknowledge(lobby->delivery->outbox, &player->key, message);
}

static Writer *obtain_writer(GPtrArray *writers, const Key *key)
{
    Writer *writer = NULL;
    for (guint i = writers->len; !writer && i-- > 0;)
        if (key_equal(&((const Writer *)writers->pdata[i])->key, key))
            writer = g_ptr_array_steal_index(writers, i);
    if (!writer) {
        writer = g_new(Writer, 1);
        *writer = (Writer){*key};
    }
    if (writers->len == MAX_CONTACTS)
        g_ptr_array_remove_index(writers, 0);
    g_ptr_array_add(writers, writer);
    return writer;
}

void delivery_receive_chat(Lobby *lobby, const Player *player, const json_t *message)
{
    gint64 id = outbox_id_of(message);
    if (id == 0) {
        chat_receive(lobby, player, message, id);
        return;
    }
    Writer *writer = obtain_writer(lobby->delivery->writers, &player->key);
    guint slot = 0;
    while (slot < G_N_ELEMENTS(writer->ids) && writer->ids[slot] != id)
        slot++;
    if (slot == G_N_ELEMENTS(writer->ids)) {
        slot = writer->count++ % G_N_ELEMENTS(writer->ids);
        writer->ids[slot] = id;
        writer->shown[slot] = store_has_chat(lobby->profile->store, &player->key, id) ||
                              chat_receive(lobby, player, message, id);
    }
    lobby_send(lobby, &player->key, outbox_receipt(id, writer->shown[slot]));
}
