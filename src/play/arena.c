#include "src/play/archive.h"
#include "src/play/arena-private.h"
#include "src/play/local.h"
#include "src/play/wire.h"

enum { SAVE_AGAIN_SECONDS = 3 };

Arena *arena_new(Mesh *mesh, Store *store, const Signer *signer, const ArenaHandlers *handlers,
                 gpointer data)
{
    Arena *arena = g_new(Arena, 1);
    *arena = (Arena){mesh,     store, signer,
                     handlers, data,  g_ptr_array_new_with_free_func((GDestroyNotify)session_free)};
    arena->computer = computer_new();
    arena->started = time_now();
    arena->neighbours = key_table_new(g_free);
    return arena;
}

void arena_stop(Arena *arena)
{
    Session *playing = arena_playing(arena);
    if (playing && playing->local)
        session_stop_local_clock(playing);
    if (playing && !playing->local && match_waits(playing->match) &&
        party_may_adjourn(&playing->party)) {
        party_leave_board(&playing->party, time_now());
        session_save(playing);
        exchange_send(playing);
    }
    for (guint i = 0; i < arena->sessions->len; i++) {
        Session *session = arena->sessions->pdata[i];
        session_save(session);
        if (session_is_attended(session) || session == playing)
            session_keep_timeline(session, TRUE);
    }
    arena->tick_ms = 0;
    g_clear_handle_id(&arena->ticker, g_source_remove);
    g_clear_handle_id(&arena->saver, g_source_remove);
    g_clear_pointer(&arena->computer, computer_free);
}

void arena_free(Arena *arena)
{
    g_ptr_array_unref(arena->sessions);
    g_hash_table_unref(arena->neighbours);
    g_free(arena);
}

Session *arena_board(const Arena *arena)
{
    return arena->board;
}

Session *arena_playing(const Arena *arena)
{
    Session *board = arena->board;
    return board && !session_is_watched(board) && session_state(board) == SESSION_ACTIVE ? board
                                                                                         : NULL;
}

Session *arena_live(const Arena *arena)
{
    Session *playing = arena_playing(arena);
    return playing && !playing->local ? playing : NULL;
}

Session *arena_find(const Arena *arena, const Hash *match)
{
    for (guint i = 0; i < arena->sessions->len; i++) {
        Session *session = arena->sessions->pdata[i];
        if (hash_equal(match_id(session->match), match))
            return session;
    }
    return NULL;
}

gboolean arena_awaits(const Arena *arena, const Match *match)
{
    const Hash *awaited = arena->handlers->awaited(arena->data);
    return awaited && hash_equal(awaited, match_id(match));
}

static void count_result(Tally *tally, OwnResult result, int times)
{
    tally->wins += result == RESULT_WIN ? times : 0;
    tally->losses += result == RESULT_LOSS ? times : 0;
    tally->draws += result == RESULT_DRAW ? times : 0;
}

Tally arena_tally(const Arena *arena, const Key *opponent)
{
    Tally tally = store_tally(arena->store, opponent);
    for (guint i = 0; i < arena->sessions->len; i++) {
        const Session *session = arena->sessions->pdata[i];
        if (!session->unsaved || !session_is_with(session, opponent))
            continue;
        g_autoptr(StoredGame) stale = store_find_game(arena->store, match_id(session->match));
        count_result(&tally, stale ? stale->result : RESULT_UNFINISHED, -1);
        count_result(&tally, archive_result(session->match, session->party.seat), 1);
    }
    return tally;
}

void arena_tidy(Arena *arena)
{
    for (guint i = arena->sessions->len; i-- > 0;) {
        Session *session = arena->sessions->pdata[i];
        if (session == arena->board || session_is_watched(session) || session_is_attended(session))
            continue;
        if (!session->unsaved && (session->local || session_is_final(session) ||
                                  !mesh_is_linked(arena->mesh, session_opponent(session))))
            g_ptr_array_remove_index(arena->sessions, i);
    }
}

static gboolean on_save_due(gpointer data)
{
    Arena *arena = data;
    arena->saver = 0;
    for (guint i = 0; i < arena->sessions->len; i++)
        session_save(arena->sessions->pdata[i]);
    return G_SOURCE_REMOVE;
}

void arena_save_later(Arena *arena)
{
    if (!arena->saver)
        arena->saver = g_timeout_add_seconds(SAVE_AGAIN_SECONDS, on_save_due, arena);
}

void arena_put_on_board(Arena *arena, Session *session)
{
    local_put_away(arena);
    session->active = TRUE;
    arena->board = session;
    arena_attend(arena);
    news_of_start(session);
}

void arena_send_entries(Arena *arena, const Key *key, Feed *feed, const Match *match)
{
    for (const Entry *entry; (entry = feed_next(feed, match));) {
        g_autoptr(json_t) message = wire_entry_message(entry);
        mesh_send(arena->mesh, key, message);
    }
}
