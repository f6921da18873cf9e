/* Brings matches back into the arena: from the store, or from an opponent who still has them. */
#include "src/play/archive.h"
#include "src/play/arena-private.h"
#include "src/play/wire.h"
#include "src/store/timelines.h"

static gboolean is_ours_with(const Arena *arena, const Match *match, const Key *opponent)
{
    return header_seat_of(match_header(match), &arena->signer->key) != COLOUR_NONE &&
           header_seat_of(match_header(match), opponent) != COLOUR_NONE;
}

static Session *restore(Arena *arena, Match *match)
{
    Colour seat = header_seat_of(match_header(match), &arena->signer->key);
    Hash reach = arena->handlers->reach(arena->data);
    g_autoptr(GBytes) saved = store_timeline(arena->store, match_id(match), &reach);
    /* We cannot have refused a game that we had no record of. */
    gboolean unknown = !saved && !store_is_deleted(arena->store, match_id(match));
    Party party = arena_awaits(arena, match)
                      ? party_new(match, seat, arena->signer, time_now())
                      : party_restored(match, seat, arena->signer, saved, instant_now(),
                                       unknown ? time_now() - arena->started : 0);
    Session *session = session_new(arena, match, party);
    session->reach = reach;
    session->kept = (KeptTimeline){saved != NULL, saved ? PRESENCE_COUNT : party_presence(&party)};
    arena_attend(arena);
    return session;
}

Session *recall_session(Arena *arena, const StoredGame *game)
{
    Session *session = arena_find(arena, &game->match);
    if (session)
        return session;

    g_autoptr(GError) damage = NULL;
    g_autoptr(Match) match = archive_load(arena->store, game, &damage);
    if (damage)
        news_say(arena, NULL, NEWS_ERROR, "%s", damage->message);
    if (!match || !is_ours_with(arena, match, &game->opponent))
        return NULL;

    session = restore(arena, g_steal_pointer(&match));
    session->saved = match_entry_count(session->match);
    session->damaged = damage != NULL;
    return session;
}

void arena_start(Arena *arena)
{
    g_autoptr(GPtrArray) games = store_open_games(arena->store, &arena->signer->key, NULL);
    for (guint i = 0; i < games->len; i++) {
        const StoredGame *game = games->pdata[i];
        if (store_is_attended(arena->store, &game->match))
            recall_session(arena, game);
    }
}

GPtrArray *recall_open_sessions(Arena *arena, const Key *key)
{
    GPtrArray *sessions = g_ptr_array_new();
    g_autoptr(GPtrArray) games = store_open_games(arena->store, &arena->signer->key, key);
    for (guint i = 0; i < games->len && i < MAX_OPEN_GAMES_PER_PEER; i++) {
        Session *session = recall_session(arena, games->pdata[i]);
        if (session && session_is_with(session, key))
            g_ptr_array_add(sessions, session);
    }
    /* A store that cannot be written does not know them all. */
    for (guint i = 0; i < arena->sessions->len; i++) {
        Session *session = arena->sessions->pdata[i];
        if (session_is_with(session, key) && !session_is_final(session) &&
            !g_ptr_array_find(sessions, session, NULL) &&
            (session == arena_live(arena) ||
             !store_is_deleted(arena->store, match_id(session->match))))
            g_ptr_array_insert(sessions, 0, session);
    }
    return sessions;
}

/* A match that we signed and do not hold: just agreed, or lost with our database. */
static Session *adopt(Arena *arena, const Key *key, const json_t *message, gboolean damaged)
{
    g_autoptr(GPtrArray) open = recall_open_sessions(arena, key);
    g_autoptr(Match) match =
        open->len < MAX_OPEN_GAMES_PER_PEER ? wire_get_opening(message, NULL) : NULL;
    if (!match || !is_ours_with(arena, match, key))
        return NULL;
    damaged |= store_is_deleted(arena->store, match_id(match)); /* it is answered for, not kept */
    Session *session = restore(arena, g_steal_pointer(&match));
    session->unsaved = !damaged;
    session->damaged = damaged;
    return session;
}

Session *recall_for_sync(Arena *arena, const Key *key, const json_t *message)
{
    Hash id;
    if (!wire_get_match_id(message, &id))
        return NULL;
    Session *session = arena_find(arena, &id);
    g_autoptr(StoredGame) game = session ? NULL : store_find_game(arena->store, &id);
    if (game && !key_equal(&game->opponent, key))
        return NULL;
    if (game)
        session = recall_session(arena, game);
    if (!session)
        session = adopt(arena, key, message, game != NULL);
    return session && session_is_with(session, key) ? session : NULL;
}
