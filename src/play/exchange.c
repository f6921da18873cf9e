/* Carries what two opponents' parties tell each other, and finds the match that it is about. */
#include "src/common/error.h"
#include "src/play/arena-private.h"
#include "src/play/wire.h"

#include <glib/gi18n.h>

gboolean arena_can_play_with(const Arena *arena, const Key *key)
{
    return mesh_version(arena->mesh, key) >= PLAYING_VERSION;
}

void exchange_send(Session *session)
{
    PartyMessage message;
    while (party_next_message(&session->party, &message)) {
        g_autoptr(json_t) json = wire_message(&message, session->match);
        mesh_send(session->arena->mesh, session_opponent(session), json);
    }
}

void exchange_offer(Session *session)
{
    session_observe(session);
    party_greet(&session->party, TRUE, time_now());
    session_publish(session);
}

void arena_begin(Arena *arena, Match *match)
{
    Colour seat = header_seat_of(match_header(match), &arena->signer->key);
    Session *session = session_new(arena, match, party_new(match, seat, arena->signer, time_now()));
    session->unsaved = TRUE;
    exchange_offer(session);
    arena_tidy(arena);
}

void arena_link_changed(Arena *arena, const Key *key)
{
    for (guint i = 0; i < arena->sessions->len; i++) {
        Session *session = arena->sessions->pdata[i];
        audience_link_changed(session, key);
        if (session_is_with(session, key))
            party_forget_link(&session->party, time_now());
    }
}

static void greet(Session *session, gboolean restarted, gboolean *offered)
{
    Party *party = &session->party;
    session->link_was_lost |= restarted;
    session->shuns = FALSE;
    session_observe(session);
    gboolean offer =
        !*offered && party->around.board == BOARD_FREE && !match_has_ended(session->match);
    *offered |= offer;
    if (!party->link.greeted)
        party_greet(party, offer, time_now());
    session_publish(session);
}

void arena_linked(Arena *arena, const Key *key, gboolean restarted)
{
    g_autoptr(GPtrArray) sessions = recall_open_sessions(arena, key);
    gboolean offered = FALSE;
    attendance_arrive(arena, key);
    for (guint i = 0; i < sessions->len; i++) {
        Session *session = sessions->pdata[i];
        if (arena_can_play_with(arena, key)) {
            greet(session, restarted, &offered);
        } else if (!offered && !session_is_over(session)) {
            news_say(arena, session, NEWS_NOTICE,
                     _("%s has to upgrade Parlour before your unfinished game can go on."),
                     session_opponent_name(session));
            offered = TRUE;
        }
    }
    audience_linked(arena, key);
}

void arena_unlinked(Arena *arena, const Key *key, Loss loss)
{
    attendance_depart(arena, key, loss);
    arena_link_changed(arena, key);
    for (guint i = 0; i < arena->sessions->len; i++) {
        Session *session = arena->sessions->pdata[i];
        if (session_is_with(session, key) && party_is_attending(&session->party)) {
            session->link_was_lost = TRUE;
            session->shuns = loss == LOSS_REJECTED;
            session_observe(session);
            session_publish(session);
        }
    }
    audience_unlinked(arena, key);
    arena_tidy(arena);
}

void arena_heard(Arena *arena, const Key *key)
{
    for (guint i = 0; i < arena->sessions->len; i++) {
        Session *session = arena->sessions->pdata[i];
        if (session_is_with(session, key))
            party_heard(&session->party, time_now());
    }
}

static void deliver(Session *session, const PartyMessage *message)
{
    g_autoptr(GError) error = NULL;
    session_observe(session);
    if (!party_receive(&session->party, message, time_now(), &error))
        news_of_refusal(session, colour_other(session->party.seat), error);
    else if (message->kind == MESSAGE_ENTRY)
        mesh_charge(session->arena->mesh, session_opponent(session), -ENTRY_REFUND);
    session_publish(session);
}

static void receive_sync(Arena *arena, const Key *key, const json_t *json)
{
    PartyMessage message = {MESSAGE_SYNC};
    if (!mesh_charge(arena->mesh, key, COSTLY_MESSAGE_TOKENS - 1) ||
        !arena_can_play_with(arena, key) || !wire_get_sync(json, &message.sync))
        return;
    Session *session = recall_for_sync(arena, key, json);
    if (!session || (session_is_final(session) && json_get_flag(json, "final")))
        return;

    const Party *party = &session->party;
    if (message.sync.stance == STANCE_NO && party->link.said == STANCE_READY &&
        !session_is_over(session) && match_holds_all(session->match, &message.sync.heads))
        news_say(arena, session, NEWS_NOTICE,
                 _("%s is busy, so your unfinished game stays adjourned."),
                 session_opponent_name(session));
    deliver(session, &message);
}

static Session *session_named(const Arena *arena, const Key *key, const json_t *json)
{
    Hash id;
    Session *session = json_get_hex(json, "match", &id, HASH_SIZE) ? arena_find(arena, &id) : NULL;
    return session && session_is_with(session, key) ? session : NULL;
}

static void receive_ask(Arena *arena, const Key *key, const json_t *json)
{
    Session *session = session_named(arena, key, json);
    PartyMessage message = {MESSAGE_ASK};
    if (session && wire_get_ask(json, &message.ask))
        deliver(session, &message);
}

static void receive_account(Arena *arena, const Key *key, const json_t *json)
{
    Session *session = session_named(arena, key, json);
    PartyMessage message = {MESSAGE_ACCOUNT};
    if (session && wire_get_account(json, &message.account))
        deliver(session, &message);
}

static void receive_entry(Arena *arena, const Key *key, const json_t *json)
{
    g_autoptr(GError) error = NULL;
    PartyMessage message = {MESSAGE_ENTRY};
    Entry *entry = &message.entry;
    Session *session = NULL;
    if (wire_to_entry(json_object_get(json, "entry"), entry, &error))
        session = arena_find(arena, &entry->match);
    Colour sender = session ? header_seat_of(match_header(session->match), key) : COLOUR_NONE;
    Session *live = arena_live(arena);

    if (session && session->local)
        return;
    if (sender != COLOUR_NONE && session_is_watched(session)) {
        audience_receive_entry(session, sender, entry);
    } else if (sender != COLOUR_NONE) {
        deliver(session, &message);
    } else if (live && session_is_with(live, key) &&
               (error || !hash_equal(&entry->match, &arena->watched))) {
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
        {"ask", receive_ask},
        {"account", receive_account},
        {"watch", audience_receive_watch},
        {"show", audience_receive_show},
        {"waiting", audience_receive_waiting},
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
        if (session_state(session) != SESSION_ADJOURNED)
            continue;
        if (!arena_can_play_with(arena, opponent))
            return fail(error,
                        _("%s has to upgrade Parlour before your unfinished game can go on."),
                        session_opponent_name(session));
        exchange_offer(session);
        return TRUE;
    }
    return fail(error, _("You have no unfinished game with that player."));
}
