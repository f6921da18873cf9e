/* Fair play: when the computer may not help. */
#include "src/app/assistant/assistant-private.h"
#include "src/app/games/computer.h"
#include "src/common/error.h"
#include "src/session/unfinished-position.h"

#include <glib/gi18n.h>

gboolean assistant_may_analyse(Assistant *self, const SavedGame *game, GError **error)
{
    const Session *board = games_session(self->games);
    if (games_is_playing(self->games))
        return fail(error, _("The computer does not help during a game over the network."));
    if (board && session_is_watched(board) && session_state(board) != SESSION_OVER) {
        UnfinishedPosition watched = unfinished_position_of(session_match(board));
        if (!fair_play_allows(game, &watched, error))
            return FALSE;
    }
    if (!self->adjourned)
        self->adjourned = unfinished_positions_load(settings_store(self->settings));
    return unfinished_positions_allow(self->adjourned, game, error);
}

gboolean assistant_play_on(Assistant *self, const SavedGame *line, Colour colour, const char *spec,
                           GError **error)
{
    return games_check_free(self->games, error) && assistant_may_analyse(self, line, error) &&
           games_play_on(self->games, line, colour, spec, error);
}
