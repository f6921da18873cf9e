#include "src/session/watching.h"

#include "src/common/error.h"
#include "src/session/announce.h"
#include "src/session/kind.h"
#include "src/session/wire.h"

#include <glib/gi18n.h>

typedef struct {
    Watching *watching;
    Session *session;
    Match *match;
    Heads awaited;         /* what we must hold before the game goes on the board */
    SendCursor sources[2]; /* what each player has sent us; open while they show the game */
    gboolean missed[2];    /* that player is away, by the other's word */
    gboolean unlinked[2];  /* we have lost them */
    gboolean announced_away[2];
    Milliseconds turn_began;
} WatchedGame;

struct Watching {
    Sessions *sessions;
    Mesh *mesh;
    WatchedGame *game; /* or NULL; it may be on the board after it is no longer shown */
    Hash wanted;       /* the match that we have asked for, or zeros */
    Hash last;         /* the one before, whose entries may still be on their way */
};

static gboolean is_over(gconstpointer data)
{
    const WatchedGame *game = data;
    return match_outcome(game->match).ending != ENDING_NONE;
}

static Colour running_clock(gconstpointer data)
{
    const WatchedGame *game = data;
    gboolean runs = !is_over(game) && match_is_timed(game->match) &&
                    (game->sources[COLOUR_BLACK].open || game->sources[COLOUR_WHITE].open);
    return runs ? position_actor(match_position(game->match)) : COLOUR_NONE;
}

static Milliseconds time_left(gconstpointer data, Colour seat)
{
    const WatchedGame *game = data;
    Milliseconds used =
        session_running_clock(game->session) == seat ? time_now() - game->turn_began : 0;
    return MAX(match_time_left(game->match, seat) - used, 0);
}

static Connection connection(gconstpointer data)
{
    const WatchedGame *game = data;
    Connection known = {.away_for = -1};
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
        known.away[seat] = session_state(game->session) == SESSION_ACTIVE &&
                           (game->missed[seat] ||
                            (game->unlinked[seat] && !game->sources[colour_other(seat)].open));
    return known;
}

static gboolean is_needed(gconstpointer data)
{
    const WatchedGame *game = data;
    return hash_equal(match_id(game->match), &game->watching->wanted);
}

static void game_free(gpointer data)
{
    WatchedGame *game = data;
    game->watching->game = NULL;
    g_free(game);
}

static const SessionKind watched_kind = {
    is_over, running_clock, time_left, is_needed, game_free, .connection = connection,
};

Watching *watching_new(Sessions *sessions)
{
    Watching *watching = g_new(Watching, 1);
    *watching = (Watching){sessions, sessions_context(sessions)->mesh};
    return watching;
}

void watching_free(Watching *watching)
{
    g_free(watching);
}

/* NULL unless the match that we want has been shown to us. */
static WatchedGame *followed(const Watching *watching)
{
    return watching->game && is_needed(watching->game) ? watching->game : NULL;
}

/* COLOUR_NONE for no game too. */
static Colour seat_of(const WatchedGame *game, const Key *key)
{
    return game ? header_seat_of(match_header(game->match), key) : COLOUR_NONE;
}

static void send_about(Watching *watching, const Key *key, const char *type, const Hash *match)
{
    g_autoptr(json_t) message = wire_about(type, match);
    mesh_send(watching->mesh, key, message);
}

static void ask_for_rest(WatchedGame *game, const Key *player)
{
    g_autoptr(json_t) message = wire_about("watch", match_id(game->match));
    wire_put_heads(message, game->match);
    mesh_send(game->watching->mesh, player, message);
}

/* What we saw of the match may stay on the board. */
static void stop_following(Watching *watching)
{
    WatchedGame *game = followed(watching);
    for (Colour seat = COLOUR_BLACK; game && seat <= COLOUR_WHITE; seat++)
        send_about(watching, &match_header(game->match)->keys[seat], "unwatch", &watching->wanted);
    if (game)
        session_deactivate(game->session);
    if (!hash_is_zero(&watching->wanted))
        watching->last = watching->wanted;
    watching->wanted = (Hash){0};
}

gboolean watching_is_on(const Watching *watching)
{
    return !hash_is_zero(&watching->wanted) ||
           (watching->game && watching->game->session == sessions_board(watching->sessions));
}

void watching_stop(Watching *watching)
{
    stop_following(watching);
    if (watching->game)
        sessions_remove(watching->sessions, watching->game->session);
}

void watching_start(Watching *watching, const Key *player, const Hash *match)
{
    watching_stop(watching);
    watching->wanted = *match;
    send_about(watching, player, "watch", match);
}

static void announce_absences(WatchedGame *game)
{
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++) {
        gboolean away = session_seat_is_away(game->session, seat);
        if (away == game->announced_away[seat])
            continue;
        game->announced_away[seat] = away;
        session_emit(game->session, (Event){away ? EVENT_AWAY : EVENT_BACK},
                     away ? _("%s has left the game, and may come back.") : _("%s is back."),
                     match_header(game->match)->names[seat]);
    }
}

/* The game goes on the board once we hold all the moves so far. */
static void follow(WatchedGame *game)
{
    Session *session = game->session;
    if (!session_is_active(session) && match_holds_all(game->match, &game->awaited)) {
        for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
            if (!game->sources[seat].open)
                ask_for_rest(game, &match_header(game->match)->keys[seat]);
        session_take_board(session);
        announce_start(session);
    }
    announce_progress(session, session_is_active(session));
    if (session_state(session) == SESSION_ACTIVE)
        announce_absences(game);
}

