#include "src/app/games/local.h"

#include "src/app/app-private.h"
#include "src/app/games/games.h"
#include "src/common/error.h"
#include "src/session/local.h"

#include <glib/gi18n.h>

gboolean games_play_local(Games *app, const Terms *terms, GError **error)
{
    if (!games_check_free(app, error))
        return FALSE;
    local_begin(app->old->sessions, terms, RIVAL_GUEST,
                (const char *[]){app->old->self.name, _("Guest")});
    return TRUE;
}

static Session *require_local_game(App *app, GError **error)
{
    Session *session = games_session(app);
    if (session && session_is_local(session))
        return session;
    return fail_null(error, _("That is for a game played on this computer."));
}

gboolean games_restart(Games *app, GError **error)
{
    Session *session = require_local_game(app, error);
    if (session)
        local_begin_again(session, FALSE);
    return session != NULL;
}

gboolean games_close(Games *app, GError **error)
{
    if (!require_local_game(app, error))
        return FALSE;
    local_put_away(app->old->sessions);
    return TRUE;
}
