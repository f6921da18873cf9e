/* Passes logs on. Everyone says how long their copy is, and fetches what they lack from anyone. */
#include "src/app/tournaments/private.h"
#include "src/common/error.h"

#include <glib/gi18n.h>

enum {
    ANSWER_MS = 3000,
    ORGANISER_ANNOUNCES_MS = 100,
    OTHERS_ANNOUNCE_MS = 5000, /* they are only needed by those who cannot reach the organiser */
    ENTRY_OVERHEAD = 4,        /* its quotes, comma and padding, as bytes before encoding */
};

static json_t *head_message(App *app, const Copy *copy)
{
    json_t *message = copy_message(copy, "tournament");
    json_object_set_new(message, "length", json_integer(copy_length(copy)));
    json_object_set_new(message, "age", json_integer(copy_age(copy)));
    if (copy_is_ours(app, copy))
        json_object_set_new(message, "run", json_integer(MIN(copy_run(app, copy), G_MAXUINT32)));
    return message;
}

static Head *head_of(Copy *copy, const Key *key)
{
    Head *head = g_hash_table_lookup(copy->heads, key);
    if (!head) {
        head = g_memdup2(&(Head){*key, .run = -1}, sizeof(Head));
        g_hash_table_insert(copy->heads, &head->key, head);
    }
    return head;
}

static void send_log(App *app, Copy *copy, const Key *key, guint from)
{
    json_t *entries = json_array();
    gsize size = 0;
    for (guint i = from; i < copy_length(copy); i++) {
        size += g_bytes_get_size(copy->ledger->entries->pdata[i]) + ENTRY_OVERHEAD;
        if (size > MAX_LEDGER_ENTRY && i > from)
            break;
        json_array_append_new(entries, json_base64(copy->ledger->entries->pdata[i]));
    }
    head_of(copy, key)->given = from + (guint)json_array_size(entries);
    json_t *message = copy_message(copy, "tournament-log");
    json_object_update_new(message, json_pack("{si so}", "from", from, "entries", entries));
    network_send(app, key, message);
}

void gossip_forget(Copy *copy, const Key *key)
{
    if (key_equal(&copy->asked, key)) {
        copy->asking = FALSE;
        g_clear_pointer(&copy->rival, ledger_free);
    }
    g_hash_table_remove(copy->heads, key);
}

void gossip_announce_to(App *app, const Copy *copy, const Key *key)
{
    network_send(app, key, head_message(app, copy));
}

void gossip_linked(App *app, Copy *copy, const Key *key)
{
    gossip_forget(copy, key);
    if (copy_is_listed(app, copy) || copy_has_part_for(copy, key))
        gossip_announce_to(app, copy, key);
}

void gossip_receive_head(App *app, Copy *copy, const Player *player, const json_t *message)
{
    gint64 length = json_get_number(message, "length", MAX_LEDGER_LENGTH);
    gint64 age = json_get_number(message, "age", RECENT_MS);
    if (length < 0)
        return;
    Head *head = head_of(copy, &player->key);
    head->length = (guint)length;
    head->run = json_get_number(message, "run", G_MAXUINT32);
    head->run_at = time_now();
    if (length > copy_length(copy) || (length == copy_length(copy) && age >= 0))
        copy->changed_at = MAX(copy->changed_at, time_now() - MAX(age, 0));

    /* We would not otherwise mention one that is long over, and they have missed its end. */
    if (head->length < copy_length(copy) && !copy_is_listed(app, copy))
        gossip_announce_to(app, copy, &player->key);
}

void gossip_receive_get(App *app, Copy *copy, const Player *player, const json_t *message)
{
    gint64 from = json_get_number(message, "from", MAX_LEDGER_LENGTH);
    if (mesh_charge(app->old->mesh, &player->key, FETCH_TOKENS - 1) && from >= 0)
        send_log(app, copy, &player->key, (guint)from);
}

/* An organiser who lost the end of their log may have signed another in its place. */
static void adopt_rival(App *app, Copy *copy)
{
    ledger_free(copy->ledger);
    copy->ledger = g_steal_pointer(&copy->rival);
    copy->saved = copy->bouts_seen = 0;
    g_clear_pointer(&copy->director, g_free);
    events_tell(
        app, EVENT_WARNING,
        _("The organiser of “%s” has signed two versions of it. The longer one now counts."),
        copy_tournament(copy)->charter.title);
}

static void complain(App *app, Copy *copy, const Player *player, const GError *error)
{
    if (copy->complained != copy_length(copy) + 1)
        events_tell(app, EVENT_ERROR, _("Refused a tournament’s entry from %s. %s"), player->label,
                    error->message);
    copy->complained = copy_length(copy) + 1;
}

