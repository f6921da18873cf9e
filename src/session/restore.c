/* Brings matches back into the arena: from the store, or from an opponent who still has them. */
#include "src/session/archive.h"
#include "src/session/sessions-private.h"
#include "src/session/wire.h"
#include "src/store/timelines.h"

static gboolean is_ours_with(const Sessions *sessions, const Match *match, const Key *opponent)
{
    return header_seat_of(match_header(match), &sessions->signer->key) != COLOUR_NONE &&
           header_seat_of(match_header(match), opponent) != COLOUR_NONE;
}

static Session *restore(Sessions *sessions, Match *match)
{
    Colour seat = header_seat_of(match_header(match), &sessions->signer->key);
    Hash reach = sessions->handlers->reach(sessions->data);
    g_autoptr(GBytes) saved = store_timeline(sessions->store, match_id(match), &reach);
    /* We cannot have refused a game that we had no record of. */
    gboolean unknown = !saved && !store_is_deleted(sessions->store, match_id(match));
    Party party = sessions_awaits(sessions, match)
                      ? party_new(match, seat, sessions->signer, time_now())
                      : party_restored(match, seat, sessions->signer, saved, instant_now(),
                                       unknown ? time_now() - sessions->started : 0);
    Session *session = session_new(sessions, match, party);
    session->reach = reach;
    session->kept = (KeptTimeline){saved != NULL, saved ? PRESENCE_COUNT : party_presence(&party)};
    sessions_attend(sessions);
    return session;
}

Session *recall_session(Sessions *sessions, const StoredGame *game)
{
    Session *session = sessions_find(sessions, &game->match);
    if (session)
        return session;

    g_autoptr(GError) damage = NULL;
    g_autoptr(Match) match = archive_load(sessions->store, game, &damage);
    if (damage)
        news_say(sessions, NULL, NEWS_ERROR, "%s", damage->message);
    if (!match || !is_ours_with(sessions, match, &game->opponent))
        return NULL;

    session = restore(sessions, g_steal_pointer(&match));
    session->saved = match_entry_count(session->match);
    session->damaged = damage != NULL;
    return session;
}

void sessions_start(Sessions *sessions)
{
    g_autoptr(GPtrArray) games = store_open_games(sessions->store, &sessions->signer->key, NULL);
    for (guint i = 0; i < games->len; i++) {
        const StoredGame *game = games->pdata[i];
        if (store_is_attended(sessions->store, &game->match))
            recall_session(sessions, game);
    }
}

GPtrArray *recall_open_sessions(Sessions *sessions, const Key *key)
{
    GPtrArray *found = g_ptr_array_new();
    g_autoptr(GPtrArray) games = store_open_games(sessions->store, &sessions->signer->key, key);
    for (guint i = 0; i < games->len && i < MAX_OPEN_GAMES_PER_PEER; i++) {
        Session *session = recall_session(sessions, games->pdata[i]);
        if (session && session_is_with(session, key))
            g_ptr_array_add(found, session);
    }
    /* A store that cannot be written does not know them all. */
    for (guint i = 0; i < sessions->all->len; i++) {
        Session *session = sessions->all->pdata[i];
        if (session_is_with(session, key) && !session_is_final(session) &&
            !g_ptr_array_find(found, session, NULL) &&
            (session == sessions_live(sessions) ||
             !store_is_deleted(sessions->store, match_id(session->match))))
            g_ptr_array_insert(found, 0, session);
    }
    return found;
}

/* A match that we signed and do not hold: just agreed, or lost with our database. */
static Session *adopt(Sessions *sessions, const Key *key, const json_t *message, gboolean damaged)
{
    g_autoptr(GPtrArray) open = recall_open_sessions(sessions, key);
    g_autoptr(Match) match =
        open->len < MAX_OPEN_GAMES_PER_PEER ? wire_get_opening(message, NULL) : NULL;
    if (!match || !is_ours_with(sessions, match, key))
        return NULL;
    damaged |=
        store_is_deleted(sessions->store, match_id(match)); /* it is answered for, not kept */
    Session *session = restore(sessions, g_steal_pointer(&match));
    session->unsaved = !damaged;
    session->damaged = damaged;
    return session;
}

Session *recall_for_sync(Sessions *sessions, const Key *key, const json_t *message)
{
    Hash id;
    if (!wire_get_match_id(message, &id))
        return NULL;
    Session *session = sessions_find(sessions, &id);
    g_autoptr(StoredGame) game = session ? NULL : store_find_game(sessions->store, &id);
    if (game && !key_equal(&game->opponent, key))
        return NULL;
    if (game)
        session = recall_session(sessions, game);
    if (!session)
        session = adopt(sessions, key, message, game != NULL);
    return session && session_is_with(session, key) ? session : NULL;
}
