/* Carries what two opponents' parties tell each other, and finds the match that it is about. */
#include "src/common/error.h"
#include "src/session/sessions-private.h"
#include "src/session/wire.h"

#include <glib/gi18n.h>

gboolean sessions_can_play_with(const Sessions *sessions, const Key *key)
{
    return mesh_version(sessions->mesh, key) >= PLAYING_VERSION;
}

void exchange_send(Session *session)
{
    PartyMessage message;
    while (party_next_message(&session->party, &message)) {
        g_autoptr(json_t) json = wire_message(&message, session->match);
        mesh_send(session->sessions->mesh, session_opponent(session), json);
    }
}

void exchange_offer(Session *session)
{
    session_observe(session);
    party_greet(&session->party, TRUE, time_now());
    session_publish(session);
}

void sessions_begin(Sessions *sessions, Match *match)
{
    Colour seat = header_seat_of(match_header(match), &sessions->signer->key);
    Session *session =
        session_new(sessions, match, party_new(match, seat, sessions->signer, time_now()));
    session->unsaved = TRUE;
    exchange_offer(session);
    sessions_tidy(sessions);
}

void sessions_link_changed(Sessions *sessions, const Key *key)
{
    for (guint i = 0; i < sessions->all->len; i++) {
        Session *session = sessions->all->pdata[i];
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

void sessions_linked(Sessions *sessions, const Key *key, gboolean restarted)
{
    g_autoptr(GPtrArray) found = recall_open_sessions(sessions, key);
    gboolean offered = FALSE;
    attendance_arrive(sessions, key);
    for (guint i = 0; i < found->len; i++) {
        Session *session = found->pdata[i];
        if (sessions_can_play_with(sessions, key)) {
            greet(session, restarted, &offered);
        } else if (!offered && !session_is_over(session)) {
            news_say(sessions, session, NEWS_NOTICE,
                     _("%s has to upgrade Parlour before your unfinished game can go on."),
                     session_opponent_name(session));
            offered = TRUE;
        }
    }
    audience_linked(sessions, key);
}

void sessions_unlinked(Sessions *sessions, const Key *key, Loss loss)
{
    attendance_depart(sessions, key, loss);
    sessions_link_changed(sessions, key);
    for (guint i = 0; i < sessions->all->len; i++) {
        Session *session = sessions->all->pdata[i];
        if (session_is_with(session, key) && party_is_attending(&session->party)) {
            session->link_was_lost = TRUE;
            session->shuns = loss == LOSS_REJECTED;
            session_observe(session);
            session_publish(session);
        }
    }
    audience_unlinked(sessions, key);
    sessions_tidy(sessions);
}

void sessions_heard(Sessions *sessions, const Key *key)
{
    for (guint i = 0; i < sessions->all->len; i++) {
        Session *session = sessions->all->pdata[i];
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
        mesh_charge(session->sessions->mesh, session_opponent(session), -ENTRY_REFUND);
    session_publish(session);
}

static void receive_sync(Sessions *sessions, const Key *key, const json_t *json)
{
    PartyMessage message = {MESSAGE_SYNC};
    if (!mesh_charge(sessions->mesh, key, COSTLY_MESSAGE_TOKENS - 1) ||
        !sessions_can_play_with(sessions, key) || !wire_get_sync(json, &message.sync))
        return;
    Session *session = recall_for_sync(sessions, key, json);
    if (!session || (session_is_final(session) && json_get_flag(json, "final")))
        return;

    const Party *party = &session->party;
    if (message.sync.stance == STANCE_NO && party->link.said == STANCE_READY &&
        !session_is_over(session) && match_holds_all(session->match, &message.sync.heads))
        news_say(sessions, session, NEWS_NOTICE,
                 _("%s is busy, so your unfinished game stays adjourned."),
                 session_opponent_name(session));
    deliver(session, &message);
}

static Session *session_named(const Sessions *sessions, const Key *key, const json_t *json)
{
    Hash id;
    Session *session =
        json_get_hex(json, "match", &id, HASH_SIZE) ? sessions_find(sessions, &id) : NULL;
    return session && session_is_with(session, key) ? session : NULL;
}

static void receive_ask(Sessions *sessions, const Key *key, const json_t *json)
{
    Session *session = session_named(sessions, key, json);
    PartyMessage message = {MESSAGE_ASK};
    if (session && wire_get_ask(json, &message.ask))
        deliver(session, &message);
}

static void receive_account(Sessions *sessions, const Key *key, const json_t *json)
{
    Session *session = session_named(sessions, key, json);
    PartyMessage message = {MESSAGE_ACCOUNT};
    if (session && wire_get_account(json, &message.account))
        deliver(session, &message);
}

static void receive_entry(Sessions *sessions, const Key *key, const json_t *json)
{
    g_autoptr(GError) error = NULL;
    PartyMessage message = {MESSAGE_ENTRY};
    Entry *entry = &message.entry;
    Session *session = NULL;
    if (wire_to_entry(json_object_get(json, "entry"), entry, &error))
        session = sessions_find(sessions, &entry->match);
    Colour sender = session ? header_seat_of(match_header(session->match), key) : COLOUR_NONE;
    Session *live = sessions_live(sessions);

    if (session && session->local)
        return;
    if (sender != COLOUR_NONE && session_is_watched(session)) {
        audience_receive_entry(session, sender, entry);
    } else if (sender != COLOUR_NONE) {
        deliver(session, &message);
    } else if (live && session_is_with(live, key) &&
               (error || !hash_equal(&entry->match, &sessions->watched))) {
        if (!error)
            error_set(&error, PARLOUR_ERROR_FAILED, _("The entry belongs to another game."));
        news_of_refusal(live, colour_other(live->party.seat), error);
    }
}

void sessions_receive(Sessions *sessions, const Key *key, const json_t *message)
{
    static const struct {
        const char *type;
        void (*receive)(Sessions *sessions, const Key *key, const json_t *message);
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
            types[i].receive(sessions, key, message);
            sessions_tidy(sessions);
        }
    }
}

gboolean sessions_resume(Sessions *sessions, const Key *opponent, GError **error)
{
    g_autoptr(GPtrArray) found = recall_open_sessions(sessions, opponent);
    for (guint i = 0; i < found->len; i++) {
        Session *session = found->pdata[i];
        if (session_state(session) != SESSION_ADJOURNED)
            continue;
        if (!sessions_can_play_with(sessions, opponent))
            return fail(error,
                        _("%s has to upgrade Parlour before your unfinished game can go on."),
                        session_opponent_name(session));
        exchange_offer(session);
        return TRUE;
    }
    return fail(error, _("You have no unfinished game with that player."));
}