static gboolean take_entries(Ledger *ledger, const json_t *entries, GError **error)
{
    for (gsize i = 0; i < json_array_size(entries); i++) {
        g_autoptr(GBytes) entry = json_from_base64(json_array_get(entries, i));
        if (!entry)
            return fail(error, _("The entry is malformed."));
        if (!ledger_receive(ledger, entry, error))
            return FALSE;
    }
    return TRUE;
}

/* Entries are signed, so they are taken unasked too, as when the organiser quits. */
void gossip_receive_log(App *app, Copy *copy, const Player *player, const json_t *message)
{
    gint64 from = json_get_number(message, "from", MAX_LEDGER_LENGTH);
    gboolean answers =
        copy->asking && key_equal(&copy->asked, &player->key) && from == copy->asked_from;
    Ledger *ledger = answers && copy->rival ? copy->rival : copy->ledger;
    const json_t *entries = json_object_get(message, "entries");
    copy->asking &= !answers;
    if (from != ledger->entries->len)
        return;

    g_autoptr(GError) error = NULL;
    if (take_entries(ledger, entries, &error) && json_array_size(entries) > 0) {
        if (!answers)
            copy->changed_at = time_now();
        if (copy->rival && copy->rival->entries->len > copy_length(copy))
            adopt_rival(app, copy);
    } else if (answers && !copy->rival &&
               g_error_matches(error, PARLOUR_ERROR, PARLOUR_ERROR_FORKED)) {
        copy->rival = ledger_new(&copy_tournament(copy)->id);
    } else {
        if (error)
            complain(app, copy, player, error);
        gossip_forget(copy, &player->key);
    }
    gossip_attend(app, copy);
    if (!copy->asking)
        copy_publish(app, copy);
}

/* Whom to ask: the organiser if possible, else whoever has most. */
static const Head *longer_head(const Copy *copy)
{
    const Head *best = g_hash_table_lookup(
        copy->heads, copy->rival ? &copy->asked : &copy_tournament(copy)->organiser);
    if (best && best->length > copy_length(copy))
        return best;
    best = NULL;
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, copy->heads);
    for (const Head *head; g_hash_table_iter_next(&iterator, NULL, (gpointer *)&head);)
        if (head->length > (best ? best->length : copy_length(copy)))
            best = head;
    return best;
}

gboolean gossip_is_behind(const Copy *copy)
{
    return longer_head(copy) != NULL;
}

/* Nobody else can keep us waiting while the organiser has news. */
static void fetch(App *app, Copy *copy)
{
    if (copy->asking && time_now() - copy->asked_at > ANSWER_MS)
        gossip_forget(copy, &copy->asked);
    const Head *head = longer_head(copy);
    Member *member = head ? (Member *)roster_find(app, &head->key) : NULL;
    if (!member)
        return;
    gboolean another = !key_equal(&head->key, &copy->asked);
    if ((copy->asking && !(another && key_equal(&head->key, &copy_tournament(copy)->organiser))) ||
        !bucket_take(&member->fetches, 1, time_now()))
        return;
    if (another)
        g_clear_pointer(&copy->rival, ledger_free);
    copy->asking = TRUE;
    copy->asked = head->key;
    copy->asked_from = (copy->rival ? copy->rival : copy->ledger)->entries->len;
    copy->asked_at = time_now();
    json_t *message = copy_message(copy, "tournament-get");
    json_object_set_new(message, "from", json_integer(copy->asked_from));
    network_send(app, &head->key, message);
}

gboolean gossip_attend(App *app, Copy *copy)
{
    Head *organiser = g_hash_table_lookup(copy->heads, &copy_tournament(copy)->organiser);
    if (organiser && organiser->run >= 0) {
        copy->run = organiser->run;
        copy->run_at = organiser->run_at;
        organiser->run = -1;
    }
    fetch(app, copy);

    Milliseconds pause = copy_is_ours(app, copy) ? ORGANISER_ANNOUNCES_MS : OTHERS_ANNOUNCE_MS;
    if (copy->announced != copy_length(copy) && time_now() - copy->announced_at >= pause) {
        g_autoptr(json_t) message = head_message(app, copy);
        if (copy_is_listed(app, copy))
            mesh_broadcast(app->old->mesh, message);
        copy->announced = copy_length(copy);
        copy->announced_at = time_now();
    }
    return copy->announced != copy_length(copy) || gossip_is_behind(copy);
}

void gossip_hand_over(App *app, Copy *copy)
{
    if (!copy_is_ours(app, copy) || !copy_is_listed(app, copy))
        return;
    for (guint i = 0; i < app->old->players->len; i++) {
        const Player *player = app->old->players->pdata[i];
        const Head *head = head_of(copy, &player->key);
        if (MAX(head->length, head->given) < copy_length(copy))
            send_log(app, copy, &player->key, MAX(head->length, head->given));
    }
}
