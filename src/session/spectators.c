/* Watching, from both ends: a player shows a game, and a watcher follows it from both players. */
#include "src/common/error.h"
#include "src/session/sessions-private.h"
#include "src/session/wire.h"

#include <glib/gi18n.h>

static json_t *message_about(const char *type, const Hash *match)
{
    return json_pack("{ss so}", "type", type, "match", json_hex(match, HASH_SIZE));
}

static void send_unwatch(Sessions *sessions, const Key *key, const Hash *match)
{
    g_autoptr(json_t) message = message_about("unwatch", match);
    mesh_send(sessions->mesh, key, message);
}

static void remove_watcher(Session *session, const Key *key)
{
    for (guint i = 0; i < session->watchers->len; i++) {
        if (key_equal(&g_array_index(session->watchers, Watcher, i).key, key)) {
            g_array_remove_index_fast(session->watchers, i);
            return;
        }
    }
}

void audience_feed(Session *session)
{
    for (guint i = 0; i < session->watchers->len; i++) {
        Watcher *watcher = &g_array_index(session->watchers, Watcher, i);
        sessions_send_entries(session->sessions, &watcher->key, &watcher->feed, session->match);
    }
}

static void send_waiting(Session *session, const Key *watcher)
{
    Colour mover = position_actor(match_position(session->match));
    Milliseconds used = match_time_left(session->match, mover) - session_time_left(session, mover);
    g_autoptr(json_t) message = message_about("waiting", match_id(session->match));
    json_object_update_new(
        message, json_pack("{sb sI}", "away",
                           session_seat_is_away(session, colour_other(session->party.seat)), "used",
                           (json_int_t)used));
    mesh_send(session->sessions->mesh, watcher, message);
}

void audience_tell_waiting(Session *session)
{
    for (guint i = 0; i < session->watchers->len; i++)
        send_waiting(session, &g_array_index(session->watchers, Watcher, i).key);
}

void audience_dismiss(Session *session)
{
    for (guint i = 0; i < session->watchers->len; i++)
        send_unwatch(session->sessions, &g_array_index(session->watchers, Watcher, i).key,
                     match_id(session->match));
    g_array_set_size(session->watchers, 0);
}

void audience_receive_watch(Sessions *sessions, const Key *key, const json_t *message)
{
    Hash id;
    Heads heads = {0};
    if (!mesh_charge(sessions->mesh, key, COSTLY_MESSAGE_TOKENS - 1) ||
        !json_get_hex(message, "match", &id, HASH_SIZE) ||
        (json_object_get(message, "heads") && !wire_get_heads(message, &heads)))
        return;

    Session *session = sessions_find(sessions, &id);
    if (!session || !session_opponent(session) || session_state(session) == SESSION_ADJOURNED ||
        match_header(session->match)->terms.private_game) {
        send_unwatch(sessions, key, &id);
        return;
    }

    g_autoptr(json_t) show = json_pack("{ss}", "type", "show");
    wire_put_opening(show, session->match);
    wire_put_heads(show, session->match);
    mesh_send(sessions->mesh, key, show);

    Watcher watcher = {*key};
    send_cursor_open(&watcher.feed, session->match, &heads);
    remove_watcher(session, key);
    g_array_append_val(session->watchers, watcher);
    audience_feed(session);
    send_waiting(session, key);
}

static Session *watched_session(const Sessions *sessions)
{
    Session *session = sessions_find(sessions, &sessions->wanted);
    return session && session_is_watched(session) ? session : NULL;
}

static Colour seat_of(const Session *session, const Key *key)
{
    return header_seat_of(match_header(session->match), key);
}

static void ask(Session *session, const Key *player)
{
    g_autoptr(json_t) message = message_about("watch", match_id(session->match));
    wire_put_heads(message, session->match);
    mesh_send(session->sessions->mesh, player, message);
}

/* Stops following the match. What we saw of it may stay on the board. */
static void stop_watching(Sessions *sessions)
{
    Session *session = watched_session(sessions);
    for (Colour seat = COLOUR_BLACK; session && seat <= COLOUR_WHITE; seat++)
        send_unwatch(sessions, &match_header(session->match)->keys[seat], &sessions->wanted);
    if (session)
        session->active = FALSE;
    sessions->watched = sessions->wanted;
    sessions->wanted = (Hash){0};
}

gboolean sessions_unwatch(Sessions *sessions)
{
    gboolean on_board = sessions->board && session_is_watched(sessions->board);
    if (!on_board && hash_is_zero(&sessions->wanted))
        return FALSE;
    stop_watching(sessions);
    if (on_board)
        sessions->board = NULL;
    for (guint i = sessions->all->len; i-- > 0;)
        if (session_is_watched(sessions->all->pdata[i]))
            g_ptr_array_remove_index(sessions->all, i);
    return TRUE;
}

void sessions_watch(Sessions *sessions, const Key *player, const Hash *match)
{
    g_autoptr(json_t) message = message_about("watch", match);
    sessions_unwatch(sessions);
    sessions->wanted = *match;
    mesh_send(sessions->mesh, player, message);
}

