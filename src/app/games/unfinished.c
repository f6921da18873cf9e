#include "src/app/games/unfinished.h"

#include "src/app/games/games-private.h"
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

static void add_unfinished(Games *games, const StoredGame *stored)
{
    const Session *board = games_session(games);
    const Session *live = board && session_state(board) == SESSION_ACTIVE ? board : NULL;
    Header header;
    if (stored->result != RESULT_UNFINISHED || !header_decode(stored->header, &header, NULL) ||
        (live && hash_equal(&stored->match, match_id(session_match(live)))))
        return;

    Colour seat = header_seat_of(&header, &stored->opponent);
    if (seat == COLOUR_NONE ||
        (header_is_paired(&header) && games_ask(games, "in-tournament", NULL)))
        return;
    g_autofree char *rival = local_rival_of(settings_store(games->settings), &stored->opponent);
    Unfinished *game = g_new(Unfinished, 1);
    *game = (Unfinished){stored->match, stored->opponent, g_strdup(header.names[seat]),
                         header.terms,  stored->ply,      header.date,
                         rival != NULL};
    g_ptr_array_add(games->unfinished, game);
}

const GPtrArray *games_unfinished(Games *games)
{
    if (!games->unfinished) {
        games->unfinished = g_ptr_array_new_with_free_func(unfinished_free);
        g_autoptr(GPtrArray) open = store_open_games(settings_store(games->settings),
                                                     &roster_self(games->roster)->key, NULL);
        for (guint i = 0; i < open->len; i++)
            add_unfinished(games, open->pdata[i]);
    }
    return games->unfinished;
}

static gboolean has_unfinished_with(Games *games, const Key *opponent)
{
    const GPtrArray *all = games_unfinished(games);
    for (guint i = 0; i < all->len; i++)
        if (key_equal(&((const Unfinished *)all->pdata[i])->opponent, opponent))
            return TRUE;
    return FALSE;
}

gboolean games_may_resume_with(Games *games, const Key *opponent, GError **error)
{
    const Player *player = roster_require(games->roster, opponent, error);
    if (!player || !games_check_free(games, error))
        return FALSE;
    if (!has_unfinished_with(games, opponent) &&
        network_games_has_deleted(games->over_network, opponent))
        return fail(error, _("You have deleted your unfinished game with %s."), player->label);
    if (!network_games_can_play_with(games->over_network, opponent))
        return fail(error, _("%s has to upgrade Parlour before your unfinished game can go on."),
                    player->label);
    if (player->status != STATUS_PLAYING)
        return TRUE;
    return has_unfinished_with(games, opponent)
               ? fail(error, _("%s is busy with another game."), player->label)
               : fail(error, _("You have no unfinished game with that player."));
}

gboolean games_resume_with(Games *games, const Key *opponent, GError **error)
{
    return games_may_resume_with(games, opponent, error) &&
           network_may_send(games->network, COSTLY_MESSAGE_TOKENS, error) &&
           network_games_resume(games->over_network, opponent, error);
}

gboolean games_resume(Games *games, const Hash *match, GError **error)
{
    Store *store = settings_store(games->settings);
    g_autoptr(StoredGame) game = store_find_game(store, match);
    if (!game || game->result != RESULT_UNFINISHED)
        return fail(error, _("That game is over, or has been deleted."));
    g_autofree char *rival = local_rival_of(store, &game->opponent);
    if (!rival)
        return games_resume_with(games, &game->opponent, error);
    return games_check_free(games, error) && local_resume(games->sessions, game, rival, error);
}
