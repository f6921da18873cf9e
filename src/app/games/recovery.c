#include "src/app/games/recovery.h"

#include "src/session/archive.h"
#include "src/session/wire.h"

#include <glib/gi18n.h>

enum { IDS_AT_ONCE = 200, ENTRIES_AT_ONCE = 24 };

struct Recovery {
    Events *events;
    Store *store;
    Network *network;
    Roster *roster;
    Recovered recovered;
    gpointer data;
    GHashTable *fetches; /* by key */
};

/* What we are getting from one player. One request is out at a time. */
typedef struct {
    Key key;
    Recovery *recovery;
    Hash listed;     /* the last id that they have told us */
    gboolean more;   /* to be listed */
    GArray *wanted;  /* of Hash; the last is being fetched */
    Match *match;    /* so far, or NULL */
    guint taken;     /* of its entries */
    guint recovered; /* games */
    guint timer;
} Fetch;

static void fetch_free(gpointer data)
{
    Fetch *fetch = data;
    g_clear_handle_id(&fetch->timer, g_source_remove);
    g_clear_pointer(&fetch->match, match_free);
    g_array_unref(fetch->wanted);
    g_free(fetch);
}

static GArray *finished_with(Recovery *recovery, const Key *key, const Hash *after, int most)
{
    return store_finished_games(recovery->store, &roster_self(recovery->roster)->key, key, after,
                                most);
}

/* Zeros if there are none. */
static Hash digest_for(Recovery *recovery, const Key *key)
{
    g_autoptr(GArray) ids = finished_with(recovery, key, &(Hash){0}, G_MAXINT);
    return ids->len ? hash_of(ids->data, ids->len * sizeof(Hash)) : (Hash){0};
}

void recovery_unlinked(Recovery *recovery, const Key *key)
{
    g_hash_table_remove(recovery->fetches, key);
}

void recovery_linked(Recovery *recovery, const Key *key)
{
    recovery_unlinked(recovery, key);
    Hash digest = digest_for(recovery, key);
    if (!hash_is_zero(&digest))
        network_send(recovery->network, key,
                     json_pack("{ss so}", "type", "past", "digest", json_hex(&digest, HASH_SIZE)));
}

static void answer_list(gpointer data, const Key *key, const json_t *message)
{
    Recovery *recovery = data;
    Hash after;
    if (!json_get_hex(message, "after", &after, HASH_SIZE))
        return;
    g_autoptr(GArray) ids = finished_with(recovery, key, &after, IDS_AT_ONCE);
    json_t *matches = json_array();
    for (guint i = 0; i < ids->len; i++)
        json_array_append_new(matches, json_hex(&g_array_index(ids, Hash, i), HASH_SIZE));
    network_send(recovery->network, key,
                 json_pack("{ss so sb}", "type", "past-ids", "matches", matches, "more",
                           ids->len == IDS_AT_ONCE));
}

/* Only to the other player of the game. */
static void answer_get(gpointer data, const Key *key, const json_t *message)
{
    Recovery *recovery = data;
    Store *store = recovery->store;
    gint64 from = json_get_number(message, "from", G_MAXINT16);
    Hash id;
    if (from < 0 || !json_get_hex(message, "match", &id, HASH_SIZE))
        return;
    json_t *answer = json_pack("{ss so}", "type", "past-game", "match", json_hex(&id, HASH_SIZE));
    g_autoptr(StoredGame) game = store_find_game(store, &id);
    if (game && game->final && key_equal(&game->opponent, key) &&
        g_bytes_get_size(game->signatures) == 2 * sizeof(Signature) &&
        !store_is_deleted(store, &id)) {
        const Signature *signatures = g_bytes_get_data(game->signatures, NULL);
        g_autoptr(GPtrArray) all = store_entries(store, &id);
        json_t *entries = json_array();
        for (guint i = (guint)from; i < MIN(all->len, from + ENTRIES_AT_ONCE); i++)
            json_array_append_new(entries, json_hex_bytes(all->pdata[i]));
        json_object_update_new(answer,
                               json_pack("{so s[oo] so sb}", "header", json_hex_bytes(game->header),
                                         "signatures", json_hex(&signatures[0], SIGNATURE_SIZE),
                                         json_hex(&signatures[1], SIGNATURE_SIZE), "entries",
                                         entries, "more", from + ENTRIES_AT_ONCE < all->len));
    }
    network_send(recovery->network, key, answer);
}

static const Hash *being_fetched(const Fetch *fetch)
{
    const GArray *wanted = fetch->wanted;
    return wanted->len ? &g_array_index(wanted, Hash, wanted->len - 1) : NULL;
}

static void finish(Fetch *fetch)
{
    Recovery *recovery = fetch->recovery;
    const Player *player = roster_player(recovery->roster, &fetch->key);
    guint count = fetch->recovered;
    recovery_unlinked(recovery, &player->key);
    if (count == 0)
        return;
    recovery->recovered(&player->key, recovery->data);
    events_tell(recovery->events, EVENT_NOTICE,
                ngettext("%u finished game that this profile lacked has come back from %s.",
                         "%u finished games that this profile lacked have come back from %s.",
                         count),
                count, player->label);
}

