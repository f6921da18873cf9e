/* Sends chat through the outbox, says what has not arrived, and answers for what has come. */
#include "src/app/app-private.h"
#include "src/app/chat/outbox.h"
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

static char *label_of(App *app, const Key *key)
{
    const Player *player = roster_find(app, key);
    g_autoptr(KnownPlayer) known = player ? NULL : store_find_player(app->old->profile->store, key);
    return g_strdup(player ? player->label : known ? known->name : "?");
}

static char *name_readers(App *app, const GArray *readers)
{
    if (readers->len > NAMES_LISTED)
        return g_strdup_printf(ngettext("%u player", "%u players", readers->len), readers->len);
    GString *names = g_string_new(NULL);
    for (guint i = 0; i < readers->len; i++) {
        g_autofree char *label = label_of(app, &g_array_index(readers, Key, i));
        g_string_append_printf(names, "%s%s", i ? ", " : "", label);
    }
    return g_string_free(names, FALSE);
}

/* NULL unless it is late, and somebody lacks it. */
static char *remark_on(App *app, const Letter *letter)
{
    const GArray *readers = letter->waiting->len ? letter->waiting : letter->missed;
    if (!letter->late || readers->len == 0)
        return NULL;
    g_autofree char *names = name_readers(app, readers);
    return g_strdup_printf(
        letter->waiting->len ? _("Not yet delivered to %s") : _("Not delivered to %s"), names);
}

char *delivery_remark(App *app, const StoredLine *line)
{
    const Letter *letter = line->mine ? outbox_find(app->old->delivery->outbox, line->id) : NULL;
    if (letter || !line->missed)
        return letter ? remark_on(app, letter) : NULL;
    g_autofree char *name = label_of(app, &line->player);
    return g_strdup_printf(_("Not delivered to %s"), name);
}

static void tell(App *app, const Letter *letter, const char *remark)
{
    const char *text = json_get_text(letter->message, "text");
    gboolean cut = g_utf8_strlen(text, -1) > QUOTED_CHARACTERS;
    g_autofree char *start = cut ? g_utf8_substring(text, 0, QUOTED_CHARACTERS) : g_strdup(text);
    Event event = {EVENT_DELIVERY, .line = letter->id,
                   .word = letter->waiting->len ? "waiting"
                           : remark             ? "missed"
                                                : "delivered"};
    events_emit(app, event, _("%s: “%s%s”"), remark ? remark : _("Delivered"), start,
                cut ? "…" : "");
}

static void on_changed(const Letter *letter, gboolean first, gpointer data)
{
    App *app = data;
    gboolean done = letter->waiting->len == 0;
    if (done && letter->lasting)
        store_settle_chat(app->old->profile->store, letter->id, letter->missed->len > 0);
    if (!letter->late)
        return;
    g_autofree char *remark = remark_on(app, letter);
    chat_remark_on(app, letter->id, remark);
    if (first || done)
        tell(app, letter, remark);
}

static void on_send(const Key *reader, const json_t *message, gpointer data)
{
    const App *app = data;
    mesh_send(app->old->mesh, reader, message);
}

void delivery_init(App *app)
{
    app->old->delivery = g_new0(Delivery, 1);
    app->old->delivery->outbox = outbox_new(&(OutboxHandlers){on_send, on_changed, app});
    app->old->delivery->writers = g_ptr_array_new_with_free_func(g_free);
}

void delivery_clear(App *app)
{
    g_clear_handle_id(&app->old->delivery->timer, g_source_remove);
    outbox_free(app->old->delivery->outbox);
    g_ptr_array_unref(app->old->delivery->writers);
    g_free(app->old->delivery);
}

static gboolean on_due(gpointer data);

static void tick_by(App *app, Milliseconds due)
{
    Delivery *delivery = app->old->delivery;
    if (due == 0 || (delivery->timer && delivery->due <= due))
        return;
    g_clear_handle_id(&delivery->timer, g_source_remove);
    delivery->due = due;
    delivery->timer = g_timeout_add((guint)MAX(due - time_now(), 0), on_due, app);
}

static gboolean on_due(gpointer data)
{
    App *app = data;
    app->old->delivery->timer = 0;
    tick_by(app, outbox_tick(app->old->delivery->outbox, time_now()));
    return G_SOURCE_REMOVE;
}

void delivery_post(App *app, gint64 id, json_t *message, const GArray *readers)
{
    gboolean lasting = json_text_is(message, "scope", scope_word(SCOPE_PRIVATE));
    outbox_post(app->old->delivery->outbox, id, message, readers, lasting, time_now());
    tick_by(app, time_now() + CHAT_LATE_MS);
}

const Outbox *delivery_outbox(App *app)
{
    return app->old->delivery->outbox;
}

void delivery_withdraw(App *app, const Key *reader)
{
    outbox_withdraw(app->old->delivery->outbox, reader);
}

/* Acknowledgements came with version 2. */
void delivery_linked(App *app, const Key *key)
{
    outbox_linked(app->old->delivery->outbox, key, mesh_version(app->old->mesh, key) >= 2);
}

void delivery_unlinked(App *app, const Key *key, Loss loss)
{
    gboolean by_accident = loss == LOSS_SILENCE || loss == LOSS_HUNG_UP;
    outbox_unlinked(app->old->delivery->outbox, key, !by_accident, time_now());
    tick_by(app, time_now() + CHAT_WAIT_MS);
}

void delivery_leave_room(App *app)
{
    g_autoptr(GArray) audience = outbox_audience(app->old->delivery->outbox);
    for (guint i = 0; i < audience->len; i++)
        outbox_unlinked(app->old->delivery->outbox, &g_array_index(audience, Key, i), TRUE,
                        time_now());
}

void delivery_receive_got(App *app, const Player *player, const json_t *message)
{
    outbox_acknowledge(app->old->delivery->outbox, &player->key, message);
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

void delivery_receive_chat(App *app, const Player *player, const json_t *message)
{
    gint64 id = outbox_id_of(message);
    if (id == 0) {
        chat_receive(app, player, message, id);
        return;
    }
    Writer *writer = obtain_writer(app->old->delivery->writers, &player->key);
    guint slot = 0;
    while (slot < G_N_ELEMENTS(writer->ids) && writer->ids[slot] != id)
        slot++;
    if (slot == G_N_ELEMENTS(writer->ids)) {
        slot = writer->count++ % G_N_ELEMENTS(writer->ids);
        writer->ids[slot] = id;
        writer->shown[slot] = store_has_chat(app->old->profile->store, &player->key, id) ||
                              chat_receive(app, player, message, id);
    }
    network_send(app, &player->key, outbox_receipt(id, writer->shown[slot]));
}
