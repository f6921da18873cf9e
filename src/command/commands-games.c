/* The commands for the game on the board, and those that put one there without a challenge. */
#include "src/app/games/local.h"
#include "src/app/games/unfinished.h"
#include "src/command/arguments.h"
#include "src/command/call.h"
#include "src/common/error.h"

#include <glib/gi18n.h>

/* NULL, and the reason, if there is none. */
static Session *game_of(const Call *call)
{
    Session *session = games_session(call->app->games);
    return session ? session : fail_null(call->error, _("You are not in a game."));
}

static gboolean may_move(Call *call)
{
    const Session *session = game_of(call);
    return session && session_may_move(session, call->arguments[0], call->error);
}

static gboolean run_move(Call *call)
{
    return session_move(game_of(call), call->arguments[0], call->error);
}

/* A refusal names the point, and not an action such as "offer:h9", which nobody typed. */
static gboolean check_point(const Position *position, const char *token, GError **error)
{
    Action action;
    if (action_parse(position, token, &action) != REFUSAL_NONE ||
        (action.kind != ACTION_OFFER && action.kind != ACTION_PICK))
        return TRUE;
    Refusal refusal = position_check(position, action);
    return refusal == REFUSAL_NONE ||
           refuse_move(action_token(position, (Action){ACTION_POINT, action.point}).text, refusal,
                       error);
}

/* A click names the position that it was made in, so one that comes late does no harm. */
static gboolean may_move_in(Call *call)
{
    const Session *session = game_of(call);
    if (!session || !session_may_move(session, "", call->error))
        return FALSE;
    Moment now = session_moment(session);
    g_autofree char *position = moment_text(&now);
    if (*call->arguments[1] && !g_str_equal(call->arguments[1], position))
        return fail(call->error, _("The position has changed, so that move was not played."));
    return check_point(match_position(session_match(session)), call->arguments[0], call->error) &&
           may_move(call);
}

static gboolean may_sign(Call *call)
{
    const Session *session = game_of(call);
    return session && session_may_sign(session, call->command->variant, call->error);
}

static gboolean run_sign(Call *call)
{
    return session_sign(game_of(call), call->command->variant, call->error);
}

static gboolean may_offer(Call *call)
{
    const Session *session = game_of(call);
    return session && session_may_offer(session, call->command->variant, call->error);
}

static gboolean run_offer(Call *call)
{
    if (!session_offer(game_of(call), call->command->variant, call->error))
        return FALSE;
    const Session *live = games_live(call->app->games);
    return !live || !match_offer(session_match(live), session_seat(live)) ||
           call_reply(call, _("Your offer stands until the next move."));
}

/* A foul is claimed with a move, and time or absence with an entry of its own. */
static gboolean claims_foul(const Session *session)
{
    const Position *position = match_position(session_match(session));
    return position_may_claim(position) && session_is_my_turn(session) &&
           (position->foul != REFUSAL_NONE || !session_may_sign(session, ENTRY_CLAIM, NULL));
}

static gboolean may_claim(Call *call)
{
    const Session *session = game_of(call);
    return session && (claims_foul(session) ? session_may_move(session, "claim", call->error)
                                            : session_may_sign(session, ENTRY_CLAIM, call->error));
}

static gboolean run_claim(Call *call)
{
    Session *session = game_of(call);
    if (claims_foul(session))
        return session_move(session, "claim", call->error);
    return session_sign(session, ENTRY_CLAIM, call->error) &&
           (!session_is_appealing(session) ||
            call_reply(call, _("You have claimed the win, and the organiser will decide.")));
}

/* A game goes by its number in /who, by its id, or on this computer by the rival's name. With none
 * of those, it is the latest on this computer. NULL if `name` is rather that of a player. */
static const Unfinished *find_unfinished(const Call *call, const char *name, guint64 *number)
{
    const GPtrArray *games = games_unfinished(call->app->games);
    if (*name && roster_resolve(roster_players(call->app->roster), name, NULL))
        return NULL;
    g_ascii_string_to_unsigned(name, 10, 1, G_MAXUINT, number, NULL);
    for (guint i = 0; i < games->len; i++) {
        const Unfinished *game = games->pdata[i];
        if (*number == i + 1 || g_str_equal(name, hash_hex(&game->match).text) ||
            (game->local && (!*name || g_ascii_strcasecmp(name, game->name) == 0)))
            return game;
    }
    return NULL;
}

