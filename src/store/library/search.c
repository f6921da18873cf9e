/* A search is one pass over one index, with only the conditions that it needs. */
#include "src/store/library/search.h"

#include "src/store/library.h"
#include "src/store/library/keys.h"
#include "src/store/sql/query.h"

#include <string.h>

#define NAMED_SIDE "(black != ?3)"

/* A filter's values, as the database holds them. */
typedef struct {
    char *name, *words;
    Hash lowest, highest;
} Values;

static void values_clear(Values *values)
{
    g_free(values->name);
    g_free(values->words);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Values, values_clear)

static gboolean pad_id(const char *prefix, char filler, Hash *id)
{
    Hex hex = {0};
    if (strlen(prefix) >= sizeof hex.text)
        return FALSE;
    memset(hex.text, filler, sizeof hex.text - 1);
    for (gsize i = 0; prefix[i]; i++)
        hex.text[i] = g_ascii_tolower(prefix[i]);
    return hex_decode(hex.text, id, sizeof *id);
}

static Values values_of(const LibraryFilter *filter)
{
    Values values = {filter->name ? keys_fold(filter->name) : NULL,
                     keys_fold(filter->words ? filter->words : "")};
    if (filter->id_prefix && !(pad_id(filter->id_prefix, '0', &values.lowest) &&
                               pad_id(filter->id_prefix, 'f', &values.highest)))
        values.lowest = values.highest = (Hash){0};
    return values;
}

static gboolean holds(sqlite3_value *name, const char *word, gsize length)
{
    const void *bytes = sqlite3_value_blob(name);
    return bytes && memmem(bytes, (gsize)sqlite3_value_bytes(name), word, length);
}

/* has_words(WORDS, NAME, NAME): whether each word is part of one name or the other. */
static void has_words(sqlite3_context *context, int count, sqlite3_value **values)
{
    const char *word = (const char *)sqlite3_value_text(values[0]);
    gboolean found = word != NULL;
    while (found && *word) {
        gsize length = (gsize)(strchrnul(word, ' ') - word);
        found = holds(values[1], word, length) || holds(values[2], word, length);
        word += length + (word[length] == ' ');
    }
    sqlite3_result_int(context, found);
}

/* sgf_date(SGF): the Unix time of the date in a game that Parlour wrote, or NULL. It is for a
 * migration, which has no time to read the moves. */
static void sgf_date(sqlite3_context *context, int count, sqlite3_value **values)
{
    const char *sgf = (const char *)sqlite3_value_text(values[0]);
    const char *start = sgf ? strstr(sgf, "]DT[") : NULL;
    g_autofree char *text = start ? g_strndup(start + 4, strcspn(start + 4, "]")) : NULL;
    int day = text ? keys_day(text) : 0;
    if (day)
        sqlite3_result_int64(context, keys_unix_date(day));
}

void search_add_functions(sqlite3 *database)
{
    sqlite3_create_function(database, "sgf_date", 1, SQLITE_UTF8, NULL, sgf_date, NULL, NULL);
    sqlite3_create_function(database, "has_words", 3, SQLITE_UTF8 | SQLITE_DETERMINISTIC, NULL,
                            has_words, NULL, NULL);
}

static void add_result(GString *sql, WantedResult result, const char *side)
{
    static const Winner winners[WANT_COUNT] = {
        [WANT_DRAWN] = WINNER_DRAW,
        [WANT_BLACK_WON] = WINNER_BLACK,
        [WANT_WHITE_WON] = WINNER_WHITE,
        [WANT_NO_RESULT] = WINNER_NONE,
    };
    if (result == WANT_WON)
        g_string_append_printf(sql, " AND winner < %d AND winner = %s", WINNER_DRAW, side);
    else if (result == WANT_LOST)
        g_string_append_printf(sql, " AND winner = 1 - %s", side);
    else if (result != WANT_ANY)
        g_string_append_printf(sql, " AND winner = %d", winners[result]);
}

/* Gives each game's row and, with `results`, its game, its winner and the side that counts. */
static Query start_search(Store *store, const LibraryFilter *filter, const Values *values,
                          gboolean results)
{
    const char *side = filter->name ? NAMED_SIDE : "own";
    g_autoptr(GString) sql = g_string_new("SELECT id");
    if (results)
        g_string_append_printf(sql, ", game, winner, %s", side);
    /* The plus keeps SQLite from choosing the wide index over that of the ids. */
    g_string_append(sql, filter->id_prefix ? " FROM library WHERE hash BETWEEN ?4 AND ?5 AND +"
                                           : " FROM library WHERE ");
    g_string_append(sql, filter->deleted ? "deleted > 0" : "deleted = 0");
    add_result(sql, filter->result, side);
    g_string_append(sql, filter->game ? " AND game = ?1" : "");
    g_string_append(sql, filter->opponent ? " AND opponent = ?2" : "");
    g_string_append(sql, filter->name ? " AND (black = ?3 OR white = ?3)" : "");
    g_string_append(sql, *values->words ? " AND has_words(?6, black, white)" : "");
    g_string_append(sql, " ORDER BY date DESC, id DESC");
    return query_start(store, g_intern_string(sql->str), "tktkkt",
                       filter->game ? filter->game->name : NULL, filter->opponent, values->name,
                       &values->lowest, &values->highest, values->words);
}

GArray *store_search(Store *store, const LibraryFilter *filter)
{
    g_auto(Values) values = values_of(filter);
    return query_numbers(start_search(store, filter, &values, FALSE));
}

static void count_result(Tally *tally, gint64 winner, gint64 side)
{
    if (winner == WINNER_DRAW)
        tally->draws++;
    else if (winner != WINNER_NONE)
        ++*(winner == side ? &tally->wins : &tally->losses);
}

Results *store_results(Store *store, const LibraryFilter *filter)
{
    gsize games = 0;
    while (game_at(games))
        games++;
    Results *results = g_malloc0(sizeof *results + games * sizeof(Tally));
    g_auto(Values) values = values_of(filter);
    g_auto(Query) query = start_search(store, filter, &values, TRUE);
    while (query_next(&query)) {
        const char *name = query_text(&query, 1);
        gint64 winner = query_number(&query, 2), side = query_number(&query, 3);
        gsize i = 0;
        while (i < games && !g_str_equal(game_at(i)->name, name))
            i++;
        if (i < games && side != COLOUR_NONE) {
            count_result(&results->total, winner, side);
            count_result(&results->by_game[i], winner, side);
        }
    }
    return results;
}

GArray *store_opponents_named(Store *store, const char *name)
{
    g_autofree char *folded = keys_fold(name);
    return query_numbers(
        query_start(store,
                    "SELECT max(id) FROM library WHERE deleted = 0 AND opponent IS NOT NULL AND "
                    "CASE own WHEN 0 THEN white ELSE black END = ? GROUP BY opponent ORDER BY 1",
                    "t", folded));
}
