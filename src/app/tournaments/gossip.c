#include "src/app/tournaments/gossip.h"

#include "src/app/tournaments/publish.h"
#include "src/common/error.h"
#include "src/link/transport/tunnel.h"

#include <glib/gi18n.h>

enum {
    ANSWER_MS = 3000,
    ORGANISER_ANNOUNCES_MS = 100,
    OTHERS_ANNOUNCE_MS = 5000, /* they are only needed by those who cannot reach the organiser */
    ENTRY_OVERHEAD = 4,        /* its quotes, comma and padding, as bytes before encoding */
};

/* How much of a log somebody has said that they hold. */
typedef struct {
    Key key;
    guint length;
    guint given;              /* how far we have sent it to them, which may be further */
    Milliseconds run, run_at; /* the clock that they told, or -1, and when */
} Head;

static json_t *head_message(const Replica *replica)
{
    json_t *message = replica_message(replica, "tournament");
    json_object_set_new(message, "length", json_integer(replica_length(replica)));
    json_object_set_new(message, "age", json_integer(replica_age(replica)));
    if (replica_is_ours(replica))
        json_object_set_new(message, "run", json_integer(MIN(replica_run(replica), G_MAXUINT32)));
    return message;
}

static Head *head_of(Replica *replica, const Key *key)
{
    Head *head = g_hash_table_lookup(replica->heads, key);
    if (!head) {
        head = g_memdup2(&(Head){*key, .run = -1}, sizeof(Head));
        g_hash_table_insert(replica->heads, &head->key, head);
    }
    return head;
}

static void send_log(Replica *replica, const Key *key, guint from)
{
    json_t *entries = json_array();
    gsize size = 0;
    for (guint i = from; i < replica_length(replica); i++) {
        size += g_bytes_get_size(replica->ledger->entries->pdata[i]) + ENTRY_OVERHEAD;
        if (size > MAX_LEDGER_ENTRY && i > from)
            break;
        json_array_append_new(entries, json_base64(replica->ledger->entries->pdata[i]));
    }
    head_of(replica, key)->given = from + (guint)json_array_size(entries);
    json_t *message = replica_message(replica, "tournament-log");
    json_object_update_new(message, json_pack("{si so}", "from", from, "entries", entries));
    network_send(replica->services->network, key, message);
}

void gossip_forget(Replica *replica, const Key *key)
{
    if (key_equal(&replica->asked, key)) {
        replica->asking = FALSE;
        g_clear_pointer(&replica->rival, ledger_free);
    }
    g_hash_table_remove(replica->heads, key);
}

/* An older release shows an error whenever it is offered a log that it cannot read. */
static gboolean can_read(const Replica *replica, const Key *key)
{
    return mesh_version(replica_mesh(replica), key) >= PROTOCOL_VERSION;
}

void gossip_announce_to(const Replica *replica, const Key *key)
{
    if (can_read(replica, key))
        network_send(replica->services->network, key, head_message(replica));
}

/* One such error, while they could still enter, tells its user that there is a newer release. */
static void announce_opening(const Replica *replica, const Key *key)
{
    if (replica_is_ours(replica) && replica_tournament(replica)->state == TOURNAMENT_OPEN &&
        !can_read(replica, key))
        network_send(replica->services->network, key, head_message(replica));
}

static void announce_to_all(const Replica *replica)
{
    const GPtrArray *players = roster_players(replica->services->roster);
    for (guint i = 0; i < players->len; i++) {
        const Key *key = &((const Player *)players->pdata[i])->key;
        gossip_announce_to(replica, key);
        if (replica->announced == 0)
            announce_opening(replica, key);
    }
}

void gossip_linked(Replica *replica, const Key *key)
{
    gossip_forget(replica, key);
    if (replica_is_listed(replica) || replica_has_part_for(replica, key))
        gossip_announce_to(replica, key);
    announce_opening(replica, key);
}

void gossip_receive_head(Replica *replica, const Player *player, const json_t *message)
{
    gint64 length = json_get_number(message, "length", MAX_LEDGER_LENGTH);
    gint64 age = json_get_number(message, "age", RECENT_MS);
    if (length < 0)
        return;
    Head *head = head_of(replica, &player->key);
    head->length = (guint)length;
    head->run = json_get_number(message, "run", G_MAXUINT32);
    head->run_at = time_now();
    if (length > replica_length(replica) || (length == replica_length(replica) && age >= 0))
        replica->changed_at = MAX(replica->changed_at, time_now() - MAX(age, 0));

    /* We would not otherwise mention one that is long over, and they have missed its end. */
    if (head->length < replica_length(replica) && !replica_is_listed(replica))
        gossip_announce_to(replica, &player->key);
}

void gossip_receive_get(Replica *replica, const Player *player, const json_t *message)
{
    gint64 from = json_get_number(message, "from", MAX_LEDGER_LENGTH);
    if (from >= 0)
        send_log(replica, &player->key, (guint)from);
}

