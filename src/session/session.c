#include "src/common/error.h"
#include "src/common/text.h"
#include "src/session/archive.h"
#include "src/session/sessions-private.h"

#include <glib/gi18n.h>

Session *session_new(Sessions *sessions, Match *match, Party party)
{
    Session *session = g_new(Session, 1);
    *session = (Session){
        .sessions = sessions,
        .match = match,
        .party = party,
        .reach = sessions->handlers->reach(sessions->data),
        .told =
            {
                match_entry_count(match),
                match_ply(match),
            },
        .watchers = g_array_new(FALSE, FALSE, sizeof(Watcher)),
    };
    session->told.outcome = session_outcome(session);
    g_ptr_array_add(sessions->all, session);
    return session;
}

void session_free(Session *session)
{
    g_clear_pointer(&session->local, local_free);
    match_free(session->match);
    g_array_unref(session->watchers);
    g_free(session->stopped);
    g_free(session);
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

gboolean session_is_over(const Session *session)
{
    return session_is_watched(session) ? match_outcome(session->match).ending != ENDING_NONE
                                       : party_is_over(&session->party);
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

Colour session_seat(const Session *session)
{
    return session_is_shared(session) ? position_actor(match_position(session->match))
                                      : session->party.seat;
}

Colour session_viewer(const Session *session)
{
    return session_is_shared(session) ? COLOUR_NONE : session->party.seat;
}

gboolean session_is_watched(const Session *session)
{
    return session->party.seat == COLOUR_NONE;
}

static Colour opposite_seat(const Session *session)
{
    return colour_other(session->party.seat);
}

const Key *session_opponent(const Session *session)
{
    if (session_is_watched(session) || session->local)
        return NULL;
    return &match_header(session->match)->keys[opposite_seat(session)];
}

gboolean session_is_with(const Session *session, const Key *key)
{
    return session_opponent(session) && key_equal(session_opponent(session), key);
}

gboolean session_is_final(const Session *session)
{
    return match_outcome(session->match).standing == STANDING_FINAL;
}

const char *session_opponent_name(const Session *session)
{
    return match_header(session->match)->names[opposite_seat(session)];
}

void session_save(Session *session)
{
    guint count = match_entry_count(session->match);
    if (session_is_watched(session) || session->damaged ||
        (count == session->saved && !session->unsaved))
        return;
    session->unsaved = !archive_save(session->sessions->store, session->match, session->party.seat,
                                     session->saved);
    if (session->unsaved)
        sessions_save_later(session->sessions);
    else
        session->saved = count;
    /* Another program may delete a game, not knowing that it is being played. */
    if (session_state(session) == SESSION_ACTIVE)
        store_revive(session->sessions->store, match_id(session->match));
}

static void follow_party(Session *session)
{
    Sessions *sessions = session->sessions;
    if (session_is_over(session) || session->party.on_board == session->active)
        return;
    if (session->active) {
        session->active = FALSE;
        audience_dismiss(session);
        sessions_attend(sessions);
        news_tell(sessions, session, NEWS_ADJOURNED);
    } else {
        sessions_unwatch(sessions);
        session->unsaved = TRUE; /* which makes it the latest of our open games */
        session_save(session);
        sessions_put_on_board(sessions, session);
    }
}

void session_publish(Session *session)
{
    session_save(session);
    if (session_opponent(session)) {
        exchange_send(session);
        audience_feed(session);
    }
    news_catch_up(session);
    if (session_opponent(session))
        follow_party(session);
    session_keep_timeline(session, FALSE);
}

void session_stop_local_clock(Session *session)
{
    Colour mover = party_running_clock(&session->party);
    if (mover != COLOUR_NONE && local_sign(session, mover, ENTRY_CHARGE, "", NULL))
        session_save(session);
}

static gboolean check_playing(const Session *session, GError **error)
{
    if (session_is_watched(session))
        return fail(error, _("You are only watching this game."));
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
    return check_playing(session, NULL) &&
           position_actor(match_position(session->match)) == session_seat(session);
}

static gboolean sign(Session *session, EntryKind kind, const char *text, GError **error)
{
    gboolean done = session->local ? local_sign(session, session_seat(session), kind, text, error)
                                   : party_sign(&session->party, kind, text, time_now(), error);
    session_publish(session); /* even a refused entry may have found our flag fallen */
    return done;
}

gboolean session_move(Session *session, const char *token, GError **error)
{
    if (!check_playing(session, error))
        return FALSE;
    if (!session_is_my_turn(session))
        return fail(error, _("It is not your turn."));

    const Position *position = match_position(session->match);
    Action action;
    Refusal refusal = action_parse(position, token, &action);
    if (refusal != REFUSAL_NONE)
        return refuse_move(token, refusal, error);
    return sign(session, ENTRY_MOVE, action_token(position, action).text, error);
}

Milliseconds session_away_for(const Session *session)
{
    if (session->local || !check_playing(session, NULL) || session->party.together)
        return -1;
    /* On a link that is up, two who have just met take a moment to compare notes. */
    const Party *party = &session->party;
    Milliseconds waited = party_waited(party, time_now());
    gboolean meeting = waited <= SILENCE_MS && !session->told.away &&
                       !session_is_offline(session) &&
                       mesh_is_linked(session->sessions->mesh, session_opponent(session));
    return meeting ? -1 : waited;
}

gboolean session_is_offline(const Session *session)
{
    const Surroundings *around = &session->party.around;
    return session_opponent(session) && !session->party.together &&
           (around->offline || around->cut_off);
}

gboolean session_seat_is_away(const Session *session, Colour seat)
{
    if (!session_is_watched(session))
        return session_away_for(session) >= 0 &&
               (seat == session->party.seat) == session_is_offline(session);
    return session_state(session) == SESSION_ACTIVE &&
           (session->missed[seat] ||
            (session->unlinked[seat] && !session->sources[colour_other(seat)].open));
}

gboolean session_is_appealing(const Session *session)
{
    return session->party.appealing;
}

const char *session_stopped(const Session *session)
{
    return session->stopped;
}

gboolean session_is_put_aside(const Session *session)
{
    return session->party.put_aside && !session->party.adjourned;
}

gboolean session_leaving_costs_time(const Session *session)
{
    return session_opponent(session) && session_state(session) == SESSION_ACTIVE &&
           match_has_clocks(session->match) &&
           (!match_waits(session->match) || !party_may_adjourn(&session->party));
}

/* What a deed signs. */
typedef struct {
    EntryKind kind;
    Token text;
} Plan;

static gboolean plan_offer(const Session *session, OfferKind kind, Plan *plan, GError **error)
{
    const Match *match = session->match;
    if (match_offer_kind(match, opposite_seat(session)) == kind) {
        plan->kind = session_is_my_turn(session) ? ENTRY_AGREE : ENTRY_CONSENT;
        g_strlcpy(plan->text.text, match_offer(match, opposite_seat(session))->text,
                  sizeof plan->text.text);
        return TRUE;
    }
    if (match_offer_kind(match, session->party.seat) == kind)
        return fail(error, _("%s has not answered your offer yet."),
                    session_opponent_name(session));
    *plan = (Plan){ENTRY_OFFER, match_offer_text(match, session->party.seat, kind)};
    return TRUE;
}

/* Says why not. */
static gboolean refuse_to_stop_waiting(const Session *session, GError **error)
{
    Milliseconds away = session_away_for(session);
    if (session_is_offline(session))
        return fail(error, _("You are offline, so you cannot claim the win."));
    if (session_is_appealing(session))
        return fail(error, _("You have claimed the win, and the organiser will decide."));
    if (away < 0)
        return fail(error, _("%s is here, and is not out of time."),
                    session_opponent_name(session));
    int seconds = (int)MAX(ABSENCE_MS - away + 999, 1000) / 1000;
    return fail(error,
                ngettext("%s has %d more second to come back.",
                         "%s has %d more seconds to come back.", seconds),
                session_opponent_name(session), seconds);
}

static gboolean plan_adjournment(const Session *session, Plan *plan, GError **error)
{
    if (party_may_adjourn(&session->party) || session_is_offline(session))
        return TRUE;
    if (header_is_paired(match_header(session->match)))
        return fail(error, _("A tournament game cannot be aborted or adjourned."));
    return session_away_for(session) < 0 ? plan_offer(session, OFFER_ADJOURNMENT, plan, error)
                                         : refuse_to_stop_waiting(session, error);
}

/* A plan of zeros is to leave the board. */
static gboolean plan_deed(const Session *session, Deed deed, Plan *plan, GError **error)
{
    static const EntryKind plain[] = {
        [DEED_RESIGN] = ENTRY_RESIGN, [DEED_DECLINE] = ENTRY_DECLINE, [DEED_ABORT] = ENTRY_ABORT};
    *plan = (Plan){0};
    if (!check_playing(session, error))
        return FALSE;

    switch (deed) {
    case DEED_DRAW:
        return plan_offer(session, OFFER_DRAW, plan, error);
    case DEED_TAKEBACK:
        return plan_offer(session, OFFER_TAKEBACK, plan, error);
    case DEED_CLAIM:
        *plan = (Plan){ENTRY_CLAIM, {"absence"}};
        return party_grounds(&session->party) != ENDING_NONE ||
               refuse_to_stop_waiting(session, error);
    case DEED_ADJOURN:
        return plan_adjournment(session, plan, error);
    default:
        *plan = (Plan){plain[deed]};
        return TRUE;
    }
}

gboolean session_may(const Session *session, Deed deed, GError **error)
{
    Plan plan;
    if (session->local)
        return local_may(session, deed, error);
    return plan_deed(session, deed, &plan, error) &&
           (!plan.kind || party_may(&session->party, plan.kind, plan.text.text, error));
}

gboolean session_do(Session *session, Deed deed, GError **error)
{
    Plan plan;
    if (session->local)
        return local_do(session, deed, error);
    if (session == sessions_live(session->sessions)) {
        session_observe(session);
        session_publish(session);
    }
    if (!plan_deed(session, deed, &plan, error))
        return FALSE;
    if (plan.kind && plan.kind != ENTRY_CLAIM)
        return sign(session, plan.kind, plan.text.text, error);

    gboolean done = !plan.kind || party_claim(&session->party, time_now(), error);
    if (!plan.kind)
        party_leave_board(&session->party, time_now());
    session_publish(session);
    return done;
}

Colour session_running_clock(const Session *session)
{
    if (!session_is_watched(session))
        return session->active ? party_running_clock(&session->party) : COLOUR_NONE;
    gboolean runs = session_state(session) == SESSION_ACTIVE && match_is_timed(session->match) &&
                    (session->sources[COLOUR_BLACK].open || session->sources[COLOUR_WHITE].open);
    return runs ? position_actor(match_position(session->match)) : COLOUR_NONE;
}

Milliseconds session_time_left(const Session *session, Colour seat)
{
    if (!session_is_watched(session))
        return party_time_left(&session->party, seat, time_now());
    Milliseconds used =
        session_running_clock(session) == seat ? time_now() - session->turn_began : 0;
    return MAX(match_time_left(session->match, seat) - used, 0);
}

gboolean session_time_is_low(const Session *session, Colour seat)
{
    Milliseconds base = match_header(session->match)->terms.clock;
    Milliseconds low = MIN(base / 2, CLAMP(base / 10, 10000, 60000));
    return match_has_clocks(session->match) && session_time_left(session, seat) <= low;
}
