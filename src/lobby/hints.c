/* Asks the computer, at full strength, what it would play. */
#include "src/common/error.h"
#include "src/lobby/computer.h"
#include "src/lobby/games.h"
#include "src/lobby/lobby-private.h"
#include "src/lobby/reviews.h"
#include "src/match/saved-match.h"

#include <glib/gi18n.h>

enum { HINT_SECONDS = 1, HINT_MEMORY = 8 << 20 };

static gboolean is_current(Lobby *lobby)
{
    const Session *session = lobby_session(lobby);
    return session && session_state(session) == SESSION_ACTIVE &&
           session_is_at(session, &lobby->hints.asked);
}

void hints_stop(Lobby *lobby)
{
    g_clear_pointer(&lobby->hints.brain, async_brain_free);
    lobby->hints.asked = (Moment){0};
}

void hints_drop_if_stale(Lobby *lobby)
{
    if (!is_current(lobby))
        hints_stop(lobby);
}

char *lobby_describe_hint(Lobby *lobby, const char *name)
{
    const Position *position = match_position(session_match(lobby_session(lobby)));
    const SearchResult *hint = &lobby->hints.result;
    const char *text = hint->proven == WINNER_NONE         ? _("Hint: %s.")
                       : search_proves_win(hint, position) ? _("Hint: %s, which wins by force.")
                       : hint->proven == WINNER_DRAW       ? _("Hint: %s, which holds a draw.")
                                                     : _("Hint: %s, though best play now loses.");
    return g_strdup_printf(text, name);
}

static void tell_hint(Lobby *lobby)
{
    const Session *session = lobby_session(lobby);
    Token token = action_token(match_position(session_match(session)), lobby->hints.result.action);
    g_autofree char *text = lobby_describe_hint(lobby, token.text);
    lobby_emit(lobby, (Event){EVENT_HINT, .session = session, .word = token.text}, "%s", text);
}

static void on_answer(const SearchResult *result, const GError *error, gpointer data)
{
    Lobby *lobby = data;
    g_clear_pointer(&lobby->hints.brain, async_brain_free);
    if (result) {
        lobby->hints.result = *result;
        tell_hint(lobby);
    } else {
        hints_stop(lobby);
        lobby_tell(lobby, EVENT_ERROR, "%s", error->message);
    }
    lobby_changed(lobby);
}

gboolean lobby_may_ask_hint(Lobby *lobby, GError **error)
{
    const Session *session = lobby_session(lobby);
    if (!session || !session_is_local(session))
        return fail(error, _("Hints are only for games played on this computer."));
    if (session_state(session) != SESSION_ACTIVE)
        return fail(error, _("The game is over."));
    if (!session_is_my_turn(session))
        return fail(error, _("It is not your turn."));
    g_autoptr(SavedGame) game = match_to_saved(session_match(session));
    return lobby_may_analyse(lobby, game, error);
}

gboolean lobby_ask_hint(Lobby *lobby, GError **error)
{
    if (!lobby_may_ask_hint(lobby, error))
        return FALSE;
    if (lobby_hint(lobby))
        tell_hint(lobby);
    if (is_current(lobby))
        return TRUE;

    const Match *match = session_match(lobby_session(lobby));
    g_autofree Action *actions = match_actions(match);
    g_autofree char *spec = g_strdup_printf("level:%d", LEVEL_MAX);
    SearchRequest request = {.seconds = HINT_SECONDS, .threads = (int)g_get_num_processors()};
    lobby->hints.asked = session_moment(lobby_session(lobby));
    lobby->hints.brain = async_brain_new(spec, HINT_MEMORY, on_answer, lobby);
    async_brain_ask(lobby->hints.brain,
                    &(Question){match_start(match), actions, match_ply(match), request});
    lobby_changed(lobby);
    return TRUE;
}

gboolean lobby_hint_is_coming(Lobby *lobby)
{
    return is_current(lobby) && lobby->hints.brain;
}

const SearchResult *lobby_hint(Lobby *lobby)
{
    return is_current(lobby) && !lobby->hints.brain ? &lobby->hints.result : NULL;
}

const SearchResult *lobby_winning_hint(Lobby *lobby)
{
    const SearchResult *hint = lobby_hint(lobby);
    return hint && search_proves_win(hint, match_position(session_match(lobby_session(lobby))))
               ? hint
               : NULL;
}
