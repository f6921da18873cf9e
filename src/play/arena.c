#include "src/common/error.h"
#include "src/play/archive.h"
#include "src/play/arena-private.h"
#include "src/play/wire.h"

#include <glib/gi18n.h>

enum { TICK_MS = 100 };

Arena *arena_new(Mesh *mesh, Store *store, const Signer *signer, const ArenaHandlers *handlers,
                 gpointer data)
{
    Arena *arena = g_new(Arena, 1);
    *arena = (Arena){mesh,     store, signer,
                     handlers, data,  g_ptr_array_new_with_free_func((GDestroyNotify)session_free)};
    return arena;
}

void arena_stop(Arena *arena)
{
    for (guint i = 0; i < arena->sessions->len; i++) {
        Session *session = arena->sessions->pdata[i];
        /* The time of the last save tells the next run how long we were away. */
        session->unsaved |= session->active && session_away_for(session) < 0;
        session_save(session);
    }
    g_clear_handle_id(&arena->ticker, g_source_remove);
}

void arena_free(Arena *arena)
{
    g_clear_handle_id(&arena->ticker, g_source_remove);
    g_ptr_array_unref(arena->sessions);
    g_free(arena);
}

Session *arena_board(const Arena *arena)
{
    return arena->board;
}

Session *arena_live(const Arena *arena)
{
    Session *board = arena->board;
    return board && !session_is_watched(board) && session_state(board) == SESSION_ACTIVE ? board
                                                                                         : NULL;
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

static gboolean is_with(const Session *session, const Key *key)
{
    return !session_is_watched(session) && key_equal(session_opponent(session), key);
}

static gboolean is_final(const Session *session)
{
    return match_outcome(session->match).standing == STANDING_FINAL;
}

guint arena_count_games(const Arena *arena)
{
    guint stored = store_count_games(arena->store);
    return stored - MIN(stored, arena->recovered);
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
        if (!session->unsaved || !is_with(session, opponent))
            continue;
        g_autoptr(StoredGame) stale = store_find_game(arena->store, match_id(session->match));
        count_result(&tally, stale ? stale->result : RESULT_UNFINISHED, -1);
        count_result(&tally, archive_result(session->match, session->party.seat), 1);
    }
    return tally;
}

/* Leaves to the store whatever nobody is looking at or exchanging. */
static void tidy(Arena *arena)
{
    for (guint i = arena->sessions->len; i-- > 0;) {
        Session *session = arena->sessions->pdata[i];
        if (session == arena->board || session_is_watched(session))
            continue;
        session_save(session);
        if (!session->unsaved &&
            (is_final(session) || !mesh_is_linked(arena->mesh, session_opponent(session))))
            g_ptr_array_remove_index(arena->sessions, i);
    }
}

static gboolean on_tick(gpointer data)
{
    Arena *arena = data;
    Session *live = arena_live(arena);
    party_settle(&live->party, time_now());
    session_publish(live);
    return G_SOURCE_CONTINUE;
}

void arena_attend(Arena *arena)
{
    const Session *live = arena_live(arena);
    mesh_set_opponent(arena->mesh, live ? session_opponent(live) : NULL);
    if (!live)
        g_clear_handle_id(&arena->ticker, g_source_remove);
    else if (!arena->ticker)
        arena->ticker = g_timeout_add(TICK_MS, on_tick, arena);
}

void arena_put_on_board(Arena *arena, Session *session)
{
    session->active = TRUE;
    arena->board = session;
    arena_attend(arena);
    news_of_start(session);
}

void arena_send_entries(Arena *arena, const Key *key, Feed *feed, const Match *match)
{
    for (const Entry *entry; (entry = feed_next(feed, match));) {
        g_autoptr(json_t) message =
            json_pack("{ss so}", "type", "entry", "entry", wire_entry(entry));
        mesh_send(arena->mesh, key, message);
    }
}

/* A peer can stop the clocks at will, so at least the player is told. */
static void tell_if_clock_stops(Session *session)
{
    if (party_running_clock(&session->party, time_now()) != COLOUR_NONE)
        news_say(session->arena, session, NEWS_NOTICE,
                 _("The link to %s was interrupted, so the clocks wait for the next move."),
                 session_opponent_name(session));
}

