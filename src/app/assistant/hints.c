/* Asks the computer, at full strength, what it would play. */
#include "src/app/assistant/assistant-private.h"
#include "src/common/error.h"
#include "src/match/saved-match.h"

#include <glib/gi18n.h>

enum { HINT_SECONDS = 1, HINT_MEMORY = 8 << 20 };

static gboolean is_current(Assistant *self)
{
    const Session *session = games_session(self->games);
    return session && session_state(session) == SESSION_ACTIVE &&
           session_is_at(session, &self->hint.asked);
}

void hint_drop(Assistant *self)
{
    g_clear_pointer(&self->hint.search, analysis_free);
    self->hint.asked = (Moment){0};
}

void hint_drop_if_stale(Assistant *self)
{
    if (!is_current(self))
        hint_drop(self);
}

char *assistant_describe_hint(Assistant *self, const char *name)
{
    const Position *position = match_position(session_match(games_session(self->games)));
    const SearchResult *hint = &self->hint.result;
    const char *text = hint->proven == WINNER_NONE         ? _("Hint: %s.")
                       : search_proves_win(hint, position) ? _("Hint: %s, which wins by force.")
                       : hint->proven == WINNER_DRAW       ? _("Hint: %s, which holds a draw.")
                                                     : _("Hint: %s, though best play now loses.");
    return g_strdup_printf(text, name);
}

static void tell_hint(Assistant *self)
{
    const Session *session = games_session(self->games);
    Token token = action_token(match_position(session_match(session)), self->hint.result.action);
    g_autofree char *text = assistant_describe_hint(self, token.text);
    events_emit(self->events, (Event){EVENT_HINT, .session = session, .word = token.text}, "%s",
                text);
}

static void on_answer(gpointer data)
{
    Assistant *self = data;
    g_autoptr(Analysis) search = g_steal_pointer(&self->hint.search);
    const GError *error = analysis_error(search);
    if (!error) {
        self->hint.result = *analysis_move(search);
        tell_hint(self);
    } else {
        hint_drop(self);
        events_tell(self->events, EVENT_ERROR, "%s", error->message);
    }
    events_changed(self->events);
}

gboolean assistant_may_ask_hint(Assistant *self, GError **error)
{
    const Session *session = games_session(self->games);
    if (!session || !session_is_local(session))
        return fail(error, _("Hints are only for games played on this computer."));
    if (session_state(session) != SESSION_ACTIVE)
        return fail(error, _("The game is over."));
    if (!session_is_my_turn(session))
        return fail(error, _("It is not your turn."));
    g_autoptr(SavedGame) game = match_to_saved(session_match(session));
    return assistant_may_analyse(self, game, error);
}

gboolean assistant_ask_hint(Assistant *self, GError **error)
{
    if (!assistant_may_ask_hint(self, error))
        return FALSE;
    if (assistant_hint(self))
        tell_hint(self);
    if (is_current(self))
        return TRUE;

    const Session *session = games_session(self->games);
    hint_drop(self);
    self->hint.asked = session_moment(session);
    self->hint.search = analysis_of_position(match_position(session_match(session)), HINT_SECONDS,
                                             HINT_MEMORY, on_answer, self);
    events_changed(self->events);
    return TRUE;
}

gboolean assistant_hint_is_coming(Assistant *self)
{
    return is_current(self) && self->hint.search;
}

const SearchResult *assistant_hint(Assistant *self)
{
    return is_current(self) && !self->hint.search ? &self->hint.result : NULL;
}

const SearchResult *assistant_winning_hint(Assistant *self)
{
    const SearchResult *hint = assistant_hint(self);
    return hint && search_proves_win(hint,
                                     match_position(session_match(games_session(self->games))))
               ? hint
               : NULL;
}
