#include "src/view/shell/leave.h"

#include "src/app/app.h"
#include "src/app/games/games.h"
#include "src/session/session.h"
#include "src/view/invite/questions.h"

#include <glib/gi18n.h>

static LeaveState state_of(Games *games, gboolean adjourning)
{
    const Session *session = games_session(games);
    if (games_is_playing(games))
        return LEAVE_IN_DOUBT;
    return !adjourning || (session && session_state(session) == SESSION_ADJOURNED) ? LEAVE_AT_ONCE
                                                                                   : LEAVE_NOT_NOW;
}

static const char *describe_adjourning(const Session *session)
{
    if (match_offer_kind(session_match(session), session_seat(session)) == OFFER_ADJOURNMENT)
        return _("Parlour will close when your opponent agrees to adjourn. Until then the "
                 "clocks run.");
    return _("Your opponent did not agree to adjourn. If you leave, your clock will run.");
}

const LeaveView *leave_view(Pool *pool, gboolean adjourning)
{
    Games *games = pool_app(pool)->games;
    LeaveView *view = pool_zeros(pool, LeaveView, 1);
    view->state = state_of(games, adjourning);
    Card guests = adjourning ? (Card){0} : leave_guests_question(pool);
    if (view->state != LEAVE_IN_DOUBT && guests.title)
        *view = (LeaveView){LEAVE_IN_DOUBT,
                            guests.title,
                            guests.detail,
                            {[LEAVE_ANYWAY] = guests.buttons[0]},
                            LEAVE_ANSWERS};
    if (!games_is_playing(games))
        return view;

    const Session *session = games_session(games);
    gboolean costly = session_leaving_costs_time(session);
    view->title = _("Leave in the middle of a game?");
    view->detail =
        adjourning ? describe_adjourning(session) : games_leaving_text(pool_app(pool)->games);
    if (guests.title)
        view->detail = pool_printf(pool, "%s\n\n%s", view->detail, guests.detail);
    view->answers[LEAVE_RESIGN] =
        button_for(pool, _("_Resign and Quit"), BUTTON_DESTRUCTIVE, (Request){"resign"});
    view->answers[LEAVE_ANYWAY] = button_local(
        pool, costly ? _("_Leave Anyway") : _("_Finish Later"), BUTTON_PLAIN, (Request){"quit"});
    if (costly && !adjourning && !session_is_offline(session))
        view->answers[LEAVE_ADJOURN] = button_if_possible(
            pool, session_away_for(session) < 0 ? _("_Ask to Adjourn") : _("_Adjourn and Quit"),
            BUTTON_PLAIN, (Request){"adjourn"});
    view->usual = view->answers[LEAVE_ADJOURN].label ? LEAVE_ADJOURN
                  : costly || guests.title           ? LEAVE_ANSWERS
                                                     : LEAVE_ANYWAY;
    return view;
}

json_t *leave_json(const LeaveView *view)
{
    static const char *const states[] = {"at-once", "in-doubt", "not-now"};
    static const char *const answers[] = {"resign", "leave", "adjourn", "stay"};
    json_t *json = json_pack("{ss}", "state", states[view->state]);
    if (view->state != LEAVE_IN_DOUBT)
        return json;
    json_object_set_new(json, "title", json_string(view->title));
    json_object_set_new(json, "detail", json_string(view->detail));
    json_object_set_new(json, "usual", json_string(answers[view->usual]));
    for (int i = 0; i < LEAVE_ANSWERS; i++)
        json_object_set_new(json, answers[i], button_json(&view->answers[i]));
    return json;
}