/* An organiser who lost the end of their log may have signed another in its place. */
static void adopt_rival(Replica *replica)
{
    ledger_free(replica->ledger);
    replica->ledger = g_steal_pointer(&replica->rival);
    replica->saved = replica->games_seen = 0;
    g_clear_pointer(&replica->director, g_free);
    events_tell(
        replica->services->events, EVENT_WARNING,
        _("The organiser of “%s” has signed two versions of it. The longer one now counts."),
        replica_tournament(replica)->options.title);
}

static void complain(Replica *replica, const Player *player, const GError *error)
{
    tournament_debug("%.8s: refused an entry from %.8s: %s",
                     hash_hex(&replica_tournament(replica)->id).text, key_hex(&player->key).text,
                     error->message);
    if (replica->complained != replica_length(replica) + 1)
        events_tell(replica->services->events, EVENT_ERROR,
                    _("Refused a tournament’s entry from %s. %s"), player->label, error->message);
    replica->complained = replica_length(replica) + 1;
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
void gossip_receive_log(Replica *replica, const Player *player, const json_t *message)
{
    gint64 from = json_get_number(message, "from", MAX_LEDGER_LENGTH);
    gboolean answers =
        replica->asking && key_equal(&replica->asked, &player->key) && from == replica->asked_from;
    Ledger *ledger = answers && replica->rival ? replica->rival : replica->ledger;
    const json_t *entries = json_object_get(message, "entries");
    replica->asking &= !answers;
    if (from != ledger->entries->len)
        return;

    g_autoptr(GError) error = NULL;
    if (take_entries(ledger, entries, &error) && json_array_size(entries) > 0) {
        if (!answers)
            replica->changed_at = time_now();
        if (replica->rival && replica->rival->entries->len > replica_length(replica))
            adopt_rival(replica);
    } else if (answers && !replica->rival &&
               g_error_matches(error, PARLOUR_ERROR, PARLOUR_ERROR_FORKED)) {
        replica->rival = ledger_new(&replica_tournament(replica)->id);
    } else {
        if (error)
            complain(replica, player, error);
        gossip_forget(replica, &player->key);
    }
    gossip_attend(replica);
    if (!replica->asking)
        replica_publish(replica);
}

/* Whom to ask: the organiser if possible, else whoever has most. */
static const Head *longer_head(const Replica *replica)
{
    const Head *best = g_hash_table_lookup(
        replica->heads, replica->rival ? &replica->asked : &replica_tournament(replica)->organiser);
    if (best && best->length > replica_length(replica))
        return best;
    best = NULL;
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, replica->heads);
    for (const Head *head; g_hash_table_iter_next(&iterator, NULL, (gpointer *)&head);)
        if (head->length > (best ? best->length : replica_length(replica)))
            best = head;
    return best;
}

gboolean gossip_is_behind(const Replica *replica)
{
    return longer_head(replica) != NULL;
}

/* Nobody else can keep us waiting while the organiser has news. */
static void fetch(Replica *replica)
{
    if (replica->asking && time_now() - replica->asked_at > ANSWER_MS)
        gossip_forget(replica, &replica->asked);
    const Head *head = longer_head(replica);
    if (!head || !replica_player(replica, &head->key))
        return;
    gboolean another = !key_equal(&head->key, &replica->asked);
    if ((replica->asking &&
         !(another && key_equal(&head->key, &replica_tournament(replica)->organiser))) ||
        !services_may_trouble(replica->services, &head->key))
        return;
    if (another)
        g_clear_pointer(&replica->rival, ledger_free);
    replica->asking = TRUE;
    replica->asked = head->key;
    replica->asked_from = (replica->rival ? replica->rival : replica->ledger)->entries->len;
    replica->asked_at = time_now();
    tournament_debug("%.8s: asking %.8s for entries from %u",
                     hash_hex(&replica_tournament(replica)->id).text, key_hex(&head->key).text,
                     replica->asked_from);
    json_t *message = replica_message(replica, "tournament-get");
    json_object_set_new(message, "from", json_integer(replica->asked_from));
    network_send(replica->services->network, &head->key, message);
}

gboolean gossip_attend(Replica *replica)
{
    Head *organiser = g_hash_table_lookup(replica->heads, &replica_tournament(replica)->organiser);
    if (organiser && organiser->run >= 0) {
        replica->run = organiser->run;
        replica->run_at = organiser->run_at;
        organiser->run = -1;
    }
    fetch(replica);

    Milliseconds pause = replica_is_ours(replica) ? ORGANISER_ANNOUNCES_MS : OTHERS_ANNOUNCE_MS;
    if (replica->announced != replica_length(replica) &&
        time_now() - replica->announced_at >= pause) {
        if (replica_is_listed(replica))
            announce_to_all(replica);
        replica->announced = replica_length(replica);
        replica->announced_at = time_now();
    }
    return replica->announced != replica_length(replica) || gossip_is_behind(replica);
}

void gossip_hand_over(Replica *replica)
{
    if (!replica_is_ours(replica) || !replica_is_listed(replica))
        return;
    for (guint i = 0; i < roster_players(replica->services->roster)->len; i++) {
        const Player *player = roster_players(replica->services->roster)->pdata[i];
        const Head *head = head_of(replica, &player->key);
        if (MAX(head->length, head->given) < replica_length(replica) &&
            can_read(replica, &player->key))
            send_log(replica, &player->key, MAX(head->length, head->given));
    }
}