static WatchedGame *open_game(Watching *watching, const Key *key, const json_t *message)
{
    const Key *self = &sessions_context(watching->sessions)->signer->key;
    g_autoptr(GError) error = NULL;
    g_autoptr(Match) match = wire_get_opening(message, &error);
    if (!match) {
        stop_following(watching);
        sessions_tell(watching->sessions, EVENT_ERROR, _("That game cannot be watched. %s"),
                      error->message);
        return NULL;
    }
    if (header_seat_of(match_header(match), key) == COLOUR_NONE ||
        header_seat_of(match_header(match), self) != COLOUR_NONE)
        return NULL;

    WatchedGame *game = watching->game = g_new(WatchedGame, 1);
    *game = (WatchedGame){watching, .match = g_steal_pointer(&match), .turn_began = time_now()};
    game->session =
        sessions_add(watching->sessions, &watched_kind, game, game->match, COLOUR_NONE, NULL);
    return game;
}

void watching_receive_show(gpointer data, const Key *key, const json_t *message)
{
    Watching *watching = data;
    Hash id;
    Heads heads;
    if (!wire_get_match_id(message, &id) || !wire_get_heads(message, &heads))
        return;
    if (!hash_equal(&id, &watching->wanted)) {
        send_about(watching, key, "unwatch", &id);
        return;
    }

    WatchedGame *game = watching->game ? watching->game : open_game(watching, key, message);
    Colour sender = seat_of(game, key);
    if (sender == COLOUR_NONE)
        return;
    game->sources[sender].open = TRUE;
    game->unlinked[sender] = FALSE;
    game->awaited = heads;
    follow(game);
}

static void receive_entry(WatchedGame *game, Colour sender, const Entry *entry)
{
    Match *match = game->match;
    guint steps = match_steps(match), held = match_entry_count(match);
    g_autoptr(GError) error = NULL;
    if (match_receive(match, entry, &error) ||
        g_error_matches(error, PARLOUR_ERROR, PARLOUR_ERROR_REPLAYED)) {
        if (send_cursor_note(&game->sources[sender], match, entry))
            mesh_charge(game->watching->mesh, &match_header(match)->keys[sender], -ENTRY_REFUND);
    } else {
        announce_refusal(game->session, sender, error);
    }
    gboolean is_new = match_entry_count(match) > held;
    if (match_steps(match) != steps || (is_new && entry->kind == ENTRY_WAIT))
        game->turn_began = time_now();
    else if (is_new && entry->kind == ENTRY_CHARGE &&
             entry->author == position_actor(match_position(match)))
        game->turn_began = MIN(game->turn_began + entry->used, time_now());
    follow(game);
}

gboolean watching_take_entry(Watching *watching, const Key *key, const json_t *message)
{
    WatchedGame *game = followed(watching);
    Entry entry;
    if ((!game && hash_is_zero(&watching->last)) ||
        !wire_to_entry(json_object_get(message, "entry"), &entry, NULL))
        return FALSE;
    if (seat_of(game, key) != COLOUR_NONE && hash_equal(&entry.match, &watching->wanted)) {
        receive_entry(game, seat_of(game, key), &entry);
        return TRUE;
    }
    const Session *session = sessions_find(watching->sessions, &entry.match);
    return hash_equal(&entry.match, &watching->last) && (!session || session_is_watched(session));
}

void watching_receive_waiting(gpointer data, const Key *key, const json_t *message)
{
    Watching *watching = data;
    Hash id;
    WatchedGame *game = followed(watching);
    Colour sender = seat_of(game, key);
    gint64 used = json_get_number(message, "used", G_MAXUINT32);
    if (sender == COLOUR_NONE || used < 0 || !json_get_hex(message, "match", &id, HASH_SIZE) ||
        !hash_equal(&id, &watching->wanted))
        return;
    game->missed[sender] = FALSE;
    game->missed[colour_other(sender)] = json_get_flag(message, "away");
    game->turn_began = time_now() - used;
    follow(game);
    sessions_changed(watching->sessions, game->session);
}

gboolean watching_take_unwatch(Watching *watching, const Key *key, const json_t *message)
{
    Hash id;
    WatchedGame *game = followed(watching);
    if (!json_get_hex(message, "match", &id, HASH_SIZE) || hash_is_zero(&id) ||
        !hash_equal(&id, &watching->wanted) || (!game && sessions_find(watching->sessions, &id)))
        return FALSE;
    if (!game) {
        stop_following(watching);
        sessions_tell(watching->sessions, EVENT_ERROR,
                      _("That game is private, or is no longer being played."));
    } else if (seat_of(game, key) != COLOUR_NONE) {
        game->sources[seat_of(game, key)].open = FALSE;
        if (!game->sources[0].open && !game->sources[1].open && !is_over(game)) {
            stop_following(watching);
            session_emit(game->session, (Event){EVENT_NOTICE},
                         _("The game that you were watching has been adjourned."));
        }
    }
    return TRUE;
}

void watching_link_changed(Watching *watching, const Key *key)
{
    Colour seat = seat_of(watching->game, key);
    if (seat != COLOUR_NONE)
        watching->game->sources[seat] = (SendCursor){0};
}

void watching_linked(Watching *watching, const Key *key)
{
    WatchedGame *game = followed(watching);
    if (seat_of(game, key) != COLOUR_NONE && !session_is_final(game->session))
        ask_for_rest(game, key);
}

void watching_unlinked(Watching *watching, const Key *key)
{
    WatchedGame *game = followed(watching);
    watching_link_changed(watching, key);
    if (seat_of(game, key) != COLOUR_NONE) {
        game->unlinked[seat_of(game, key)] = TRUE;
        follow(game);
    }
}
