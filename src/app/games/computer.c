#include "src/app/games/computer.h"

#include "src/ai/opponent.h"
#include "src/app/games/games-private.h"
#include "src/common/error.h"
#include "src/session/local.h"

#include <glib/gi18n.h>

gboolean games_play_computer(Games *games, const Terms *terms, const char *spec, GError **error)
{
    Position start = terms_start(terms);
    if (!games_check_free(games, error) || !opponent_check(spec, &start, error))
        return FALSE;
    g_autofree char *title = opponent_title(spec);
    local_begin(games->sessions, terms, spec,
                (const char *[]){roster_self(games->roster)->name, title});
    return TRUE;
}

gboolean games_play_on(Games *games, const SavedGame *line, Colour colour, const char *spec,
                       GError **error)
{
    Position start = saved_game_position(line, 0);
    if (!games_check_free(games, error) || !opponent_check(spec, &start, error))
        return FALSE;
    g_autofree char *title = opponent_title(spec);
    return local_play_on(games->sessions, line, colour, spec,
                         (const char *[]){roster_self(games->roster)->name, title}, error);
}

const char *games_computer_trouble(Games *games)
{
    return games->computer ? computer_trouble(games->computer) : NULL;
}

gboolean games_retry_computer(Games *games, GError **error)
{
    if (!games_computer_trouble(games))
        return fail(error, _("The computer has not failed to move."));
    computer_try_again(games->computer);
    return TRUE;
}
