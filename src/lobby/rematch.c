/* Another game with the last opponent, asked for or automatic. */
#include "src/common/error.h"
#include "src/lobby/lobby-private.h"
#include "src/play/local.h"

#include <glib/gi18n.h>

gboolean rematch_terms(Lobby *lobby, const Key *key, Terms *terms)
{
    const Session *last = arena_board(lobby->arena);
    if (!last || session_state(last) != SESSION_OVER || !session_opponent(last) ||
        !key_equal(session_opponent(last), key) ||
        header_is_paired(match_header(session_match(last))))
        return FALSE;
    *terms = match_header(session_match(last))->terms;
    terms->colour = (ColourChoice)colour_other(session_seat(last));
    return TRUE;
}

gboolean lobby_rematch(Lobby *lobby, GError **error)
{
    Session *last = arena_board(lobby->arena);
    const Key *key = last ? session_opponent(last) : NULL;
    Terms terms;
    if (!games_check_free(lobby, error))
        return FALSE;
    if (last && session_is_local(last) && session_state(last) == SESSION_OVER) {
        local_begin_again(last, TRUE);
        return TRUE;
    }
    if (!key || !rematch_terms(lobby, key, &terms))
        return fail(error, _("A rematch follows a game that you have just finished."));

    const Player *player = roster_require(lobby, key, error);
    const Pending *theirs = pending_find(lobby->challenges.incoming, key);
    if (theirs && theirs->challenge.rematch)
        return lobby_accept(lobby, key, error);
    return player && challenges_send(lobby, player, &terms, "rematch", error);
}

gboolean lobby_keep_playing(Lobby *lobby)
{
    return lobby->challenges.keep_playing;
}

static gboolean on_next_game_due(gpointer data)
{
    Lobby *lobby = data;
    lobby->challenges.rematch_timer = 0;
    const Session *last = arena_board(lobby->arena);
    if (lobby->challenges.keep_playing && !lobby->challenges.outgoing && last &&
        session_opponent(last))
        lobby_rematch(lobby, NULL); /* if either has moved on, there is no next game */
    return G_SOURCE_REMOVE;
}

void lobby_set_keep_playing(Lobby *lobby, gboolean on)
{
    lobby->challenges.keep_playing = on;
    g_clear_handle_id(&lobby->challenges.rematch_timer, g_source_remove);
    on_next_game_due(lobby);
    lobby_changed(lobby);
}

/* The pause leaves time to look at the final position. */
void rematch_schedule(Lobby *lobby)
{
    g_clear_handle_id(&lobby->challenges.rematch_timer, g_source_remove);
    lobby->challenges.rematch_timer = g_timeout_add(KEEP_PLAYING_PAUSE_MS, on_next_game_due, lobby);
}