static void send_sync(Session *session, gboolean play)
{
    session_save(session);
    g_autoptr(json_t) message =
        json_pack("{ss sb sb}", "type", "sync", "play", play, "final", is_final(session));
    wire_put_opening(message, session->match);
    wire_put_heads(message, session->match);
    mesh_send(session->arena->mesh, session_opponent(session), message);
    session->sync_sent = TRUE;
    session->we_play = play;
    turn_clock_stop(&session->party.clock, time_now());
}

static gboolean is_awaited(const Arena *arena, const Match *match)
{
    const Hash *awaited = arena->handlers->awaited(arena->data);
    return awaited && hash_equal(awaited, match_id(match));
}

/* A claim does not count as the end here, since the exchange may cancel it. */
static gboolean could_play(const Session *session)
{
    const Arena *arena = session->arena;
    if (arena_live(arena))
        return arena_live(arena) == session;
    return (!session_is_over(session) || match_claim(session->match)) &&
           (!arena->handlers->awaited(arena->data) || is_awaited(arena, session->match));
}

static void go_live(Session *session)
{
    Arena *arena = session->arena;
    arena_unwatch(arena);
    session->unsaved = TRUE; /* which makes it the latest of our open games */
    session_save(session);
    if (!session->we_play)
        send_sync(session, TRUE);
    arena_put_on_board(arena, session);
}

/* After each sync and entry: the opponent wants to play, and we have all that they have. */
static void consider_resuming(Session *session)
{
    const Party *party = &session->party;
    if (session_state(session) != SESSION_ADJOURNED || !session->they_play || party->catching_up)
        return;
    if (could_play(session)) {
        go_live(session);
    } else {
        session->they_play = FALSE;
        send_sync(session, FALSE);
    }
}

void arena_begin(Arena *arena, Match *match)
{
    Colour seat = header_seat_of(match_header(match), &arena->signer->key);
    go_live(session_new(arena, match, party_new(match, seat, arena->signer, time_now())));
    tidy(arena);
}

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

/* The sessions of our games with `key` that are not final, the latest first. */
static GPtrArray *open_sessions(Arena *arena, const Key *key)
{
    GPtrArray *sessions = g_ptr_array_new();
    g_autoptr(GPtrArray) games = store_open_games(arena->store, &arena->signer->key, key);
    for (guint i = 0; i < games->len && i < MAX_OPEN_GAMES_PER_PEER; i++) {
        Session *session = load(arena, games->pdata[i]);
        if (session && is_with(session, key))
            g_ptr_array_add(sessions, session);
    }
    /* A store that cannot be written does not know them all. */
    for (guint i = 0; i < arena->sessions->len; i++) {
        Session *session = arena->sessions->pdata[i];
        if (is_with(session, key) && !is_final(session) &&
            !g_ptr_array_find(sessions, session, NULL))
            g_ptr_array_insert(sessions, 0, session);
    }
    return sessions;
}

void arena_link_changed(Arena *arena, const Key *key)
{
    for (guint i = 0; i < arena->sessions->len; i++) {
        Session *session = arena->sessions->pdata[i];
        audience_link_changed(session, key);
        if (is_with(session, key)) {
            tell_if_clock_stops(session);
            party_forget_link(&session->party, time_now());
            session->sync_sent = session->we_play = session->they_play = FALSE;
        }
    }
}

void arena_linked(Arena *arena, const Key *key, gboolean restarted)
{
    g_autoptr(GPtrArray) sessions = open_sessions(arena, key);
    gboolean offered = FALSE;
    for (guint i = 0; i < sessions->len; i++) {
        Session *session = sessions->pdata[i];
        gboolean play = !offered && could_play(session);
        session->link_was_lost |= restarted;
        if (!session->sync_sent)
            send_sync(session, play);
        offered |= play;
    }
    audience_linked(arena, key);
}

void arena_unlinked(Arena *arena, const Key *key, Loss loss)
{
    arena_link_changed(arena, key);
    Session *live = arena_live(arena);
    if (live && is_with(live, key)) {
        /* We were listening when they hung up, so it is not we who are away. */
        if (loss != LOSS_SILENCE && time_now() - live->party.clock.last_heard <= SILENCE_MS)
            live->party.stayed = live->unsaved = TRUE;
        live->link_was_lost = TRUE;
        session_publish(live);
    }
    tidy(arena);
}

void arena_heard(Arena *arena, const Key *key)
{
    Milliseconds now = time_now();
    for (guint i = 0; i < arena->sessions->len; i++) {
        Session *session = arena->sessions->pdata[i];
        if (!is_with(session, key))
            continue;
        gboolean silence_ended = session == arena_live(arena) && session->sync_sent &&
                                 now - session->party.clock.last_heard > SILENCE_MS;
        party_heard(&session->party, now);
        if (silence_ended)
            send_sync(session, TRUE); /* so that both clocks wait */
    }
}

