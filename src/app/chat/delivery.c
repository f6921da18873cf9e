#include "src/app/chat/delivery.h"

#include "src/common/limits.h"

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
    Events *events;
    Settings *settings;
    Network *network;
    Roster *roster;
    DeliveryHandlers handlers;
    Outbox *outbox;
    GPtrArray *writers; /* the one who wrote last is last */
    guint timer;
    Milliseconds due;
};

static char *name_readers(Delivery *delivery, const GArray *readers)
{
    if (readers->len > NAMES_LISTED)
        return g_strdup_printf(ngettext("%u player", "%u players", readers->len), readers->len);
    GString *names = g_string_new(NULL);
    for (guint i = 0; i < readers->len; i++) {
        g_autofree char *label = roster_label(delivery->roster, &g_array_index(readers, Key, i));
        g_string_append_printf(names, "%s%s", i ? ", " : "", label);
    }
    return g_string_free(names, FALSE);
}

/* NULL unless it is late, and somebody lacks it. */
static char *remark_on(Delivery *delivery, const Letter *letter)
{
    const GArray *readers = letter->waiting->len ? letter->waiting : letter->missed;
    if (!letter->late || readers->len == 0)
        return NULL;
    g_autofree char *names = name_readers(delivery, readers);
    return g_strdup_printf(
        letter->waiting->len ? _("Not yet delivered to %s") : _("Not delivered to %s"), names);
}

char *delivery_remark(Delivery *delivery, const StoredLine *line)
{
    const Letter *letter = line->mine ? outbox_find(delivery->outbox, line->id) : NULL;
    if (letter || !line->missed)
        return letter ? remark_on(delivery, letter) : NULL;
    g_autofree char *name = roster_label(delivery->roster, &line->player);
    return g_strdup_printf(_("Not delivered to %s"), name);
}

static void tell(Delivery *delivery, const Letter *letter, const char *remark)
{
    const char *text = json_get_text(letter->message, "text");
    gboolean cut = g_utf8_strlen(text, -1) > QUOTED_CHARACTERS;
    g_autofree char *start = cut ? g_utf8_substring(text, 0, QUOTED_CHARACTERS) : g_strdup(text);
    Event event = {EVENT_DELIVERY, .line = letter->id,
                   .word = letter->waiting->len ? "waiting"
                           : remark             ? "missed"
                                                : "delivered"};
    events_emit(delivery->events, event, _("%s: “%s%s”"), remark ? remark : _("Delivered"), start,
                cut ? "…" : "");
}

static void on_changed(const Letter *letter, gboolean first, gpointer data)
{
    Delivery *delivery = data;
    gboolean done = letter->waiting->len == 0;
    if (done && letter->lasting)
        store_settle_chat(settings_store(delivery->settings), letter->id, letter->missed->len > 0);
    if (!letter->late)
        return;
    g_autofree char *remark = remark_on(delivery, letter);
    delivery->handlers.remark(delivery->handlers.data, letter->id, remark);
    if (first || done)
        tell(delivery, letter, remark);
}

static void on_send(const Key *reader, const json_t *message, gpointer data)
{
    const Delivery *delivery = data;
    mesh_send(network_mesh(delivery->network), reader, message);
}

static gboolean on_due(gpointer data);

static void tick_by(Delivery *delivery, Milliseconds due)
{
    if (due == 0 || (delivery->timer && delivery->due <= due))
        return;
    g_clear_handle_id(&delivery->timer, g_source_remove);
    delivery->due = due;
    delivery->timer = g_timeout_add((guint)MAX(due - time_now(), 0), on_due, delivery);
}

static gboolean on_due(gpointer data)
{
    Delivery *delivery = data;
    delivery->timer = 0;
    tick_by(delivery, outbox_tick(delivery->outbox, time_now()));
    return G_SOURCE_REMOVE;
}

void delivery_post(Delivery *delivery, gint64 id, json_t *message, const GArray *readers)
{
    gboolean lasting = json_text_is(message, "scope", scope_word(SCOPE_PRIVATE));
    outbox_post(delivery->outbox, id, message, readers, lasting, time_now());
    tick_by(delivery, time_now() + CHAT_LATE_MS);
}

const Outbox *delivery_outbox(Delivery *delivery)
{
    return delivery->outbox;
}

