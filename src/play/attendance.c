/* Keeps each unfinished game aware of time and of its surroundings, on the board or not, and stores
 * its timeline so that the next run knows when this one ended. */
#include "src/play/arena-private.h"
#include "src/store/library.h"
#include "src/store/timelines.h"

enum { PLAYING_TICK_MS = 100, WAITING_TICK_MS = 500, HEARTBEAT_MS = 1000 };

static BoardUse board_use(const Session *session)
{
    const Arena *arena = session->arena;
    const Header *header = match_header(session->match);
    if (session->stopped)
        return BOARD_CLOSED;
    if (session == arena_live(arena) || match_has_ended(session->match) ||
        arena_awaits(arena, session->match))
        return BOARD_FREE;
    if (!arena->handlers->may_resume(header, arena->data))
        return header_is_paired(header) ? BOARD_CLOSED : BOARD_TAKEN;
    if (arena_live(arena) || arena->handlers->awaited(arena->data) ||
        store_is_deleted(arena->store, match_id(session->match)))
        return BOARD_TAKEN;
    return arena_playing(arena) ? BOARD_YIELDS : BOARD_FREE;
}

/* Starting again in another room, say, is as good as pulling the cable. */
static gboolean has_moved_out_of_reach(Session *session)
{
    const Arena *arena = session->arena;
    Hash reach = arena->handlers->reach(arena->data);
    if (mesh_is_linked(arena->mesh, session_opponent(session)))
        session->reach = reach;
    return !hash_equal(&reach, &session->reach);
}

static gboolean is_offline(Session *session)
{
    const Mesh *mesh = session->arena->mesh;
    RouteState route = mesh_route(mesh, session_opponent(session));
    return has_moved_out_of_reach(session) || session->shuns || route == ROUTE_DOWN ||
           (route == ROUTE_UNKNOWN && mesh_interfaces(mesh)->len == 0);
}

void session_observe(Session *session)
{
    const Arena *arena = session->arena;
    gboolean next_to_us = mesh_machine(arena->mesh, session_opponent(session)) == MACHINE_HERE;
    if (session != arena->board && session->party.on_board && session_is_over(session))
        party_leave_board(&session->party, time_now());
    party_observe(&session->party,
                  (Surroundings){board_use(session), is_offline(session),
                                 arena->company.cut_off && !next_to_us},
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
    Store *store = session->arena->store;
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
    Arena *arena = data;
    for (guint i = 0; i < arena->sessions->len; i++) {
        Session *session = arena->sessions->pdata[i];
        if (session->local && session == arena_playing(arena))
            local_settle(session);
        else if (session_opponent(session) && party_is_attending(&session->party))
            session_observe(session);
        else
            continue;
        session_publish(session);
    }
    arena_attend(arena);
    return G_SOURCE_CONTINUE;
}

static guint tick_wanted(const Arena *arena)
{
    const Session *playing = arena_playing(arena);
    if (playing && (!playing->local || match_has_clocks(playing->match)))
        return PLAYING_TICK_MS;
    for (guint i = 0; i < arena->sessions->len; i++) {
        const Session *session = arena->sessions->pdata[i];
        if (session_opponent(session) && party_is_attending(&session->party))
            return WAITING_TICK_MS;
    }
    return 0;
}

void arena_attend(Arena *arena)
{
    const Session *playing = arena_playing(arena);
    guint wanted = arena->computer ? tick_wanted(arena) : 0;
    mesh_set_opponent(arena->mesh, playing ? session_opponent(playing) : NULL);
    if (wanted == arena->tick_ms)
        return;
    g_clear_handle_id(&arena->ticker, g_source_remove);
    arena->tick_ms = wanted;
    if (wanted)
        arena->ticker = g_timeout_add(wanted, on_tick, arena);
}

void attendance_arrive(Arena *arena, const Key *key)
{
    if (mesh_machine(arena->mesh, key) == MACHINE_HERE)
        return;
    g_hash_table_add(arena->neighbours, g_memdup2(key, sizeof *key));
    company_meet(&arena->company);
}

void attendance_depart(Arena *arena, const Key *key, Loss loss)
{
    if (g_hash_table_remove(arena->neighbours, key))
        company_lose(&arena->company, mesh_machine(arena->mesh, key), loss == LOSS_SILENCE,
                     g_hash_table_size(arena->neighbours) == 0, time_now());
}
