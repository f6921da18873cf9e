#include "src/lobby/unfinished.h"

#include "src/common/error.h"
#include "src/lobby/games.h"
#include "src/lobby/lobby-private.h"
#include "src/lobby/tournaments.h"
#include "src/play/local.h"
#include "src/store/games.h"

#include <glib/gi18n.h>

static void unfinished_free(gpointer data)
{
    Unfinished *game = data;
    g_free(game->name);
    g_free(game);
}

static void add_unfinished(Lobby *lobby, const StoredGame *stored)
{
    const Session *board = lobby_session(lobby);
    const Session *live = board && session_state(board) == SESSION_ACTIVE ? board : NULL;
    Header header;
    if (stored->result != RESULT_UNFINISHED || !header_decode(stored->header, &header, NULL) ||
        (live && hash_equal(&stored->match, match_id(session_match(live)))))
        return;

    Colour seat = header_seat_of(&header, &stored->opponent);
    if (seat == COLOUR_NONE || (header_is_paired(&header) && lobby_entered(lobby)))
        return;
    g_autofree char *rival = local_rival_of(lobby->arena, &stored->opponent);
    Unfinished *game = g_new(Unfinished, 1);
    *game = (Unfinished){stored->match, stored->opponent, g_strdup(header.names[seat]),
                         header.terms,  stored->ply,      header.date,
                         rival != NULL};
    g_ptr_array_add(lobby->unfinished, game);
}

const GPtrArray *lobby_unfinished(Lobby *lobby)
{
    if (!lobby->unfinished) {
        lobby->unfinished = g_ptr_array_new_with_free_func(unfinished_free);
        g_autoptr(GPtrArray) open = store_open_games(lobby->profile->store, &lobby->self.key, NULL);
        for (guint i = 0; i < open->len; i++)
            add_unfinished(lobby, open->pdata[i]);
    }
    return lobby->unfinished;
}

gboolean lobby_resume_with(Lobby *lobby, const Key *opponent, GError **error)
{
    const Player *player = roster_require(lobby, opponent, error);
    if (!player || !games_check_free(lobby, error))
        return FALSE;
    if (player->status == STATUS_PLAYING)
        return fail(error, _("%s is busy with another game."), player->label);
    return lobby_may_send(lobby, COSTLY_MESSAGE_TOKENS, error) &&
           arena_resume(lobby->arena, opponent, error);
}

gboolean lobby_resume(Lobby *lobby, const Hash *match, GError **error)
{
    g_autoptr(StoredGame) game = store_find_game(lobby->profile->store, match);
    if (!game || game->result != RESULT_UNFINISHED)
        return fail(error, _("That game is over, or has been deleted."));
    g_autofree char *rival = local_rival_of(lobby->arena, &game->opponent);
    if (!rival)
        return lobby_resume_with(lobby, &game->opponent, error);
    return games_check_free(lobby, error) && local_resume(lobby->arena, game, rival, error);
}
