/* Another game with the last opponent, asked for or automatic. */
#include "src/app/challenges/challenges-private.h"
#include "src/common/error.h"
#include "src/session/local.h"

#include <glib/gi18n.h>

gboolean challenges_may_rematch(Challenges *self, GError **error)
{
    const Session *last = games_session(self->games);
    const Key *key = last ? session_opponent(last) : NULL;
    Terms terms;
    if (!games_check_free(self->games, error))
        return FALSE;
    if (last && session_is_local(last) && session_state(last) == SESSION_OVER)
        return TRUE;
    if (!key || !pending_rematch_terms(self, key, &terms))
        return fail(error, _("A rematch follows a game that you have just finished."));
    const Player *player = roster_require(self->roster, key, error);
    return player && setup_check_release(self, player, error);
}

gboolean challenges_rematch(Challenges *self, GError **error)
{
    Session *last = games_session(self->games);
    if (!challenges_may_rematch(self, error))
        return FALSE;
    if (session_is_local(last)) {
        local_begin_again(last, TRUE);
        return TRUE;
    }

    const Key *key = session_opponent(last);
    const Pending *theirs = pending_find(self->incoming, key);
    Terms terms;
    if (theirs && theirs->challenge.rematch)
        return challenges_accept(self, key, error);
    return pending_rematch_terms(self, key, &terms) &&
           challenges_send(self, roster_player(self->roster, key), &terms, "rematch", error);
}

gboolean challenges_keep_playing(Challenges *self)
{
    return self->keep_playing;
}

static gboolean on_next_game_due(gpointer data)
{
    Challenges *self = data;
    self->rematch_timer = 0;
    const Session *last = games_session(self->games);
    if (self->keep_playing && !self->outgoing && last && session_opponent(last))
        challenges_rematch(self, NULL); /* if either has moved on, there is no next game */
    return G_SOURCE_REMOVE;
}

void challenges_set_keep_playing(Challenges *self, gboolean on)
{
    self->keep_playing = on;
    g_clear_handle_id(&self->rematch_timer, g_source_remove);
    on_next_game_due(self);
    events_changed(self->events);
}

/* The pause leaves time to look at the final position. */
void rematch_schedule(Challenges *self)
{
    g_clear_handle_id(&self->rematch_timer, g_source_remove);
    self->rematch_timer = g_timeout_add(KEEP_PLAYING_PAUSE_MS, on_next_game_due, self);
}
