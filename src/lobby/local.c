#include "src/lobby/local.h"

#include "src/common/error.h"
#include "src/lobby/games.h"
#include "src/lobby/lobby-private.h"
#include "src/play/local.h"

#include <glib/gi18n.h>

gboolean lobby_play_local(Lobby *lobby, const Terms *terms, GError **error)
{
    if (!games_check_free(lobby, error))
        return FALSE;
    local_begin(lobby->arena, terms, RIVAL_GUEST, (const char *[]){lobby->self.name, _("Guest")});
    return TRUE;
}

static Session *require_local_game(Lobby *lobby, GError **error)
{
    Session *session = lobby_session(lobby);
    if (session && session_is_local(session))
        return session;
    return fail_null(error, _("That is for a game played on this computer."));
}

gboolean lobby_restart(Lobby *lobby, GError **error)
{
    Session *session = require_local_game(lobby, error);
    if (session)
        local_begin_again(session, FALSE);
    return session != NULL;
}

gboolean lobby_close_game(Lobby *lobby, GError **error)
{
    if (!require_local_game(lobby, error))
        return FALSE;
    local_put_away(lobby->arena);
    return TRUE;
}
