#include "ui/gtk/shell/screen-reader.h"

#include "src/app/games/games.h"
#include "src/view/play/guide.h"
#include "ui/gtk/play/turn-card.h"

#include <glib/gi18n.h>

struct Announcer {
    GtkWindow *window;
    App *app;
    gboolean moved; /* whether a game has started or moved on since the last change */
    Hash ended;     /* the match whose result was told last, and its winner then */
    Winner winner;
};

char *describe_turnover(const Position *before, const Position *after)
{
    g_autoptr(GString) points = g_string_new(NULL);
    gboolean captured = FALSE;
    int count = 0;
    for (int point = 0; point < after->size * after->size; point++) {
        if (before->cells[point] == COLOUR_NONE || before->cells[point] == after->cells[point])
            continue;
        Token token = action_token(after, (Action){ACTION_POINT, point});
        g_string_append_printf(points, "%s%s", count++ ? ", " : "", token.text);
        captured = after->cells[point] == COLOUR_NONE;
    }
    if (count == 0)
        return NULL;
    return g_strdup_printf(
        /* Translators: a screen reader speaks this. The %s is a list of points. */
        captured ? ngettext("%d stone is captured: %s.", "%d stones are captured: %s.", count)
                 /* Translators: a screen reader speaks this. The %s is a list of points. */
                 : ngettext("%d disc flips: %s.", "%d discs flip: %s.", count),
        count, points->str);
}

static void tell_turnover(Announcer *announcer, const Match *match, int ply)
{
    if (ply > match_ply(match))
        return;
    Position before = match_start(match);
    for (int earlier = 1; earlier < ply; earlier++)
        position_apply(&before, match_action(match, earlier));
    Position after = before;
    position_apply(&after, match_action(match, ply));
    g_autofree char *text = describe_turnover(&before, &after);
    widget_announce(announcer->window, text);
}

/* The lobby's chatter would talk over a game. */
static gboolean is_in_game(Announcer *announcer)
{
    const Session *session = games_session(announcer->app->games);
    return session && session_state(session) == SESSION_ACTIVE;
}

static void tell_chat(Announcer *announcer, const Event *event)
{
    if (!event->player || (event->scope == SCOPE_LOBBY && is_in_game(announcer)))
        return;
    g_autofree char *text = g_strdup_printf(_("%s: %s"), event->player->label, event->text);
    widget_announce(announcer->window, text);
}

/* A result is told again when it is signed, and is news only if it has changed. */
static void tell_result(Announcer *announcer, const Event *event)
{
    const Match *match = session_match(event->session);
    if (hash_equal(&announcer->ended, match_id(match)) && announcer->winner == match_winner(match))
        return;
    announcer->ended = *match_id(match);
    announcer->winner = match_winner(match);
    widget_announce(announcer->window, event->text);
}

static void on_event(Announcer *announcer, const Event *event)
{
    switch (event->kind) {
    case EVENT_START:
    case EVENT_MOVE:
    case EVENT_UNDO:
        announcer->moved = TRUE;
        widget_announce(announcer->window, event->text);
        if (event->kind == EVENT_MOVE)
            tell_turnover(announcer, session_match(event->session), event->ply);
        break;
    case EVENT_END:
        tell_result(announcer, event);
        break;
    case EVENT_CHAT:
        tell_chat(announcer, event);
        break;
    case EVENT_JOINED:
    case EVENT_LEFT:
        if (!is_in_game(announcer))
            widget_announce(announcer->window, event->text);
        break;
    case EVENT_CHALLENGE:
    case EVENT_OFFER:
    case EVENT_AWAY:
    case EVENT_CLAIMABLE:
    case EVENT_HINT:
    case EVENT_PAIRED:
    case EVENT_REPLY:
        widget_announce(announcer->window, event->text);
        break;
    default:
        break;
    }
}

static void tell_clock(Announcer *announcer, const Session *session)
{
    if (session_running_clock(session) == COLOUR_NONE)
        return;
    g_autofree char *left = time_format_clock(session_time_left(session, session_seat(session)));
    /* Translators: a screen reader speaks this. The %s is a time such as 4:32. */
    g_autofree char *text = g_strdup_printf(_("Your clock shows %s."), left);
    widget_announce(announcer->window, text);
}

/* Whose turn it is only settles after the events: a forced pass follows its move at once. */
static void on_changed(Announcer *announcer)
{
    if (!announcer->moved || !is_in_game(announcer))
        return;
    const Session *session = games_session(announcer->app->games);
    const Match *match = session_match(session);
    gboolean mine = session_is_my_turn(session);
    if (!mine && position_actor(match_position(match)) == session_viewer(session))
        return;
    announcer->moved = FALSE;
    g_autofree char *title = turn_title(announcer->app, session);
    widget_announce(announcer->window, title);
    if (!mine)
        return;
    g_autofree char *prompt = guide_prompt(match, session_seat(session));
    widget_announce(announcer->window, prompt);
    tell_clock(announcer, session);
}

Announcer *announcer_new(GtkWindow *window, App *app)
{
    Announcer *announcer = g_new(Announcer, 1);
    *announcer = (Announcer){window, app};
    g_signal_connect_swapped(app, "event", G_CALLBACK(on_event), announcer);
    g_signal_connect_swapped(app, "changed", G_CALLBACK(on_changed), announcer);
    return announcer;
}

void announcer_free(Announcer *announcer)
{
    g_signal_handlers_disconnect_by_data(announcer->app, announcer);
    g_free(announcer);
}
