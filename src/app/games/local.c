#include "src/app/games/local.h"

#include "src/app/games/games-private.h"
#include "src/common/error.h"
#include "src/session/local.h"

#include <glib/gi18n.h>

gboolean games_play_local(Games *games, const Terms *terms, GError **error)
{
    if (!games_check_free(games, error))
        return FALSE;
    local_begin(games->sessions, terms, RIVAL_GUEST,
                (const char *[]){roster_self(games->roster)->name, _("Guest")});
    return TRUE;
}

gboolean games_check_local(Games *games, GError **error)
{
    const Session *session = games_session(games);
    return (session && session_is_local(session)) ||
           fail(error, _("That is for a game played on this computer."));
}

gboolean games_restart(Games *games, GError **error)
{
    if (!games_check_local(games, error))
        return FALSE;
    local_begin_again(games_session(games), FALSE);
    return TRUE;
}

gboolean games_close(Games *games, GError **error)
{
    if (!games_check_local(games, error))
        return FALSE;
    sessions_put_away(games->sessions);
    return TRUE;
}
