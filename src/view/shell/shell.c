#include "src/view/shell/shell.h"

#include "src/app/app.h"
#include "src/app/games/games.h"
#include "src/app/roster/roster.h"
#include "src/app/switching/switching.h"
#include "src/session/session.h"
#include "src/view/invite/invite.h"

#include <glib/gi18n.h>

static void add_game(ShellView *view, const Session *session)
{
    const Match *match = session_match(session);
    gboolean active = session_state(session) == SESSION_ACTIVE;
    view->has_game = TRUE;
    view->local = session_is_local(session);
    view->page_after = header_is_paired(match_header(match)) ? "tournament" : "lobby";
    view->accent_at_board = position_holder(
        match_position(match), active ? session_seat(session) : session_viewer(session));
    view->accent = active ? view->accent_at_board : COLOUR_NONE;
}

const ShellView *shell_view(Pool *pool)
{
    App *app = pool_app(pool);
    const Player *self = roster_self(app->roster);
    const Session *session = games_session(app->games);
    gboolean visitor = switching_is_visitor(app->switching);
    ShellView *view = pool_zeros(pool, ShellView, 1);
    *view = (ShellView){
        .title = games_is_playing(app->games) && session_is_my_turn(session)
                     ? _("Your turn – Parlour")
                     : PACKAGE_NAME,
        .key = self->key,
        .name = pool_text(pool, self->name),
        .label = pool_text(pool, self->label),
        .spoken = pool_printf(pool, visitor ? _("Profile: %s, a visitor") : _("Profile: %s"),
                              self->label),
        .visitor = visitor,
        .do_not_disturb = roster_do_not_disturb(app->roster),
        .hosting = invite_status(pool) != NULL,
        .accent = COLOUR_NONE,
        .accent_at_board = COLOUR_NONE,
    };
    if (session)
        add_game(view, session);
    return view;
}

json_t *shell_json(const ShellView *view)
{
    static const char *const colours[] = {
        [COLOUR_BLACK] = "black", [COLOUR_WHITE] = "white", [COLOUR_NONE] = NULL};
    return json_pack("{ss so ss ss ss sb sb sb sb ss? ss? ss?}", "title", view->title, "key",
                     key_json(&view->key), "name", view->name, "label", view->label, "spoken",
                     view->spoken, "visitor", view->visitor, "do_not_disturb", view->do_not_disturb,
                     "has_game", view->has_game, "local", view->local, "page_after",
                     view->page_after, "accent", colours[view->accent], "accent_at_board",
                     colours[view->accent_at_board]);
}
