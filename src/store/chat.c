#include "src/store/chat.h"

#include "src/common/limits.h"
#include "src/common/text.h"
#include "src/store/sql/query.h"

#define LINE_COLUMNS "player, line, mine, text, date, missed"

void store_save_chat(Store *store, const StoredLine *line, const Key *sender)
{
    gboolean kept = query_keep(
        store, "INSERT INTO chat (" LINE_COLUMNS ", waiting) VALUES (?, ?, ?, ?, ?, ?, ?)",
        "klitlik", &line->player, line->id, line->mine, line->text, line->date, line->missed,
        sender);
    query_keep(store,
               "DELETE FROM chat WHERE player = ?1 AND waiting IS NULL AND id <= (SELECT id FROM "
               "chat WHERE player = ?1 ORDER BY id DESC LIMIT 1 OFFSET ?2)",
               "ki", &line->player, (int)MAX_STORED_CHAT_LINES);
    query_end_chat(store, kept);
}

/* The lines that one call drops cost more than the longest that can be added. */
void store_trim_chat(Store *store, int bytes)
{
    enum { ROW_COST = 100, LINES_AT_ONCE = 50 };
    G_STATIC_ASSERT(LINES_AT_ONCE * ROW_COST > 4 * MAX_CHAT_CHARACTERS + ROW_COST);
    query_keep(store,
               "WITH sizes AS (SELECT player, sum(length(CAST(text AS BLOB)) + ?1) AS size "
               "FROM chat WHERE waiting IS NULL GROUP BY player) "
               "DELETE FROM chat WHERE id IN (SELECT id FROM chat WHERE waiting IS NULL AND "
               "player = (SELECT player FROM sizes WHERE (SELECT sum(size) FROM sizes) > ?2 "
               "ORDER BY size DESC LIMIT 1) ORDER BY id LIMIT ?3)",
               "iii", (int)ROW_COST, bytes, (int)LINES_AT_ONCE);
}

void store_settle_chat(Store *store, gint64 id, gboolean missed)
{
    query_keep(store, "UPDATE chat SET waiting = NULL, missed = ? WHERE line = ? AND mine", "il",
               missed, id);
}

gboolean store_has_chat(Store *store, const Key *player, gint64 id)
{
    g_auto(Query) query = query_start(
        store, "SELECT 1 FROM chat WHERE player = ? AND line = ? AND NOT mine", "kl", player, id);
    return query_next(&query);
}

static void read_lines(Query *query, ChatReader read, gpointer data)
{
    while (query_next(query)) {
        g_autofree char *text = text_clean(query_text(query, 3));
        StoredLine line = {.id = query_number(query, 1),
                           .mine = query_number(query, 2) != 0,
                           .text = text,
                           .date = query_number(query, 4),
                           .missed = query_number(query, 5) != 0};
        query_key(query, 0, &line.player);
        read(&line, data);
    }
}

void store_read_chat(Store *store, const Key *player, int count, ChatReader read, gpointer data)
{
    g_auto(Query) query = query_start(store,
                                      "SELECT " LINE_COLUMNS " FROM (SELECT * FROM chat "
                                      "WHERE player = ? ORDER BY id DESC LIMIT ?) ORDER BY id",
                                      "ki", player, count);
    read_lines(&query, read, data);
}

void store_read_waiting_chat(Store *store, const Key *sender, ChatReader read, gpointer data)
{
    g_auto(Query) query = query_start(
        store, "SELECT " LINE_COLUMNS " FROM chat WHERE waiting = ? ORDER BY id", "k", sender);
    read_lines(&query, read, data);
}

void store_clear_chat(Store *store, const Key *player)
{
    query_keep(store, "DELETE FROM chat WHERE player = ?", "k", player);
    query_leave_no_trace(store);
}