/* A match that we signed and do not hold: just agreed, or lost with our database. */
static Session *adopt(Arena *arena, const Key *key, const json_t *message, gboolean damaged)
{
    g_autoptr(GPtrArray) open = open_sessions(arena, key);
    g_autoptr(Match) match =
        open->len < MAX_OPEN_GAMES_PER_PEER ? wire_get_opening(message, NULL) : NULL;
    if (!match || !is_ours_with(arena, match, key))
        return NULL;
    arena->recovered += !damaged && !is_awaited(arena, match);
    Session *session = restore(arena, g_steal_pointer(&match), 0);
    session->unsaved = !damaged;
    session->damaged = damaged;
    return session;
}

static Session *session_for_sync(Arena *arena, const Key *key, const json_t *message)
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
    return session && is_with(session, key) ? session : NULL;
}

static void receive_sync(Arena *arena, const Key *key, const json_t *message)
{
    Heads heads;
    if (!mesh_charge(arena->mesh, key, COSTLY_MESSAGE_TOKENS - 1) ||
        !wire_get_heads(message, &heads))
        return;
    Session *session = session_for_sync(arena, key, message);
    if (!session || (is_final(session) && json_get_flag(message, "final")))
        return;

    tell_if_clock_stops(session);
    session->they_play = json_get_flag(message, "play");
    if (!session->sync_sent)
        send_sync(session, session->they_play && could_play(session));
    party_receive_heads(&session->party, &heads, time_now());

    if (!session->they_play && session == arena_live(arena))
        session_adjourn(session);
    else if (!session->they_play && session->we_play && !session_is_over(session) &&
             !session->party.catching_up)
        news_say(arena, session, NEWS_NOTICE,
                 _("%s is busy, so your unfinished game stays adjourned."),
                 session_opponent_name(session));
    session->we_play &= session->they_play;

    session_publish(session);
    consider_resuming(session);
}

static void receive_own_entry(Session *session, const Entry *entry)
{
    g_autoptr(GError) error = NULL;
    if (party_receive(&session->party, entry, time_now(), &error))
        mesh_charge(session->arena->mesh, session_opponent(session), -ENTRY_REFUND);
    else
        news_of_refusal(session, colour_other(session->party.seat), error);
    session_publish(session);
    consider_resuming(session);
}

static void receive_entry(Arena *arena, const Key *key, const json_t *message)
{
    g_autoptr(GError) error = NULL;
    Entry entry;
    Session *session = NULL;
    if (wire_to_entry(json_object_get(message, "entry"), &entry, &error))
        session = arena_find(arena, &entry.match);
    Colour sender = session ? header_seat_of(match_header(session->match), key) : COLOUR_NONE;
    Session *live = arena_live(arena);

    if (sender != COLOUR_NONE && session_is_watched(session)) {
        audience_receive_entry(session, sender, &entry);
    } else if (sender != COLOUR_NONE) {
        receive_own_entry(session, &entry);
    } else if (live && is_with(live, key) &&
               (error || !hash_equal(&entry.match, &arena->watched))) {
        if (!error)
            error_set(&error, PARLOUR_ERROR_FAILED, _("The entry belongs to another game."));
        news_of_refusal(live, colour_other(live->party.seat), error);
    }
}

void arena_receive(Arena *arena, const Key *key, const json_t *message)
{
    static const struct {
        const char *type;
        void (*receive)(Arena *arena, const Key *key, const json_t *message);
    } types[] = {
        {"entry", receive_entry},
        {"sync", receive_sync},
        {"watch", audience_receive_watch},
        {"show", audience_receive_show},
        {"unwatch", audience_receive_unwatch},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(types); i++) {
        if (json_text_is(message, "type", types[i].type)) {
            types[i].receive(arena, key, message);
            tidy(arena);
        }
    }
}

gboolean arena_resume(Arena *arena, const Key *opponent, GError **error)
{
    g_autoptr(GPtrArray) sessions = open_sessions(arena, opponent);
    for (guint i = 0; i < sessions->len; i++) {
        Session *session = sessions->pdata[i];
        if (session_state(session) == SESSION_ADJOURNED) {
            send_sync(session, TRUE);
            return TRUE;
        }
    }
    return fail(error, _("You have no unfinished game with that player."));
}