static gboolean ask(gpointer data)
{
    Fetch *fetch = data;
    fetch->timer = 0;
    if (being_fetched(fetch))
        network_send(fetch->recovery->network, &fetch->key,
                     json_pack("{ss so si}", "type", "past-get", "match",
                               json_hex(being_fetched(fetch), HASH_SIZE), "from", fetch->taken));
    else if (fetch->more)
        network_send(fetch->recovery->network, &fetch->key,
                     json_pack("{ss so}", "type", "past-list", "after",
                               json_hex(&fetch->listed, HASH_SIZE)));
    else
        finish(fetch);
    return G_SOURCE_REMOVE;
}

static void ask_soon(Fetch *fetch)
{
    fetch->timer = g_timeout_add(RECOVERY_PAUSE_MS, ask, fetch);
}

static void compare(gpointer data, const Key *key, const json_t *message)
{
    Recovery *recovery = data;
    Hash theirs, ours = digest_for(recovery, key);
    if (!json_get_hex(message, "digest", &theirs, HASH_SIZE) || hash_equal(&theirs, &ours) ||
        g_hash_table_contains(recovery->fetches, key))
        return;
    Fetch *fetch = g_new(Fetch, 1);
    *fetch =
        (Fetch){*key, recovery, .more = TRUE, .wanted = g_array_new(FALSE, FALSE, sizeof(Hash))};
    g_hash_table_insert(recovery->fetches, &fetch->key, fetch);
    ask_soon(fetch);
}

static gboolean lacks(Recovery *recovery, const Hash *id)
{
    g_autoptr(StoredGame) game = store_find_game(recovery->store, id);
    return !game && !store_is_deleted(recovery->store, id) &&
           !store_is_unsaved(recovery->store, id);
}

/* NULL unless a request is out. */
static Fetch *awaiting(Recovery *recovery, const Key *key)
{
    Fetch *fetch = g_hash_table_lookup(recovery->fetches, key);
    return fetch && !fetch->timer ? fetch : NULL;
}

static void take_ids(gpointer data, const Key *key, const json_t *message)
{
    Recovery *recovery = data;
    Fetch *fetch = awaiting(recovery, key);
    const json_t *matches = json_object_get(message, "matches");
    if (!fetch || being_fetched(fetch))
        return;
    fetch->more = FALSE;
    for (size_t i = 0; i < MIN(json_array_size(matches), IDS_AT_ONCE); i++) {
        Hash id;
        if (!hex_decode(json_string_value(json_array_get(matches, i)), &id, HASH_SIZE) ||
            memcmp(&id, &fetch->listed, HASH_SIZE) <= 0)
            break;
        fetch->listed = id;
        fetch->more = json_get_flag(message, "more");
        if (lacks(recovery, &id))
            g_array_append_val(fetch->wanted, id);
    }
    ask_soon(fetch);
}

/* Every signature is checked, so a game that comes back is one that we signed. */
static gboolean take_entries(Fetch *fetch, const json_t *message)
{
    const json_t *entries = json_object_get(message, "entries");
    if (!fetch->match)
        fetch->match = wire_get_opening(message, NULL);
    if (!fetch->match || !hash_equal(match_id(fetch->match), being_fetched(fetch)))
        return FALSE;
    for (size_t i = 0; i < json_array_size(entries); i++, fetch->taken++) {
        Entry entry;
        if (!wire_to_entry(json_array_get(entries, i), &entry, NULL) ||
            !match_replay(fetch->match, &entry, NULL))
            return FALSE;
    }
    return json_array_size(entries) > 0;
}

static gboolean keep(Recovery *recovery, const Match *match, const Key *opponent)
{
    const Header *header = match_header(match);
    Colour seat = header_seat_of(header, &roster_self(recovery->roster)->key);
    return seat != COLOUR_NONE && header_seat_of(header, opponent) != COLOUR_NONE &&
           match_outcome(match).standing == STANDING_FINAL && lacks(recovery, match_id(match)) &&
           archive_save(recovery->store, match, seat, 0);
}

static void take_game(gpointer data, const Key *key, const json_t *message)
{
    Recovery *recovery = data;
    Fetch *fetch = awaiting(recovery, key);
    if (!fetch || !being_fetched(fetch))
        return;
    gboolean sound = take_entries(fetch, message);
    if (!sound || !json_get_flag(message, "more")) {
        fetch->recovered += sound && keep(recovery, fetch->match, key);
        fetch->taken = 0;
        g_clear_pointer(&fetch->match, match_free);
        g_array_set_size(fetch->wanted, fetch->wanted->len - 1);
    }
    ask_soon(fetch);
}

Recovery *recovery_new(Events *events, Settings *settings, Network *network, Roster *roster,
                       Recovered recovered, gpointer data)
{
    static const MessageType messages[] = {
        {"past", compare, COSTLY_MESSAGE_TOKENS},
        {"past-list", answer_list, COSTLY_MESSAGE_TOKENS},
        {"past-get", answer_get, 2},
        {"past-ids", take_ids},
        {"past-game", take_game},
    };
    Recovery *recovery = g_new(Recovery, 1);
    *recovery = (Recovery){events, settings_store(settings), network, roster, recovered,
                           data,   key_table_new(fetch_free)};
    network_register(network, messages, G_N_ELEMENTS(messages), recovery);
    return recovery;
}

void recovery_free(Recovery *recovery)
{
    g_hash_table_unref(recovery->fetches);
    g_free(recovery);
}
