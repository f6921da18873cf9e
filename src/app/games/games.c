#include "src/app/games/games-private.h"
#include "src/common/error.h"

#include <glib/gi18n.h>

Session *games_session(Games *games)
{
    return sessions_board(games->sessions);
}

Session *games_live(Games *games)
{
    return sessions_live(games->sessions);
}

gboolean games_is_playing(Games *games)
{
    return games_live(games) != NULL;
}

NetworkGames *games_over_network(Games *games)
{
    return games->over_network;
}

void games_set_agreeing(Games *games, const char *label, const Hash *match)
{
    games->agreeing_with = label;
    games->agreeing_on = match;
}

void games_set_browsers(Games *games, const Milliseconds *silent_for, guint count, int own)
{
    network_games_set_browsers(games->over_network, silent_for, count, own);
}

gboolean games_check_idle(Games *games, GError **error)
{
    if (games_is_playing(games))
        return fail(error, _("You are busy with a game. Finish or resign it first."));
    return !games->agreeing_with ||
           fail(error, _("Your game with %s is just starting."), games->agreeing_with);
}

gboolean games_check_free(Games *games, GError **error)
{
    return games_check_idle(games, error) && settings_check_space(games->settings, error) &&
           (!games_ask(games, "game-due", NULL) ||
            fail(error, _("Your tournament game is about to start.")));
}

const char *games_leaving_text(Games *games)
{
    const Match *match = session_match(games_live(games));
    if (header_is_paired(match_header(match)))
        return match_has_clocks(match)
                   ? _("Your clock will run while you are away, and you may forfeit the game.")
                   : _("You may forfeit the game if you do not come back soon.");
    if (match_waits(match))
        return _("The game will be adjourned again, and resumes when you next meet.");
    if (match_has_clocks(match))
        return _("Your clock will run while you are away, and after a minute your opponent may "
                 "claim the win. An adjournment stops both clocks.");
    return _("If you finish later, the game resumes when you next meet. After a minute your "
             "opponent may claim the win instead.");
}

void games_warn_of_leaving(Games *games)
{
    if (games_is_playing(games) && session_leaving_costs_time(games_live(games)))
        events_tell(games->events, EVENT_WARNING, "%s", games_leaving_text(games));
}

Tally games_tally(Games *games, const Key *opponent)
{
    const Player *player = roster_player(games->roster, opponent);
    return player ? player->tally : sessions_tally(games->sessions, opponent);
}

void games_results_changed(Games *games, const Key *opponent)
{
    const GPtrArray *players = roster_players(games->roster);
    for (guint i = 0; i < players->len; i++) {
        const Key *key = &((const Player *)players->pdata[i])->key;
        if (!opponent || key_equal(key, opponent))
            roster_set_tally(games->roster, key, sessions_tally(games->sessions, key));
    }
    g_clear_pointer(&games->unfinished, g_ptr_array_unref);
    g_signal_emit_by_name(games, "results-changed");
}

void games_update_activity(Games *games)
{
    const Session *board = games_session(games);
    Activity activity = {0};
    if (games_is_playing(games)) {
        const Terms *terms = &match_header(session_match(board))->terms;
        activity = (Activity){terms->game, terms->private_game, *match_id(session_match(board)),
                              *session_opponent(board), session_opponent_name(board)};
    } else if (board && session_is_watched(board)) {
        activity.watching = *match_id(session_match(board));
    }
    roster_set_activity(games->roster, &activity);
}

guint games_watcher_count(Games *games)
{
    const Session *board = games_session(games);
    const GPtrArray *players = roster_players(games->roster);
    guint count = 0;
    for (guint i = 0; board && i < players->len; i++) {
        const Player *player = players->pdata[i];
        count += hash_equal(&player->watching, match_id(session_match(board)));
    }
    return count;
}

gboolean games_may_watch(Games *games, const Key *key, GError **error)
{
    const Player *player = roster_require(games->roster, key, error);
    if (!player || !games_check_free(games, error))
        return FALSE;
    if (player->status != STATUS_PLAYING)
        return fail(error, _("%s is not playing."), player->label);
    if (!player->playing)
        return fail(error, _("%s is playing a private game."), player->label);
    return !key_equal(&player->opponent, &roster_self(games->roster)->key) ||
           fail(error, _("That is your own game."));
}

gboolean games_watch(Games *games, const Key *key, GError **error)
{
    if (!games_may_watch(games, key, error) ||
        !network_may_send(games->network, COSTLY_MESSAGE_TOKENS, error))
        return FALSE;
    watching_start(games->watching, key, &roster_player(games->roster, key)->match);
    sessions_changed(games->sessions, NULL);
    return TRUE;
}

gboolean games_may_unwatch(Games *games, GError **error)
{
    return watching_is_on(games->watching) || fail(error, _("You are not watching a game."));
}

gboolean games_unwatch(Games *games, GError **error)
{
    if (!games_may_unwatch(games, error))
        return FALSE;
    watching_stop(games->watching);
    sessions_changed(games->sessions, NULL);
    return TRUE;
}