/* Leaves the game's id in the call, or else the player. */
static gboolean may_resume(Call *call)
{
    Games *games = call->app->games;
    g_autofree char *name = arguments_all(call->arguments[0]);
    guint64 number = 0;
    const Unfinished *game = find_unfinished(call, name, &number);
    if (game) {
        call->ids[0] = game->match;
        return game->local ? games_check_free(games, call->error)
                           : games_may_resume_with(games, &game->opponent, call->error);
    }
    if (!*name)
        return fail(call->error, _("No game on this computer is unfinished. For one with another "
                                   "player, type /resume NAME."));
    if (number)
        return fail(call->error, _("No unfinished game has that number. /who lists them."));
    if (hex_decode(name, &(Hash){0}, HASH_SIZE))
        return fail(call->error, _("That game is over, or has been deleted."));
    call->players[0] = call_find_player(call, roster_players(call->app->roster), name);
    return call->players[0] && games_may_resume_with(games, &call->players[0]->key, call->error);
}

static gboolean run_resume(Call *call)
{
    return call->players[0]
               ? games_resume_with(call->app->games, &call->players[0]->key, call->error)
               : games_resume(call->app->games, &call->ids[0], call->error);
}

static gboolean may_start(Call *call)
{
    return games_check_free(call->app->games, call->error);
}

static gboolean may_watch(Call *call)
{
    return call->players[0] ? games_may_watch(call->app->games, &call->players[0]->key, call->error)
                            : may_start(call);
}

static gboolean run_watch(Call *call)
{
    return games_watch(call->app->games, &call->players[0]->key, call->error);
}

static gboolean may_unwatch(Call *call)
{
    return games_may_unwatch(call->app->games, call->error);
}

static gboolean run_unwatch(Call *call)
{
    return games_unwatch(call->app->games, call->error) &&
           call_reply(call, _("You have stopped watching."));
}

static gboolean run_local(Call *call)
{
    Terms terms;
    return terms_parse(call->arguments[0], &terms, call->error) &&
           games_play_local(call->app->games, &terms, call->error);
}

static gboolean is_local(Call *call)
{
    return games_check_local(call->app->games, call->error);
}

static gboolean run_restart(Call *call)
{
    return settings_check_space(call->app->settings, call->error) &&
           games_restart(call->app->games, call->error);
}

static gboolean run_close(Call *call)
{
    return games_close(call->app->games, call->error) &&
           call_reply(call, _("The game is put away."));
}

const Command game_commands[] = {
    {"local",
     run_local,
     may_start,
     {ARGUMENT_TEXT},
     1,
     N_("GAME [OPTION...]"),
     N_("two people play at this keyboard"),
     AUDIENCE_GUESTS},
    {"move",
     run_move,
     may_move,
     {ARGUMENT_TEXT},
     1,
     N_("ACTION"),
     N_("play, as in /move d3, /move pass or /move swap"),
     AUDIENCE_GUESTS},
    {"move-in",
     run_move,
     may_move_in,
     {ARGUMENT_WORD, ARGUMENT_WORD},
     2,
     N_("ACTION POSITION"),
     .audience = AUDIENCE_GUESTS},
    {"draw", run_offer, may_offer, .help = N_("offer or accept a draw"), AUDIENCE_GUESTS,
     OFFER_DRAW},
    {"takeback", run_offer, may_offer, .help = N_("ask for or allow a takeback"), AUDIENCE_GUESTS,
     OFFER_TAKEBACK},
    {"undo", run_offer, may_offer, .help = N_("the same; on this computer, it needs no consent"),
     AUDIENCE_GUESTS, OFFER_TAKEBACK},
    {"restart", run_restart, is_local, .help = N_("begin a game on this computer anew"),
     AUDIENCE_GUESTS},
    {"close", run_close, is_local, .help = N_("put a game on this computer away"), AUDIENCE_GUESTS},
    {"resign", run_sign, may_sign, .help = N_("give up the game"), AUDIENCE_GUESTS, ENTRY_RESIGN},
    {"abort", run_sign, may_sign, .help = N_("call the game off before both have moved"),
     AUDIENCE_GUESTS, ENTRY_ABORT},
    {"claim", run_claim, may_claim,
     .help = N_("take the win for a foul, or from an absent or late opponent"), AUDIENCE_GUESTS},
    {"adjourn", run_offer, may_offer, .help = N_("ask to finish the game another day"),
     AUDIENCE_GUESTS, OFFER_ADJOURNMENT},
    {"resume",
     run_resume,
     may_resume,
     {ARGUMENT_TEXT},
     0,
     N_("[NAME|NUMBER]"),
     N_("go on with an adjourned game"),
     AUDIENCE_GUESTS},
    {"watch",
     run_watch,
     may_watch,
     {ARGUMENT_PLAYER},
     1,
     N_("NAME"),
     N_("follow someone’s game"),
     AUDIENCE_GUESTS},
    {"unwatch", run_unwatch, may_unwatch, .help = N_("stop watching"), AUDIENCE_GUESTS},
    {NULL},
};
