/* Finished games that a profile lacks, and did not delete, come back from the opponent. */
#include "src/app/app-private.h"
#include "src/session/archive.h"
#include "src/session/wire.h"

#include <glib/gi18n.h>

enum { IDS_AT_ONCE = 200, ENTRIES_AT_ONCE = 24 };

/* What we are getting from one player. One request is out at a time. */
typedef struct {
    Key key;
    App *app;
    Hash listed;     /* the last id that they have told us */
    gboolean more;   /* to be listed */
    GArray *wanted;  /* of Hash; the last is being fetched */
    Match *match;    /* so far, or NULL */
    guint taken;     /* of its entries */
    guint recovered; /* games */
    guint timer;
} Recovery;

static void recovery_free(gpointer data)
{
    Recovery *recovery = data;
    g_clear_handle_id(&recovery->timer, g_source_remove);
    g_clear_pointer(&recovery->match, match_free);
    g_array_unref(recovery->wanted);
    g_free(recovery);
}

void recovery_init(App *app)
{
    app->old->recoveries = key_table_new(recovery_free);
}

static GArray *finished_with(App *app, const Key *key, const Hash *after, int most)
{
    return store_finished_games(app->old->profile->store, &app->old->self.key, key, after, most);
}

/* Zeros if there are none. */
static Hash digest_for(App *app, const Key *key)
{
    g_autoptr(GArray) ids = finished_with(app, key, &(Hash){0}, G_MAXINT);
    return ids->len ? hash_of(ids->data, ids->len * sizeof(Hash)) : (Hash){0};
}

void recovery_unlinked(App *app, const Key *key)
{
    g_hash_table_remove(app->old->recoveries, key);
}

void recovery_linked(App *app, const Key *key)
{
    recovery_unlinked(app, key);
    Hash digest = digest_for(app, key);
    if (!hash_is_zero(&digest))
        network_send(app, key,
                     json_pack("{ss so}", "type", "past", "digest", json_hex(&digest, HASH_SIZE)));
}

static void answer_list(App *app, const Player *player, const json_t *message)
{
    Hash after;
    if (!json_get_hex(message, "after", &after, HASH_SIZE))
        return;
    g_autoptr(GArray) ids = finished_with(app, &player->key, &after, IDS_AT_ONCE);
    json_t *matches = json_array();
    for (guint i = 0; i < ids->len; i++)
        json_array_append_new(matches, json_hex(&g_array_index(ids, Hash, i), HASH_SIZE));
    network_send(app, &player->key,
                 json_pack("{ss so sb}", "type", "past-ids", "matches", matches, "more",
                           ids->len == IDS_AT_ONCE));
}

