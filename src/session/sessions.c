#include "src/session/archive.h"
#include "src/session/session-private.h"

enum { SAVE_AGAIN_SECONDS = 3 };

struct Sessions {
    SessionsContext context;
    GPtrArray *all;
    Session *board;
    guint ticker, tick_ms, saver;
    gboolean stopped;
};

static void session_free(gpointer data)
{
    Session *session = data;
    session->kind->free(session->game);
    match_free(session->match);
    g_free(session->rival);
    g_free(session->stopped);
    g_free(session);
}

Sessions *sessions_new(const SessionsContext *context)
{
    Sessions *sessions = g_new(Sessions, 1);
    *sessions = (Sessions){*context, g_ptr_array_new_with_free_func(session_free)};
    return sessions;
}

const SessionsContext *sessions_context(const Sessions *sessions)
{
    return &sessions->context;
}

void sessions_stop(Sessions *sessions)
{
    for (guint i = 0; i < sessions->all->len; i++) {
        Session *session = sessions->all->pdata[i];
        session_save(session);
        if (session->kind->stop)
            session->kind->stop(session->game);
    }
    sessions->stopped = TRUE;
    sessions->tick_ms = 0;
    g_clear_handle_id(&sessions->ticker, g_source_remove);
    g_clear_handle_id(&sessions->saver, g_source_remove);
}

void sessions_clear(Sessions *sessions)
{
    sessions->board = NULL;
    sessions->stopped = FALSE;
    g_ptr_array_set_size(sessions->all, 0);
    sessions_attend(sessions);
}

void sessions_free(Sessions *sessions)
{
    g_clear_handle_id(&sessions->saver, g_source_remove);
    g_ptr_array_unref(sessions->all);
    g_free(sessions);
}

Session *sessions_add(Sessions *sessions, const SessionKind *kind, gpointer game, Match *match,
                      Colour seat, const char *rival)
{
    Session *session = g_new(Session, 1);
    *session = (Session){sessions, kind, game, match, seat, g_strdup(rival)};
    session->announced =
        (Announced){match_entry_count(match), match_ply(match), session_outcome(session)};
    g_ptr_array_add(sessions->all, session);
    session_log(session, "opened with %u entries", match_entry_count(match));
    return session;
}

void sessions_remove(Sessions *sessions, Session *session)
{
    if (sessions->board == session)
        sessions->board = NULL;
    g_ptr_array_remove(sessions->all, session);
}

void sessions_tidy(Sessions *sessions)
{
    for (guint i = sessions->all->len; i-- > 0;) {
        const Session *session = sessions->all->pdata[i];
        if (session != sessions->board && !session->saving.due &&
            !session->kind->is_needed(session->game))
            g_ptr_array_remove_index(sessions->all, i);
    }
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
    return playing && session_opponent(playing) ? playing : NULL;
}

void sessions_put_away(Sessions *sessions)
{
    Session *session = sessions->board;
    if (!session || !session->kind->yield)
        return;
    session->kind->yield(session->game);
    session->active = FALSE;
    sessions->board = NULL;
    session_log(session, "put away");
    sessions_attend(sessions);
    sessions_changed(sessions, NULL);
}

void session_take_board(Session *session)
{
    sessions_put_away(session->sessions);
    session->active = TRUE;
    session->sessions->board = session;
    sessions_attend(session->sessions);
}

void session_show_result(Session *session)
{
    Sessions *sessions = session->sessions;
    if (!sessions->board || session_state(sessions->board) != SESSION_ACTIVE)
        sessions->board = session;
    sessions_attend(sessions);
}

static guint tick_ms_of(const Session *session)
{
    return session->kind->tick_ms ? session->kind->tick_ms(session->game) : 0;
}

static gboolean on_tick(gpointer data)
{
    Sessions *sessions = data;
    for (guint i = 0; i < sessions->all->len; i++) {
        const Session *session = sessions->all->pdata[i];
        if (tick_ms_of(session))
            session->kind->tick(session->game);
    }
    sessions_attend(sessions);
    return G_SOURCE_CONTINUE;
}

