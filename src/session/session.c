#include "src/common/error.h"
#include "src/session/session-private.h"

#include <glib/gi18n.h>

gpointer session_game(const Session *session, const SessionKind *kind)
{
    return session && session->kind == kind ? session->game : NULL;
}

void session_log(const Session *session, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_log(GAME_LOG_DOMAIN, G_LOG_LEVEL_DEBUG, "%.8s: %s", hash_hex(match_id(session->match)).text,
          text);
}

const Match *session_match(const Session *session)
{
    return session->match;
}

Moment session_moment(const Session *session)
{
    return (Moment){*match_id(session->match), match_steps(session->match)};
}

gboolean session_is_at(const Session *session, const Moment *moment)
{
    return hash_equal(&moment->match, match_id(session->match)) &&
           moment->steps == match_steps(session->match);
}

char *moment_text(const Moment *moment)
{
    return g_strdup_printf("%s:%u", hash_hex(&moment->match).text, moment->steps);
}

gboolean session_is_over(const Session *session)
{
    return session->kind->is_over(session->game);
}

Outcome session_outcome(const Session *session)
{
    return session_is_over(session) ? match_outcome(session->match)
                                    : (Outcome){ENDING_NONE, WINNER_NONE, STANDING_UNFINISHED};
}

SessionState session_state(const Session *session)
{
    if (session_is_over(session))
        return SESSION_OVER;
    return session->active ? SESSION_ACTIVE : SESSION_ADJOURNED;
}

gboolean session_is_active(const Session *session)
{
    return session->active;
}

void session_deactivate(Session *session)
{
    session->active = FALSE;
}

gboolean session_is_final(const Session *session)
{
    return match_outcome(session->match).standing == STANDING_FINAL;
}

gboolean session_is_paired(const Session *session)
{
    return header_is_paired(match_header(session->match));
}

Saving *session_saving(Session *session)
{
    return &session->saving;
}

const char *session_stopped(const Session *session)
{
    return session->stopped;
}

void session_set_stopped(Session *session, const char *why)
{
    g_free(session->stopped);
    session->stopped = g_strdup(why);
}

gboolean session_is_watched(const Session *session)
{
    return session->seat == COLOUR_NONE;
}

gboolean session_is_local(const Session *session)
{
    return session->rival != NULL;
}

gboolean session_is_shared(const Session *session)
{
    return g_strcmp0(session->rival, RIVAL_GUEST) == 0;
}

const char *session_computer(const Session *session)
{
    return session_is_shared(session) ? NULL : session->rival;
}

Colour session_seat(const Session *session)
{
    return session_is_shared(session) ? position_actor(match_position(session->match))
                                      : session->seat;
}

Colour session_viewer(const Session *session)
{
    return session_is_shared(session) ? COLOUR_NONE : session->seat;
}

const Key *session_opponent(const Session *session)
{
    if (session_is_watched(session) || session_is_local(session))
        return NULL;
    return &match_header(session->match)->keys[colour_other(session->seat)];
}

const char *session_opponent_name(const Session *session)
{
    return match_header(session->match)->names[colour_other(session->seat)];
}

static gboolean check_seated(const Session *session, GError **error)
{
    return !session_is_watched(session) || fail(error, _("You are only watching this game."));
}

gboolean session_check_playing(const Session *session, GError **error)
{
    if (!check_seated(session, error))
        return FALSE;
    if (session_is_over(session))
        return fail(error, _("The game is over."));
    if (session->stopped)
        return fail(error, "%s", session->stopped);
    if (!session->active)
        return fail(error, _("The game is adjourned until you and %s are both here and free."),
                    session_opponent_name(session));
    return TRUE;
}

gboolean session_is_my_turn(const Session *session)
{
    return session_check_playing(session, NULL) &&
           position_actor(match_position(session->match)) == session_seat(session);
}

gboolean session_may_move(const Session *session, const char *token, GError **error)
{
    if (!session_check_playing(session, error))
        return FALSE;
    if (!session_is_my_turn(session))
        return fail(error, _("It is not your turn."));
    if (!*token)
        return TRUE;

    const Position *position = match_position(session->match);
    Action action;
    Refusal refusal = action_parse(position, token, &action);
    if (refusal != REFUSAL_NONE)
        return refuse_move(token, refusal, error);
    /* Whether there was a foul is for the player to see, so only the claim itself tells. */
    if (action.kind == ACTION_CLAIM && position_may_claim(position))
        return TRUE;
    return session->kind->may_sign(session->game, ENTRY_MOVE, action_token(position, action).text,
                                   error);
}

gboolean session_move(Session *session, const char *token, GError **error)
{
    if (!session_may_move(session, "", error))
        return FALSE;
    const Position *position = match_position(session->match);
    Action action;
    Refusal refusal = action_parse(position, token, &action);
    if (refusal != REFUSAL_NONE)
        return refuse_move(token, refusal, error);
    return session->kind->sign(session->game, ENTRY_MOVE, action_token(position, action).text,
                               error);
}

gboolean session_may_sign(const Session *session, EntryKind kind, GError **error)
{
    return session_check_playing(session, error) &&
           session->kind->may_sign(session->game, kind, "", error);
}

gboolean session_sign(Session *session, EntryKind kind, GError **error)
{
    return session_check_playing(session, error) &&
           session->kind->sign(session->game, kind, "", error);
}

gboolean session_may_offer(const Session *session, OfferKind kind, GError **error)
{
    return check_seated(session, error) && session->kind->may_offer(session->game, kind, error);
}

gboolean session_offer(Session *session, OfferKind kind, GError **error)
{
    return check_seated(session, error) && session->kind->offer(session->game, kind, error);
}

OfferKind session_their_offer(const Session *session)
{
    return session_opponent(session) ? match_offer_kind(session->match, colour_other(session->seat))
                                     : OFFER_NONE;
}

static Connection connection_of(const Session *session)
{
    return session->kind->connection ? session->kind->connection(session->game)
                                     : (Connection){.away_for = -1};
}

Milliseconds session_away_for(const Session *session)
{
    return connection_of(session).away_for;
}

gboolean session_is_offline(const Session *session)
{
    return connection_of(session).offline;
}

gboolean session_seat_is_away(const Session *session, Colour seat)
{
    Connection connection = connection_of(session);
    return connection.away[seat];
}

gboolean session_is_appealing(const Session *session)
{
    return connection_of(session).appealing;
}

gboolean session_is_put_aside(const Session *session)
{
    return connection_of(session).put_aside;
}

gboolean session_leaving_costs_time(const Session *session)
{
    return connection_of(session).leaving_costs_time;
}

Colour session_running_clock(const Session *session)
{
    return session->active ? session->kind->running_clock(session->game) : COLOUR_NONE;
}

Milliseconds session_time_left(const Session *session, Colour seat)
{
    return session->kind->time_left(session->game, seat);
}

gboolean session_time_is_low(const Session *session, Colour seat)
{
    Milliseconds base = match_header(session->match)->terms.clock;
    Milliseconds low = MIN(base / 2, CLAMP(base / 10, 10000, 60000));
    return match_has_clocks(session->match) && session_time_left(session, seat) <= low;
}