/* Only to the other player of the game. */
static void answer_get(App *app, const Player *player, const json_t *message)
{
    Store *store = app->old->profile->store;
    gint64 from = json_get_number(message, "from", G_MAXINT16);
    Hash id;
    if (from < 0 || !json_get_hex(message, "match", &id, HASH_SIZE))
        return;
    json_t *answer = json_pack("{ss so}", "type", "past-game", "match", json_hex(&id, HASH_SIZE));
    g_autoptr(StoredGame) game = store_find_game(store, &id);
    if (game && game->final && key_equal(&game->opponent, &player->key) &&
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
    network_send(app, &player->key, answer);
}

static const Hash *being_fetched(const Recovery *recovery)
{
    const GArray *wanted = recovery->wanted;
    return wanted->len ? &g_array_index(wanted, Hash, wanted->len - 1) : NULL;
}

static void finish(Recovery *recovery)
{
    App *app = recovery->app;
    Player *player = roster_find(app, &recovery->key);
    guint count = recovery->recovered;
    recovery_unlinked(app, &player->key);
    if (count == 0)
        return;
    player->tally = sessions_tally(app->old->sessions, &player->key);
    events_tell(app, EVENT_NOTICE,
                ngettext("%u finished game that this profile lacked has come back from %s.",
                         "%u finished games that this profile lacked have come back from %s.",
                         count),
                count, player->label);
}

static gboolean ask(gpointer data)
{
    Recovery *recovery = data;
    recovery->timer = 0;
    if (being_fetched(recovery))
        network_send(recovery->app->network, &recovery->key,
                     json_pack("{ss so si}", "type", "past-get", "match",
                               json_hex(being_fetched(recovery), HASH_SIZE), "from",
                               recovery->taken));
    else if (recovery->more)
        network_send(recovery->app->network, &recovery->key,
                     json_pack("{ss so}", "type", "past-list", "after",
                               json_hex(&recovery->listed, HASH_SIZE)));
    else
        finish(recovery);
    return G_SOURCE_REMOVE;
}

static void ask_soon(Recovery *recovery)
{
    recovery->timer = g_timeout_add(RECOVERY_PAUSE_MS, ask, recovery);
}

static void compare(App *app, const Player *player, const json_t *message)
{
    Hash theirs, ours = digest_for(app, &player->key);
    if (!json_get_hex(message, "digest", &theirs, HASH_SIZE) || hash_equal(&theirs, &ours) ||
        g_hash_table_contains(app->old->recoveries, &player->key))
        return;
    Recovery *recovery = g_new(Recovery, 1);
    *recovery = (Recovery){player->key, app, .more = TRUE,
                           .wanted = g_array_new(FALSE, FALSE, sizeof(Hash))};
    g_hash_table_insert(app->old->recoveries, &recovery->key, recovery);
    ask_soon(recovery);
}

static gboolean lacks(App *app, const Hash *id)
{
    g_autoptr(StoredGame) game = store_find_game(app->old->profile->store, id);
    return !game && !store_is_deleted(app->old->profile->store, id) &&
           !store_is_unsaved(app->old->profile->store, id);
}

/* NULL unless a request is out. */
static Recovery *awaiting(App *app, const Player *player)
{
    Recovery *recovery = g_hash_table_lookup(app->old->recoveries, &player->key);
    return recovery && !recovery->timer ? recovery : NULL;
}

static void take_ids(App *app, const Player *player, const json_t *message)
{
    Recovery *recovery = awaiting(app, player);
    const json_t *matches = json_object_get(message, "matches");
    if (!recovery || being_fetched(recovery))
        return;
    recovery->more = FALSE;
    for (size_t i = 0; i < MIN(json_array_size(matches), IDS_AT_ONCE); i++) {
        Hash id;
        if (!hex_decode(json_string_value(json_array_get(matches, i)), &id, HASH_SIZE) ||
            memcmp(&id, &recovery->listed, HASH_SIZE) <= 0)
            break;
        recovery->listed = id;
        recovery->more = json_get_flag(message, "more");
        if (lacks(app, &id))
            g_array_append_val(recovery->wanted, id);
    }
    ask_soon(recovery);
}

/* Every signature is checked, so a game that comes back is one that we signed. */
static gboolean take_entries(Recovery *recovery, const json_t *message)
{
    const json_t *entries = json_object_get(message, "entries");
    if (!recovery->match)
        recovery->match = wire_get_opening(message, NULL);
    if (!recovery->match || !hash_equal(match_id(recovery->match), being_fetched(recovery)))
        return FALSE;
    for (size_t i = 0; i < json_array_size(entries); i++, recovery->taken++) {
        Entry entry;
        if (!wire_to_entry(json_array_get(entries, i), &entry, NULL) ||
            !match_replay(recovery->match, &entry, NULL))
            return FALSE;
    }
    return json_array_size(entries) > 0;
}

static gboolean keep(App *app, const Match *match, const Key *opponent)
{
    const Header *header = match_header(match);
    Colour seat = header_seat_of(header, &app->old->self.key);
    return seat != COLOUR_NONE && header_seat_of(header, opponent) != COLOUR_NONE &&
           match_outcome(match).standing == STANDING_FINAL && lacks(app, match_id(match)) &&
           archive_save(app->old->profile->store, match, seat, 0);
}

static void take_game(App *app, const Player *player, const json_t *message)
{
    Recovery *recovery = awaiting(app, player);
    if (!recovery || !being_fetched(recovery))
        return;
    gboolean sound = take_entries(recovery, message);
    if (!sound || !json_get_flag(message, "more")) {
        recovery->recovered += sound && keep(app, recovery->match, &player->key);
        recovery->taken = 0;
        g_clear_pointer(&recovery->match, match_free);
        g_array_set_size(recovery->wanted, recovery->wanted->len - 1);
    }
    ask_soon(recovery);
}

void recovery_receive(App *app, const Player *player, const json_t *message)
{
    static const struct {
        const char *type;
        void (*receive)(App *app, const Player *player, const json_t *message);
        int tokens; /* beyond those of any message */
    } types[] = {
        {"past", compare, COSTLY_MESSAGE_TOKENS - 1},
        {"past-list", answer_list, COSTLY_MESSAGE_TOKENS - 1},
        {"past-get", answer_get, 1},
        {"past-ids", take_ids},
        {"past-game", take_game},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(types); i++)
        if (json_text_is(message, "type", types[i].type) &&
            mesh_charge(app->old->mesh, &player->key, types[i].tokens))
            types[i].receive(app, player, message);
}
