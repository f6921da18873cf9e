/* Brings matches back into the arena: from the store, or from an opponent who still has them. */
#include "src/play/archive.h"
#include "src/play/arena-private.h"
#include "src/play/wire.h"

static gboolean is_ours_with(const Arena *arena, const Match *match, const Key *opponent)
{
    return header_seat_of(match_header(match), &arena->signer->key) != COLOUR_NONE &&
           header_seat_of(match_header(match), opponent) != COLOUR_NONE;
}

static Session *restore(Arena *arena, Match *match, Milliseconds away)
{
    Colour seat = header_seat_of(match_header(match), &arena->signer->key);
    Milliseconds now = time_now();
    return session_new(arena, match, party_restored(match, seat, arena->signer, now - away));
}

static Session *load(Arena *arena, const StoredGame *game)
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

    Milliseconds away = g_get_real_time() / G_TIME_SPAN_MILLISECOND - game->updated;
    session = restore(arena, g_steal_pointer(&match), CLAMP(away, 0, ABSENCE_MS));
    session->saved = match_entry_count(session->match);
    session->damaged = damage != NULL;
    session->party.stayed = game->stayed;
    party_heard(&session->party, time_now());
    return session;
}

GPtrArray *recall_open_sessions(Arena *arena, const Key *key)
{
    GPtrArray *sessions = g_ptr_array_new();
    g_autoptr(GPtrArray) games = store_open_games(arena->store, &arena->signer->key, key);
    for (guint i = 0; i < games->len && i < MAX_OPEN_GAMES_PER_PEER; i++) {
        Session *session = load(arena, games->pdata[i]);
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
    if (!match || !is_ours_with(arena, match, key) ||
        store_is_deleted(arena->store, match_id(match)))
        return NULL;
    arena->recovered += !damaged && !arena_awaits(arena, match);
    Session *session = restore(arena, g_steal_pointer(&match), 0);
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
        session = load(arena, game);
    if (!session)
        session = adopt(arena, key, message, game != NULL);
    return session && session_is_with(session, key) ? session : NULL;
}
