#include "src/session/archive.h"
#include "src/session/local.h"
#include "src/session/sessions-private.h"
#include "src/session/wire.h"

enum { SAVE_AGAIN_SECONDS = 3 };

Sessions *sessions_new(Mesh *mesh, Store *store, const Signer *signer,
                       const SessionsHandlers *handlers, gpointer data)
{
    Sessions *sessions = g_new(Sessions, 1);
    *sessions =
        (Sessions){mesh,     store, signer,
                   handlers, data,  g_ptr_array_new_with_free_func((GDestroyNotify)session_free)};
    sessions->computer = computer_new();
    sessions->started = time_now();
    sessions->neighbours = key_table_new(g_free);
    return sessions;
}

void sessions_stop(Sessions *sessions)
{
    Session *playing = sessions_playing(sessions);
    if (playing && playing->local)
        session_stop_local_clock(playing);
    if (playing && !playing->local && match_waits(playing->match) &&
        party_may_adjourn(&playing->party)) {
        party_leave_board(&playing->party, time_now());
        session_save(playing);
        exchange_send(playing);
    }
    for (guint i = 0; i < sessions->all->len; i++) {
        Session *session = sessions->all->pdata[i];
        session_save(session);
        if (session_is_attended(session) || session == playing)
            session_keep_timeline(session, TRUE);
    }
    sessions->tick_ms = 0;
    g_clear_handle_id(&sessions->ticker, g_source_remove);
    g_clear_handle_id(&sessions->saver, g_source_remove);
    g_clear_pointer(&sessions->computer, computer_free);
}

void sessions_free(Sessions *sessions)
{
    g_ptr_array_unref(sessions->all);
    g_hash_table_unref(sessions->neighbours);
    g_free(sessions);
}

Session *sessions_board(const Sessions *sessions)
{
    return sessions->board;
}

Session *sessions_playing(const Sessions *sessions)
{
    Session *board = sessions->board;
    return board && !session_is_watched(board) && session_state(board) == SESSION_ACTIVE ? board
                                                                                         : NULL;
}

Session *sessions_live(const Sessions *sessions)
{
    Session *playing = sessions_playing(sessions);
    return playing && !playing->local ? playing : NULL;
}

Session *sessions_find(const Sessions *sessions, const Hash *match)
{
    for (guint i = 0; i < sessions->all->len; i++) {
        Session *session = sessions->all->pdata[i];
        if (hash_equal(match_id(session->match), match))
            return session;
    }
    return NULL;
}

gboolean sessions_awaits(const Sessions *sessions, const Match *match)
{
    const Hash *awaited = sessions->handlers->awaited(sessions->data);
    return awaited && hash_equal(awaited, match_id(match));
}

static void count_result(Tally *tally, OwnResult result, int times)
{
    tally->wins += result == RESULT_WIN ? times : 0;
    tally->losses += result == RESULT_LOSS ? times : 0;
    tally->draws += result == RESULT_DRAW ? times : 0;
}

Tally sessions_tally(const Sessions *sessions, const Key *opponent)
{
    Tally tally = store_tally(sessions->store, opponent);
    for (guint i = 0; i < sessions->all->len; i++) {
        const Session *session = sessions->all->pdata[i];
        if (!session->unsaved || !session_is_with(session, opponent))
            continue;
        g_autoptr(StoredGame) stale = store_find_game(sessions->store, match_id(session->match));
        count_result(&tally, stale ? stale->result : RESULT_UNFINISHED, -1);
        count_result(&tally, archive_result(session->match, session->party.seat), 1);
    }
    return tally;
}

void sessions_tidy(Sessions *sessions)
{
    for (guint i = sessions->all->len; i-- > 0;) {
        Session *session = sessions->all->pdata[i];
        if (session == sessions->board || session_is_watched(session) ||
            session_is_attended(session))
            continue;
        if (!session->unsaved && (session->local || session_is_final(session) ||
                                  !mesh_is_linked(sessions->mesh, session_opponent(session))))
            g_ptr_array_remove_index(sessions->all, i);
    }
}

static gboolean on_save_due(gpointer data)
{
    Sessions *sessions = data;
    sessions->saver = 0;
    for (guint i = 0; i < sessions->all->len; i++)
        session_save(sessions->all->pdata[i]);
    return G_SOURCE_REMOVE;
}

void sessions_save_later(Sessions *sessions)
{
    if (!sessions->saver)
        sessions->saver = g_timeout_add_seconds(SAVE_AGAIN_SECONDS, on_save_due, sessions);
}

void sessions_put_on_board(Sessions *sessions, Session *session)
{
    local_put_away(sessions);
    session->active = TRUE;
    sessions->board = session;
    sessions_attend(sessions);
    news_of_start(session);
}

void sessions_send_entries(Sessions *sessions, const Key *key, SendCursor *feed, const Match *match)
{
    for (const Entry *entry; (entry = send_cursor_next(feed, match));) {
        g_autoptr(json_t) message = wire_entry_message(entry);
        mesh_send(sessions->mesh, key, message);
    }
}