void delivery_withdraw(Delivery *delivery, const Key *reader)
{
    outbox_withdraw(delivery->outbox, reader);
}

/* Acknowledgements came with version 2. */
static void on_joined(Delivery *delivery, const Player *player)
{
    outbox_linked(delivery->outbox, &player->key,
                  mesh_version(network_mesh(delivery->network), &player->key) >= 2);
}

/* Without waiting for their status, so that no new line overtakes those sent before. */
static void on_linked(Delivery *delivery, const Key *key)
{
    const Player *player = roster_player(delivery->roster, key);
    if (player)
        on_joined(delivery, player);
}

static void on_left(Delivery *delivery, const Key *key, Loss loss)
{
    gboolean by_accident = loss == LOSS_SILENCE || loss == LOSS_HUNG_UP;
    outbox_unlinked(delivery->outbox, key, !by_accident, time_now());
    tick_by(delivery, time_now() + CHAT_WAIT_MS);
}

static void on_left_room(Delivery *delivery)
{
    g_autoptr(GArray) audience = outbox_audience(delivery->outbox);
    for (guint i = 0; i < audience->len; i++)
        outbox_unlinked(delivery->outbox, &g_array_index(audience, Key, i), TRUE, time_now());
}

static void receive_got(gpointer data, const Key *from, const json_t *message)
{
    const Delivery *delivery = data;
    outbox_acknowledge(delivery->outbox, from, message);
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

static void receive_chat(gpointer data, const Key *from, const json_t *message)
{
    Delivery *delivery = data;
    const Player *player = roster_player(delivery->roster, from);
    gint64 id = outbox_id_of(message);
    if (id == 0) {
        delivery->handlers.receive(delivery->handlers.data, player, message, id);
        return;
    }
    Writer *writer = obtain_writer(delivery->writers, &player->key);
    guint slot = 0;
    while (slot < G_N_ELEMENTS(writer->ids) && writer->ids[slot] != id)
        slot++;
    if (slot == G_N_ELEMENTS(writer->ids)) {
        slot = writer->count++ % G_N_ELEMENTS(writer->ids);
        writer->ids[slot] = id;
        writer->shown[slot] =
            store_has_chat(settings_store(delivery->settings), &player->key, id) ||
            delivery->handlers.receive(delivery->handlers.data, player, message, id);
    }
    network_send(delivery->network, &player->key, outbox_receipt(id, writer->shown[slot]));
}

/* What waited under an old key cannot be sent under a new one. */
static void start_afresh(Delivery *delivery)
{
    g_clear_handle_id(&delivery->timer, g_source_remove);
    g_clear_pointer(&delivery->outbox, outbox_free);
    delivery->outbox = outbox_new(&(OutboxHandlers){on_send, on_changed, delivery});
    g_ptr_array_set_size(delivery->writers, 0);
}

Delivery *delivery_new(Events *events, Settings *settings, Network *network, Roster *roster,
                       const DeliveryHandlers *handlers)
{
    static const MessageType messages[] = {
        {"chat", receive_chat, .flags = MESSAGE_EVEN_LATE},
        {"got", receive_got, .flags = MESSAGE_EVEN_LATE},
    };
    Delivery *delivery = g_new(Delivery, 1);
    *delivery = (Delivery){events, settings,  network,
                           roster, *handlers, .writers = g_ptr_array_new_with_free_func(g_free)};
    start_afresh(delivery);
    network_register(network, messages, G_N_ELEMENTS(messages), delivery);
    g_signal_connect_swapped(network, "linked", G_CALLBACK(on_linked), delivery);
    g_signal_connect_swapped(network, "left-room", G_CALLBACK(on_left_room), delivery);
    g_signal_connect_swapped(network, "rekeyed", G_CALLBACK(start_afresh), delivery);
    g_signal_connect_swapped(roster, "joined", G_CALLBACK(on_joined), delivery);
    g_signal_connect_swapped(roster, "left", G_CALLBACK(on_left), delivery);
    return delivery;
}

void delivery_free(Delivery *delivery)
{
    g_signal_handlers_disconnect_by_data(delivery->network, delivery);
    g_signal_handlers_disconnect_by_data(delivery->roster, delivery);
    g_clear_handle_id(&delivery->timer, g_source_remove);
    outbox_free(delivery->outbox);
    g_ptr_array_unref(delivery->writers);
    g_free(delivery);
}