/* The game goes on the board once we hold all the moves so far. */
static void follow(Session *session)
{
    Sessions *sessions = session->sessions;
    if (!session->active && match_holds_all(session->match, &session->party.link.awaited)) {
        const Key *players = match_header(session->match)->keys;
        for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
            if (!session->sources[seat].open)
                ask(session, &players[seat]);
        sessions_put_on_board(sessions, session);
    }
    session_publish(session);
}

static Session *start_watching(Sessions *sessions, const Key *key, const json_t *message)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Match) match = wire_get_opening(message, &error);
    if (!match) {
        stop_watching(sessions);
        news_say(sessions, NULL, NEWS_ERROR, _("That game cannot be watched. %s"), error->message);
        return NULL;
    }
    if (header_seat_of(match_header(match), key) == COLOUR_NONE ||
        header_seat_of(match_header(match), &sessions->signer->key) != COLOUR_NONE)
        return NULL;
    Session *session = session_new(sessions, g_steal_pointer(&match), (Party){.seat = COLOUR_NONE});
    session->turn_began = time_now();
    return session;
}

void audience_receive_show(Sessions *sessions, const Key *key, const json_t *message)
{
    Hash id;
    Heads heads;
    if (!wire_get_match_id(message, &id) || !wire_get_heads(message, &heads))
        return;
    if (!hash_equal(&id, &sessions->wanted)) {
        send_unwatch(sessions, key, &id);
        return;
    }

    Session *session = watched_session(sessions);
    if (!session)
        session = start_watching(sessions, key, message);
    if (!session || seat_of(session, key) == COLOUR_NONE)
        return;
    session->sources[seat_of(session, key)].open = TRUE;
    session->unlinked[seat_of(session, key)] = FALSE;
    session->party.link.awaited = heads;
    follow(session);
}

void audience_receive_entry(Session *session, Colour sender, const Entry *entry)
{
    Sessions *sessions = session->sessions;
    if (session != watched_session(sessions))
        return;

    guint steps = match_steps(session->match), held = match_entry_count(session->match);
    g_autoptr(GError) error = NULL;
    if (match_receive(session->match, entry, &error) ||
        g_error_matches(error, PARLOUR_ERROR, PARLOUR_ERROR_REPLAYED)) {
        if (send_cursor_note(&session->sources[sender], session->match, entry))
            mesh_charge(sessions->mesh, &match_header(session->match)->keys[sender], -ENTRY_REFUND);
    } else {
        news_of_refusal(session, sender, error);
    }
    gboolean is_new = match_entry_count(session->match) > held;
    if (match_steps(session->match) != steps || (is_new && entry->kind == ENTRY_WAIT))
        session->turn_began = time_now();
    else if (is_new && entry->kind == ENTRY_CHARGE &&
             entry->author == position_actor(match_position(session->match)))
        session->turn_began = MIN(session->turn_began + entry->used, time_now());
    follow(session);
}

void audience_receive_waiting(Sessions *sessions, const Key *key, const json_t *message)
{
    Hash id;
    Session *session = watched_session(sessions);
    Colour sender = session ? seat_of(session, key) : COLOUR_NONE;
    gint64 used = json_get_number(message, "used", G_MAXUINT32);
    if (sender == COLOUR_NONE || used < 0 || !json_get_hex(message, "match", &id, HASH_SIZE) ||
        !hash_equal(&id, &sessions->wanted))
        return;
    session->missed[sender] = FALSE;
    session->missed[colour_other(sender)] = json_get_flag(message, "away");
    session->turn_began = time_now() - used;
    follow(session);
    news_tell(sessions, session, NEWS_CHANGED);
}

void audience_receive_unwatch(Sessions *sessions, const Key *key, const json_t *message)
{
    Hash id;
    if (!json_get_hex(message, "match", &id, HASH_SIZE))
        return;
    Session *session = sessions_find(sessions, &id);
    if (session && !session_is_watched(session)) {
        remove_watcher(session, key);
    } else if (!hash_equal(&id, &sessions->wanted) || hash_is_zero(&id)) {
        return;
    } else if (!session) {
        stop_watching(sessions);
        news_say(sessions, NULL, NEWS_ERROR,
                 _("That game is private, or is no longer being played."));
    } else if (seat_of(session, key) != COLOUR_NONE) {
        session->sources[seat_of(session, key)].open = FALSE;
        if (!session->sources[0].open && !session->sources[1].open && !session_is_over(session)) {
            stop_watching(sessions);
            news_tell(sessions, session, NEWS_ADJOURNED);
        }
    }
}

void audience_link_changed(Session *session, const Key *key)
{
    remove_watcher(session, key);
    if (session_is_watched(session) && seat_of(session, key) != COLOUR_NONE)
        session->sources[seat_of(session, key)] = (SendCursor){0};
}

void audience_unlinked(Sessions *sessions, const Key *key)
{
    Session *session = watched_session(sessions);
    if (session && seat_of(session, key) != COLOUR_NONE) {
        session->unlinked[seat_of(session, key)] = TRUE;
        follow(session);
    }
}

void audience_linked(Sessions *sessions, const Key *key)
{
    Session *session = watched_session(sessions);
    if (session && seat_of(session, key) != COLOUR_NONE &&
        match_outcome(session->match).standing != STANDING_FINAL)
        ask(session, key);
}
