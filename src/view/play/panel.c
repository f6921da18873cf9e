#include "src/view/play/panel.h"

#include "src/app/app.h"
#include "src/app/assistant/assistant.h"
#include "src/app/challenges/challenges.h"
#include "src/app/games/games.h"

#include <glib/gi18n.h>

static Button plain(Pool *pool, const char *label, const char *command)
{
    return button_for(pool, label, BUTTON_PLAIN, (Request){command});
}

/* It only asks the question, but is of no use unless the command is. */
static Button confirmed(Pool *pool, const char *label, const char *command)
{
    Button button = plain(pool, label, command);
    button.local = TRUE;
    button.request = (Request){"confirm", {command}};
    return button;
}

static void add_network_controls(Pool *pool, const Session *session, Button *controls)
{
    if (!session_is_paired(session))
        controls[CONTROL_TAKEBACK] = plain(pool, _("Take Back"), "takeback");
    /* Abort asks no question, so it stays away from the place of Resign, which does. */
    controls[CONTROL_ABORT] =
        button_if_possible(pool, _("Abort"), BUTTON_PLAIN, (Request){"abort"});
    if (!controls[CONTROL_ABORT].label)
        controls[CONTROL_OFFER_DRAW] = plain(pool, _("Offer Draw"), "draw");
    controls[CONTROL_RESIGN] = confirmed(pool, _("Resign"), "resign");
}

static void add_local_controls(Pool *pool, const Session *session, Button *controls)
{
    controls[CONTROL_UNDO] = plain(pool, _("Undo"), "undo");
    if (assistant_winning_hint(pool_app(pool)->assistant))
        controls[CONTROL_LINE] =
            button_local(pool, _("Show the Winning Line"), BUTTON_ACCENT, (Request){"line"});
    if (session_state(session) != SESSION_ACTIVE)
        return;
    if (!settings_is_guest(pool_app(pool)->settings))
        controls[CONTROL_HINT] = plain(pool, _("Hint"), "hint");
    controls[CONTROL_RESTART] = confirmed(pool, _("Restart"), "restart");
    if (session_is_shared(session))
        controls[CONTROL_LOCAL_DRAW] = confirmed(pool, _("Draw"), "draw");
    controls[CONTROL_LOCAL_RESIGN] = confirmed(pool, _("Resign"), "resign");
    controls[CONTROL_QUIT] = plain(pool, _("Quit Game"), "close");
}

/* The seats keep their places through a swap, and from turn to turn at a shared keyboard. */
static Colour near_seat(const Session *session)
{
    if (session_is_shared(session))
        return match_header(session_match(session))->challenger;
    return session_is_watched(session) ? COLOUR_BLACK : session_seat(session);
}

const PlayPanel *play_panel(Pool *pool)
{
    App *app = pool_app(pool);
    const Session *session = games_session(app->games);
    if (!session)
        return NULL;
    Moment moment = session_moment(session);
    PlayPanel *panel = pool_zeros(pool, PlayPanel, 1);
    panel->terms = match_header(session_match(session))->terms;
    panel->title = _(panel->terms.game->title);
    panel->moment = pool_take(pool, moment_text(&moment));
    panel->near = play_seat(pool, near_seat(session));
    panel->far = play_seat(pool, colour_other(near_seat(session)));
    if (games_is_playing(app->games))
        add_network_controls(pool, session, panel->controls);
    else if (session_is_local(session))
        add_local_controls(pool, session, panel->controls);
    panel->keep_playing = challenges_keep_playing(app->challenges);
    panel->offers_keep_playing = session_opponent(session) && !session_is_paired(session) &&
                                 (panel->keep_playing || session_state(session) == SESSION_OVER);
    return panel;
}

json_t *play_panel_json(const PlayPanel *panel)
{
    json_t *controls = json_array();
    for (Control control = 0; control < CONTROL_COUNT; control++)
        if (panel->controls[control].label)
            json_array_append_new(controls, button_json(&panel->controls[control]));
    return json_pack("{ss so so so}", "title", panel->title, "near", seat_view_json(&panel->near),
                     "far", seat_view_json(&panel->far), "controls", controls);
}
