#include "src/view/library/player-record.h"

#include "src/app/roster/player.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

/* "3 wins · 2 losses · 1 draw" */
static char *tally_spell_out(Tally tally)
{
    g_autofree char *wins = g_strdup_printf(ngettext("%d win", "%d wins", tally.wins), tally.wins);
    g_autofree char *losses =
        g_strdup_printf(ngettext("%d loss", "%d losses", tally.losses), tally.losses);
    g_autofree char *draws =
        g_strdup_printf(ngettext("%d draw", "%d draws", tally.draws), tally.draws);
    return g_strjoin(" · ", wins, losses, draws, NULL);
}

static RecordLine record_line(Pool *pool, const char *game, const char *title, Tally tally)
{
    return (RecordLine){game, title, pool_take(pool, tally_spell_out(tally)), tally};
}

static const char *caption(Pool *pool, const char *name, const Key *key)
{
    return key ? pool_printf(pool, _("Your record against %s"), name)
               : pool_printf(pool, _("The record of %s"), name);
}

const PlayerRecord *player_record(Pool *pool, const char *name, const Key *key,
                                  const Results *results)
{
    PlayerRecord *record = pool_zeros(pool, PlayerRecord, 1);
    record->name = pool_take(pool, text_clean(name));
    record->key = key ? pool_take(pool, g_memdup2(key, sizeof *key)) : NULL;
    record->caption = caption(pool, record->name, key);
    record->exact_caption =
        key ? caption(pool, pool_printf(pool, "%s#%.4s", record->name, key_hex(key).text), key)
            : record->caption;
    record->total = record_line(pool, NULL, _("All Games"), results->total);

    GArray *games = g_array_new(FALSE, FALSE, sizeof(RecordLine));
    for (gsize i = 0; game_at(i); i++) {
        if (!tally_games(results->by_game[i]))
            continue;
        RecordLine line =
            record_line(pool, game_at(i)->name, _(game_at(i)->title), results->by_game[i]);
        g_array_append_val(games, line);
    }
    record->game_count = games->len;
    record->games = pool_take(pool, g_array_free(games, FALSE));
    return record;
}

static void add_record(Pool *pool, GPtrArray *records, Store *store, const char *name,
                       const Key *key)
{
    LibraryFilter filter = {.opponent = key, .name = key ? NULL : name};
    g_autofree Results *results = store_results(store, &filter);
    g_ptr_array_add(records, (gpointer)player_record(pool, name, key, results));
}

/* Those who have that name, and an id that starts with `prefix`. */
static void add_opponents(Pool *pool, GPtrArray *records, Store *store, const char *name,
                          const char *prefix)
{
    g_autoptr(GArray) rows = store_opponents_named(store, name);
    for (guint i = 0; i < rows->len; i++) {
        g_autoptr(LibraryGame) game = store_library_game(store, g_array_index(rows, gint64, i));
        if (game && g_ascii_strncasecmp(key_hex(&game->opponent).text, prefix, strlen(prefix)) == 0)
            add_record(pool, records, store, game->saved->facts.names[colour_other(game->own)],
                       &game->opponent);
    }
}

const GPtrArray *player_records_named(Pool *pool, Store *store, const char *typed)
{
    GPtrArray *records = pool_take_full(pool, g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
    const char *mark = strrchr(typed, '#');
    add_opponents(pool, records, store, typed, "");
    if (records->len == 0 && mark)
        add_opponents(pool, records, store,
                      pool_take(pool, g_strndup(typed, (gsize)(mark - typed))), mark + 1);
    if (records->len > 0)
        return records;
    g_autoptr(GArray) rows = store_search(store, &(LibraryFilter){.name = typed});
    if (rows->len > 0)
        add_record(pool, records, store, typed, NULL);
    return records;
}

static json_t *tally_json(Tally tally)
{
    return json_pack("{si si si}", "wins", tally.wins, "losses", tally.losses, "draws",
                     tally.draws);
}

json_t *player_record_json(const PlayerRecord *record)
{
    json_t *json = json_pack("{ss so}", "name", record->name, "id", key_json(record->key));
    json_t *games = json_object();
    for (guint i = 0; i < record->game_count; i++)
        json_object_set_new(games, record->games[i].game, tally_json(record->games[i].tally));
    json_object_update_new(json, tally_json(record->total.tally));
    json_object_set_new(json, "games", games);
    return json;
}