void sessions_attend(Sessions *sessions)
{
    const Session *live = sessions_live(sessions);
    mesh_set_opponent(sessions->context.mesh, live ? session_opponent(live) : NULL);

    guint wanted = 0;
    for (guint i = 0; !sessions->stopped && i < sessions->all->len; i++) {
        guint own = tick_ms_of(sessions->all->pdata[i]);
        if (own && (!wanted || own < wanted))
            wanted = own;
    }
    if (wanted == sessions->tick_ms)
        return;
    g_clear_handle_id(&sessions->ticker, g_source_remove);
    sessions->tick_ms = wanted;
    if (wanted)
        sessions->ticker = g_timeout_add(wanted, on_tick, sessions);
}

static gboolean on_save_due(gpointer data)
{
    Sessions *sessions = data;
    sessions->saver = 0;
    for (guint i = 0; i < sessions->all->len; i++)
        session_save(sessions->all->pdata[i]);
    return G_SOURCE_REMOVE;
}

void session_save(Session *session)
{
    Sessions *sessions = session->sessions;
    Saving *saving = &session->saving;
    guint count = match_entry_count(session->match);
    if (session_is_watched(session) || saving->damaged ||
        (count == saving->entries && !saving->due))
        return;
    saving->due =
        !archive_save(sessions->context.store, session->match, session->seat, saving->entries);
    if (saving->due)
        session_log(session, "could not be saved");
    else
        saving->entries = count;
    if (saving->due && !sessions->saver)
        sessions->saver = g_timeout_add_seconds(SAVE_AGAIN_SECONDS, on_save_due, sessions);
    /* Another program may delete a game, not knowing that it is being played. */
    if (session_state(session) == SESSION_ACTIVE)
        store_revive(sessions->context.store, match_id(session->match));
}

static void count_result(Tally *tally, OwnResult result, int times)
{
    tally->wins += result == RESULT_WIN ? times : 0;
    tally->losses += result == RESULT_LOSS ? times : 0;
    tally->draws += result == RESULT_DRAW ? times : 0;
}

Tally sessions_tally(const Sessions *sessions, const Key *opponent)
{
    Store *store = sessions->context.store;
    Tally tally = store_tally(store, opponent);
    for (guint i = 0; i < sessions->all->len; i++) {
        const Session *session = sessions->all->pdata[i];
        if (!session->saving.due || !session_opponent(session) ||
            !key_equal(session_opponent(session), opponent))
            continue;
        g_autoptr(StoredGame) stale = store_find_game(store, match_id(session->match));
        count_result(&tally, stale ? stale->result : RESULT_UNFINISHED, -1);
        count_result(&tally, archive_result(session->match, session->seat), 1);
    }
    return tally;
}

void sessions_changed(Sessions *sessions, const Session *session)
{
    sessions->context.changed(session, sessions->context.data);
}

G_GNUC_PRINTF(3, 0)
static void emit(Sessions *sessions, Event event, const char *format, va_list arguments)
{
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    event.text = text;
    if (event.session)
        session_log(event.session, "%s", text);
    else
        g_log(GAME_LOG_DOMAIN, G_LOG_LEVEL_DEBUG, "%s", text);
    sessions_changed(sessions, event.session);
    sessions->context.event(&event, sessions->context.data);
}

void sessions_tell(Sessions *sessions, EventKind kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    emit(sessions, (Event){kind}, format, arguments);
    va_end(arguments);
}

void session_emit(Session *session, Event event, const char *format, ...)
{
    event.session = session;
    event.key = session_opponent(session);
    event.name = event.key ? session_opponent_name(session) : NULL;
    va_list arguments;
    va_start(arguments, format);
    emit(session->sessions, event, format, arguments);
    va_end(arguments);
}
