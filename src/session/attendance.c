/* Keeps each unfinished game aware of time and of its surroundings, on the board or not, and stores
 * its timeline so that the next run knows when this one ended. */
#include "src/session/sessions-private.h"
#include "src/store/library.h"
#include "src/store/timelines.h"

enum { PLAYING_TICK_MS = 100, WAITING_TICK_MS = 500, HEARTBEAT_MS = 1000 };

static BoardUse board_use(const Session *session)
{
    const Sessions *sessions = session->sessions;
    const Header *header = match_header(session->match);
    if (session->stopped)
        return BOARD_CLOSED;
    if (session == sessions_live(sessions) || match_has_ended(session->match) ||
        sessions_awaits(sessions, session->match))
        return BOARD_FREE;
    if (!sessions->handlers->may_resume(header, sessions->data))
        return header_is_paired(header) ? BOARD_CLOSED : BOARD_TAKEN;
    if (sessions_live(sessions) || sessions->handlers->awaited(sessions->data) ||
        store_is_deleted(sessions->store, match_id(session->match)))
        return BOARD_TAKEN;
    return sessions_playing(sessions) ? BOARD_YIELDS : BOARD_FREE;
}

/* Starting again in another room, say, is as good as pulling the cable. */
static gboolean has_moved_out_of_reach(Session *session)
{
    const Sessions *sessions = session->sessions;
    Hash reach = sessions->handlers->reach(sessions->data);
    if (mesh_is_linked(sessions->mesh, session_opponent(session)))
        session->reach = reach;
    return !hash_equal(&reach, &session->reach);
}

static gboolean is_offline(Session *session)
{
    const Mesh *mesh = session->sessions->mesh;
    RouteState route = mesh_route(mesh, session_opponent(session));
    return has_moved_out_of_reach(session) || session->shuns || route == ROUTE_DOWN ||
           (route == ROUTE_UNKNOWN && mesh_interfaces(mesh)->len == 0);
}

void session_observe(Session *session)
{
    const Sessions *sessions = session->sessions;
    gboolean next_to_us = mesh_machine(sessions->mesh, session_opponent(session)) == MACHINE_HERE;
    if (session != sessions->board && session->party.on_board && session_is_over(session))
        party_leave_board(&session->party, time_now());
    party_observe(&session->party,
                  (Surroundings){board_use(session), is_offline(session),
                                 sessions->company.cut_off && !next_to_us},
                  time_now());
}

gboolean session_is_attended(const Session *session)
{
    return session_opponent(session) && party_is_attending(&session->party) &&
           !session->party.refusing;
}

static gboolean timeline_is_due(const Session *session)
{
    const Party *party = &session->party;
    if (party_presence(party) != session->kept.presence)
        return TRUE;
    /* Should we die now, the opponent knows when, and no clock needs more. */
    if (party->together && !match_has_clocks(session->match))
        return FALSE;
    return match_entry_count(session->match) != session->kept.entries ||
           (party_is_attending(party) && !presence_is_away(party_presence(party)) &&
            time_now() - session->kept.at >= HEARTBEAT_MS);
}

void session_keep_timeline(Session *session, gboolean even_if_unchanged)
{
    Store *store = session->sessions->store;
    const Party *party = &session->party;
    if (!session_opponent(session) || session->damaged)
        return;
    if (match_has_ended(session->match)) {
        if (session->kept.exists)
            store_drop_timeline(store, match_id(session->match));
        session->kept.exists = FALSE;
    } else if (even_if_unchanged || timeline_is_due(session)) {
        g_autoptr(GBytes) bytes = party_save(party, instant_now().boot);
        store_save_timeline(store, match_id(session->match), bytes, party_is_attending(party),
                            &session->reach);
        session->kept = (KeptTimeline){TRUE, party_presence(party),
                                       match_entry_count(session->match), time_now()};
    }
}

static gboolean on_tick(gpointer data)
{
    Sessions *sessions = data;
    for (guint i = 0; i < sessions->all->len; i++) {
        Session *session = sessions->all->pdata[i];
        if (session->local && session == sessions_playing(sessions))
            local_settle(session);
        else if (session_opponent(session) && party_is_attending(&session->party))
            session_observe(session);
        else
            continue;
        session_publish(session);
    }
    sessions_attend(sessions);
    return G_SOURCE_CONTINUE;
}

static guint tick_wanted(const Sessions *sessions)
{
    const Session *playing = sessions_playing(sessions);
    if (playing && (!playing->local || match_has_clocks(playing->match)))
        return PLAYING_TICK_MS;
    for (guint i = 0; i < sessions->all->len; i++) {
        const Session *session = sessions->all->pdata[i];
        if (session_opponent(session) && party_is_attending(&session->party))
            return WAITING_TICK_MS;
    }
    return 0;
}

void sessions_attend(Sessions *sessions)
{
    const Session *playing = sessions_playing(sessions);
    guint wanted = sessions->computer ? tick_wanted(sessions) : 0;
    mesh_set_opponent(sessions->mesh, playing ? session_opponent(playing) : NULL);
    if (wanted == sessions->tick_ms)
        return;
    g_clear_handle_id(&sessions->ticker, g_source_remove);
    sessions->tick_ms = wanted;
    if (wanted)
        sessions->ticker = g_timeout_add(wanted, on_tick, sessions);
}

void attendance_arrive(Sessions *sessions, const Key *key)
{
    if (mesh_machine(sessions->mesh, key) == MACHINE_HERE)
        return;
    g_hash_table_add(sessions->neighbours, g_memdup2(key, sizeof *key));
    company_meet(&sessions->company);
}

void attendance_depart(Sessions *sessions, const Key *key, Loss loss)
{
    if (g_hash_table_remove(sessions->neighbours, key))
        company_lose(&sessions->company, mesh_machine(sessions->mesh, key), loss == LOSS_SILENCE,
                     g_hash_table_size(sessions->neighbours) == 0, time_now());
}
