/* Asks the computer, at full strength, what it would play. */
#include "src/app/app-private.h"
#include "src/app/assistant/reviews.h"
#include "src/app/games/computer.h"
#include "src/app/games/games.h"
#include "src/common/error.h"
#include "src/match/saved-match.h"

#include <glib/gi18n.h>

enum { HINT_SECONDS = 1, HINT_MEMORY = 8 << 20 };

static gboolean is_current(App *app)
{
    const Session *session = games_session(app);
    return session && session_state(session) == SESSION_ACTIVE &&
           session_is_at(session, &app->old->hints.asked);
}

void hints_stop(App *app)
{
    g_clear_pointer(&app->old->hints.opponent, async_opponent_free);
    app->old->hints.asked = (Moment){0};
}

void hints_drop_if_stale(App *app)
{
    if (!is_current(app))
        hints_stop(app);
}

char *assistant_describe_hint(Assistant *app, const char *name)
{
    const Position *position = match_position(session_match(games_session(app)));
    const SearchResult *hint = &app->old->hints.result;
    const char *text = hint->proven == WINNER_NONE         ? _("Hint: %s.")
                       : search_proves_win(hint, position) ? _("Hint: %s, which wins by force.")
                       : hint->proven == WINNER_DRAW       ? _("Hint: %s, which holds a draw.")
                                                     : _("Hint: %s, though best play now loses.");
    return g_strdup_printf(text, name);
}

static void tell_hint(App *app)
{
    const Session *session = games_session(app);
    Token token =
        action_token(match_position(session_match(session)), app->old->hints.result.action);
    g_autofree char *text = assistant_describe_hint(app, token.text);
    events_emit(app, (Event){EVENT_HINT, .session = session, .word = token.text}, "%s", text);
}

static void on_answer(const SearchResult *result, const GError *error, gpointer data)
{
    App *app = data;
    g_clear_pointer(&app->old->hints.opponent, async_opponent_free);
    if (result) {
        app->old->hints.result = *result;
        tell_hint(app);
    } else {
        hints_stop(app);
        events_tell(app, EVENT_ERROR, "%s", error->message);
    }
    events_changed(app);
}

gboolean assistant_may_ask_hint(Assistant *app, GError **error)
{
    const Session *session = games_session(app);
    if (!session || !session_is_local(session))
        return fail(error, _("Hints are only for games played on this computer."));
    if (session_state(session) != SESSION_ACTIVE)
        return fail(error, _("The game is over."));
    if (!session_is_my_turn(session))
        return fail(error, _("It is not your turn."));
    g_autoptr(SavedGame) game = match_to_saved(session_match(session));
    return assistant_may_analyse(app, game, error);
}

gboolean assistant_ask_hint(Assistant *app, GError **error)
{
    if (!assistant_may_ask_hint(app, error))
        return FALSE;
    if (assistant_hint(app))
        tell_hint(app);
    if (is_current(app))
        return TRUE;

    const Match *match = session_match(games_session(app));
    g_autofree Action *actions = match_actions(match);
    g_autofree char *spec = g_strdup_printf("level:%d", LEVEL_MAX);
    SearchRequest request = {.seconds = HINT_SECONDS, .threads = (int)g_get_num_processors()};
    app->old->hints.asked = session_moment(games_session(app));
    app->old->hints.opponent = async_opponent_new(spec, HINT_MEMORY, on_answer, app);
    async_opponent_ask(app->old->hints.opponent,
                       &(MoveRequest){match_start(match), actions, match_ply(match), request});
    events_changed(app);
    return TRUE;
}

gboolean assistant_hint_is_coming(Assistant *app)
{
    return is_current(app) && app->old->hints.opponent;
}

const SearchResult *assistant_hint(Assistant *app)
{
    return is_current(app) && !app->old->hints.opponent ? &app->old->hints.result : NULL;
}

const SearchResult *assistant_winning_hint(Assistant *app)
{
    const SearchResult *hint = assistant_hint(app);
    return hint && search_proves_win(hint, match_position(session_match(games_session(app))))
               ? hint
               : NULL;
}
