#include "src/app/games/unfinished.h"

#include "src/app/app-private.h"
#include "src/app/games/games.h"
#include "src/app/tournaments/tournaments.h"
#include "src/common/error.h"
#include "src/session/local.h"
#include "src/store/games.h"

#include <glib/gi18n.h>

static void unfinished_free(gpointer data)
{
    Unfinished *game = data;
    g_free(game->name);
    g_free(game);
}

static void add_unfinished(App *app, const StoredGame *stored)
{
    const Session *board = games_session(app);
    const Session *live = board && session_state(board) == SESSION_ACTIVE ? board : NULL;
    Header header;
    if (stored->result != RESULT_UNFINISHED || !header_decode(stored->header, &header, NULL) ||
        (live && hash_equal(&stored->match, match_id(session_match(live)))))
        return;

    Colour seat = header_seat_of(&header, &stored->opponent);
    if (seat == COLOUR_NONE || (header_is_paired(&header) && tournaments_entered(app)))
        return;
    g_autofree char *rival = local_rival_of(app->old->sessions, &stored->opponent);
    Unfinished *game = g_new(Unfinished, 1);
    *game = (Unfinished){stored->match, stored->opponent, g_strdup(header.names[seat]),
                         header.terms,  stored->ply,      header.date,
                         rival != NULL};
    g_ptr_array_add(app->old->unfinished, game);
}

const GPtrArray *games_unfinished(Games *app)
{
    if (!app->old->unfinished) {
        app->old->unfinished = g_ptr_array_new_with_free_func(unfinished_free);
        g_autoptr(GPtrArray) open =
            store_open_games(app->old->profile->store, &app->old->self.key, NULL);
        for (guint i = 0; i < open->len; i++)
            add_unfinished(app, open->pdata[i]);
    }
    return app->old->unfinished;
}

gboolean games_resume_with(Games *app, const Key *opponent, GError **error)
{
    const Player *player = roster_require(app, opponent, error);
    if (!player || !games_check_free(app, error))
        return FALSE;
    if (player->status == STATUS_PLAYING)
        return fail(error, _("%s is busy with another game."), player->label);
    return network_may_send(app, COSTLY_MESSAGE_TOKENS, error) &&
           sessions_resume(app->old->sessions, opponent, error);
}

gboolean games_resume(Games *app, const Hash *match, GError **error)
{
    g_autoptr(StoredGame) game = store_find_game(app->old->profile->store, match);
    if (!game || game->result != RESULT_UNFINISHED)
        return fail(error, _("That game is over, or has been deleted."));
    g_autofree char *rival = local_rival_of(app->old->sessions, &game->opponent);
    if (!rival)
        return games_resume_with(app, &game->opponent, error);
    return games_check_free(app, error) && local_resume(app->old->sessions, game, rival, error);
}
