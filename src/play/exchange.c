/* What two opponents tell each other: which matches they hold, whether they can play one now, and
 * the entries that the other lacks. */
#include "src/common/error.h"
#include "src/play/arena-private.h"
#include "src/play/wire.h"
#include "src/store/library.h"

#include <glib/gi18n.h>

/* A peer can stop the clocks at will, so at least the player is told. */
static void tell_if_clock_stops(Session *session)
{
    if (party_running_clock(&session->party, time_now()) != COLOUR_NONE)
        news_say(session->arena, session, NEWS_NOTICE,
                 _("The link to %s was interrupted, so the clocks wait for the next move."),
                 session_opponent_name(session));
}

void exchange_send_sync(Session *session, gboolean play)
{
    session_save(session);
    g_autoptr(json_t) message =
        json_pack("{ss sb sb}", "type", "sync", "play", play, "final", session_is_final(session));
    wire_put_opening(message, session->match);
    wire_put_heads(message, session->match);
    mesh_send(session->arena->mesh, session_opponent(session), message);
    session->sync_sent = TRUE;
    session->we_play = play;
    turn_clock_stop(&session->party.clock, time_now());
}

/* A claim does not count as the end here, since the exchange may cancel it. */
static gboolean could_play(const Session *session)
{
    const Arena *arena = session->arena;
    if (arena_live(arena))
        return arena_live(arena) == session;
    if (store_is_deleted(arena->store, match_id(session->match)) ||
        (!arena_awaits(arena, session->match) &&
         !arena->handlers->may_resume(match_header(session->match), arena->data)))
        return FALSE;
    /* A game on this computer gives way only to one that the user has asked for. */
    if (arena_playing(arena) && !session->we_play && !arena_awaits(arena, session->match))
        return FALSE;
    return (!session_is_over(session) || match_claim(session->match)) &&
           (!arena->handlers->awaited(arena->data) || arena_awaits(arena, session->match));
}

static void go_live(Session *session)
{
    Arena *arena = session->arena;
    arena_unwatch(arena);
    session->unsaved = TRUE; /* which makes it the latest of our open games */
    session_save(session);
    if (!session->we_play)
        exchange_send_sync(session, TRUE);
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
        exchange_send_sync(session, FALSE);
    }
}

void arena_begin(Arena *arena, Match *match)
{
    Colour seat = header_seat_of(match_header(match), &arena->signer->key);
    go_live(session_new(arena, match, party_new(match, seat, arena->signer, time_now())));
    arena_tidy(arena);
}

void arena_link_changed(Arena *arena, const Key *key)
{
    for (guint i = 0; i < arena->sessions->len; i++) {
        Session *session = arena->sessions->pdata[i];
        audience_link_changed(session, key);
        if (session_is_with(session, key)) {
            tell_if_clock_stops(session);
            party_forget_link(&session->party, time_now());
            session->sync_sent = session->we_play = session->they_play = FALSE;
        }
    }
}

void arena_linked(Arena *arena, const Key *key, gboolean restarted)
{
    g_autoptr(GPtrArray) sessions = recall_open_sessions(arena, key);
    gboolean offered = FALSE;
    for (guint i = 0; i < sessions->len; i++) {
        Session *session = sessions->pdata[i];
        gboolean play = !offered && could_play(session);
        session->link_was_lost |= restarted;
        if (!session->sync_sent)
            exchange_send_sync(session, play);
        offered |= play;
    }
    audience_linked(arena, key);
}

void arena_unlinked(Arena *arena, const Key *key, Loss loss)
{
    arena_link_changed(arena, key);
    Session *live = arena_live(arena);
    if (live && session_is_with(live, key)) {
        /* We were listening when they hung up, so it is not we who are away. */
        if (loss != LOSS_SILENCE && time_now() - live->party.clock.last_heard <= SILENCE_MS)
            live->party.stayed = live->unsaved = TRUE;
        live->link_was_lost = TRUE;
        session_publish(live);
    }
    arena_tidy(arena);
}

void arena_heard(Arena *arena, const Key *key)
{
    Milliseconds now = time_now();
    for (guint i = 0; i < arena->sessions->len; i++) {
        Session *session = arena->sessions->pdata[i];
        if (!session_is_with(session, key))
            continue;
        gboolean silence_ended = session == arena_live(arena) && session->sync_sent &&
                                 now - session->party.clock.last_heard > SILENCE_MS;
        party_heard(&session->party, now);
        if (silence_ended)
            exchange_send_sync(session, TRUE); /* so that both clocks wait */
    }
}

static void receive_sync(Arena *arena, const Key *key, const json_t *message)
{
    Heads heads;
    if (!mesh_charge(arena->mesh, key, COSTLY_MESSAGE_TOKENS - 1) ||
        !wire_get_heads(message, &heads))
        return;
    Session *session = recall_for_sync(arena, key, message);
    if (!session || (session_is_final(session) && json_get_flag(message, "final")))
        return;

    tell_if_clock_stops(session);
    session->they_play = json_get_flag(message, "play");
    if (!session->sync_sent)
        exchange_send_sync(session, session->they_play && could_play(session));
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

    if (session && session->local)
        return;
    if (sender != COLOUR_NONE && session_is_watched(session)) {
        audience_receive_entry(session, sender, &entry);
    } else if (sender != COLOUR_NONE) {
        receive_own_entry(session, &entry);
    } else if (live && session_is_with(live, key) &&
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
            arena_tidy(arena);
        }
    }
}

gboolean arena_resume(Arena *arena, const Key *opponent, GError **error)
{
    g_autoptr(GPtrArray) sessions = recall_open_sessions(arena, opponent);
    for (guint i = 0; i < sessions->len; i++) {
        Session *session = sessions->pdata[i];
        if (session_state(session) == SESSION_ADJOURNED) {
            exchange_send_sync(session, TRUE);
            return TRUE;
        }
    }
    return fail(error, _("You have no unfinished game with that player."));
}
