/* Another game with the last opponent, asked for or automatic. */
#include "src/app/app-private.h"
#include "src/common/error.h"
#include "src/session/local.h"

#include <glib/gi18n.h>

gboolean rematch_terms(App *app, const Key *key, Terms *terms)
{
    const Session *last = sessions_board(app->old->sessions);
    if (!last || session_state(last) != SESSION_OVER || !session_opponent(last) ||
        !key_equal(session_opponent(last), key) ||
        header_is_paired(match_header(session_match(last))))
        return FALSE;
    *terms = match_header(session_match(last))->terms;
    terms->colour = (ColourChoice)colour_other(session_seat(last));
    return TRUE;
}

gboolean challenges_rematch(Challenges *app, GError **error)
{
    Session *last = sessions_board(app->old->sessions);
    const Key *key = last ? session_opponent(last) : NULL;
    Terms terms;
    if (!games_check_free(app, error))
        return FALSE;
    if (last && session_is_local(last) && session_state(last) == SESSION_OVER) {
        local_begin_again(last, TRUE);
        return TRUE;
    }
    if (!key || !rematch_terms(app, key, &terms))
        return fail(error, _("A rematch follows a game that you have just finished."));

    const Player *player = roster_require(app, key, error);
    const Pending *theirs = pending_find(app->old->challenges.incoming, key);
    if (theirs && theirs->challenge.rematch)
        return challenges_accept(app, key, error);
    return player && challenges_send(app, player, &terms, "rematch", error);
}

gboolean challenges_keep_playing(Challenges *app)
{
    return app->old->challenges.keep_playing;
}

static gboolean on_next_game_due(gpointer data)
{
    App *app = data;
    app->old->challenges.rematch_timer = 0;
    const Session *last = sessions_board(app->old->sessions);
    if (app->old->challenges.keep_playing && !app->old->challenges.outgoing && last &&
        session_opponent(last))
        challenges_rematch(app, NULL); /* if either has moved on, there is no next game */
    return G_SOURCE_REMOVE;
}

void challenges_set_keep_playing(Challenges *app, gboolean on)
{
    app->old->challenges.keep_playing = on;
    g_clear_handle_id(&app->old->challenges.rematch_timer, g_source_remove);
    on_next_game_due(app);
    events_changed(app);
}

/* The pause leaves time to look at the final position. */
void rematch_schedule(App *app)
{
    g_clear_handle_id(&app->old->challenges.rematch_timer, g_source_remove);
    app->old->challenges.rematch_timer =
        g_timeout_add(KEEP_PLAYING_PAUSE_MS, on_next_game_due, app);
}
