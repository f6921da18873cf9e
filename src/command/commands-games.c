/* The commands that start, play and end games. */
#include "src/app/app-private.h"
#include "src/app/games/games.h"
#include "src/app/games/local.h"
#include "src/app/games/unfinished.h"
#include "src/command/arguments.h"
#include "src/command/call.h"
#include "src/common/error.h"

#include <glib/gi18n.h>

static gboolean reply_if_waiting(Call *call)
{
    const Challenge *outgoing = challenges_outgoing(call->app->challenges);
    return !outgoing || call_reply(call, _("Waiting for %s to answer."), outgoing->label);
}

static gboolean run_challenge(Call *call)
{
    return challenges_offer_typed(call->app->challenges, &call->players[0]->key, call->arguments[1],
                                  call->error) &&
           reply_if_waiting(call);
}

static gboolean run_rematch(Call *call)
{
    return challenges_rematch(call->app->challenges, call->error) && reply_if_waiting(call);
}

static gboolean run_open(Call *call)
{
    Terms terms;
    return terms_parse(call->arguments[0], &terms, call->error) &&
           challenges_open_table(call->app->challenges, &terms, call->error) &&
           call_reply(call, _("Your table is open. The game starts when someone joins."));
}

static gboolean run_cancel(Call *call)
{
    return challenges_cancel(call->app->challenges, call->error) &&
           call_reply(call, _("Cancelled."));
}

static Session *require_game(const Call *call)
{
    Session *session = games_session(call->app->games);
    return session ? session : fail_null(call->error, _("You are not in a game."));
}

static gboolean run_move(Call *call)
{
    Session *session = require_game(call);
    return session && session_move(session, call->arguments[0], call->error);
}

static gboolean run_deed(Call *call)
{
    Session *session = require_game(call);
    Deed deed = call->command->variant;
    if (!session || !session_do(session, deed, call->error))
        return FALSE;
    if (deed == DEED_CLAIM && session_is_appealing(session))
        return call_reply(call, _("You have claimed the win, and the organiser will decide."));
    gboolean offered = (deed == DEED_DRAW || deed == DEED_TAKEBACK || deed == DEED_ADJOURN) &&
                       session == sessions_live(call->app->old->sessions) &&
                       match_offer(session_match(session), session_seat(session));
    return !offered || call_reply(call, _("Your offer stands until the next move."));
}

/* A foul is claimed with a move, and time or absence with a deed. */
static gboolean run_claim(Call *call)
{
    Session *session = games_session(call->app->games);
    const Position *position = session ? match_position(session_match(session)) : NULL;
    if (position && position_may_claim(position) && session_is_my_turn(session) &&
        (position->foul != REFUSAL_NONE || !session_may(session, DEED_CLAIM, NULL)))
        return session_move(session, "claim", call->error);
    return run_deed(call);
}

/* /accept and /decline answer the opponent's offer during a game, and a challenge otherwise. */
static gboolean run_answer(Call *call)
{
    static const Deed acceptances[] = {[OFFER_DRAW] = DEED_DRAW,
                                       [OFFER_TAKEBACK] = DEED_TAKEBACK,
                                       [OFFER_ADJOURNMENT] = DEED_ADJOURN};
    App *app = call->app;
    gboolean accept = call->command->variant;
    Session *live = sessions_live(app->old->sessions);
    OfferKind offer =
        live ? match_offer_kind(session_match(live), colour_other(session_seat(live))) : OFFER_NONE;
    if (offer != OFFER_NONE)
        return session_do(live, accept ? acceptances[offer] : DEED_DECLINE, call->error);

    const GPtrArray *incoming = challenges_incoming(app->challenges);
    Key key = incoming->len ? ((const Challenge *)incoming->pdata[0])->key : app->old->self.key;
    if (*call->arguments[0]) {
        const Player *player = call_find_player(call, app->old->players, call->arguments[0]);
        if (!player)
            return FALSE;
        key = player->key;
    } else if (incoming->len > 1) {
        g_autoptr(GString) names = g_string_new(NULL);
        for (guint i = 0; i < incoming->len; i++)
            g_string_append_printf(names, "%s%s", i ? ", " : "",
                                   ((const Challenge *)incoming->pdata[i])->label);
        return fail(call->error, _("Several players have challenged you. Say which one: %s."),
                    names->str);
    }
    return (accept ? challenges_accept : challenges_decline)(app, &key, call->error);
}

static gboolean run_join(Call *call)
{
    return challenges_join_table(call->app->challenges, &call->players[0]->key, call->error);
}

/* A game goes by its number in /who, or by the opponent's name. With neither, it is the latest on
 * this computer. */
static gboolean run_resume(Call *call)
{
    g_autofree char *name = arguments_all(call->arguments[0]);
    const GPtrArray *games = games_unfinished(call->app->games);
    gboolean is_here = *name && roster_resolve(call->app->old->players, name, NULL);
    guint64 number = 0;
    g_ascii_string_to_unsigned(name, 10, 1, G_MAXUINT, &number, NULL);
    for (guint i = 0; !is_here && i < games->len; i++) {
        const Unfinished *game = games->pdata[i];
        Hash match = game->match;
        if (number == i + 1 ||
            (game->local && (!*name || g_ascii_strcasecmp(name, game->name) == 0)))
            return games_resume(call->app->games, &match, call->error);
    }
    if (!*name)
        return fail(call->error, _("No game on this computer is unfinished. For one with another "
                                   "player, type /resume NAME."));
    if (number && !is_here)
        return fail(call->error, _("No unfinished game has that number. /who lists them."));
    const Player *player = call_find_player(call, call->app->old->players, name);
    return player && games_resume_with(call->app->games, &player->key, call->error);
}

static gboolean run_watch(Call *call)
{
    return games_watch(call->app->games, &call->players[0]->key, call->error);
}

static gboolean run_unwatch(Call *call)
{
    return games_unwatch(call->app->games, call->error) &&
           call_reply(call, _("You have stopped watching."));
}

static gboolean run_keep(Call *call)
{
    gboolean on = call_switch(call, challenges_keep_playing(call->app->challenges));
    challenges_set_keep_playing(call->app->challenges, on);
    return call_reply(call, "%s",
                      on ? _("Rematches now start by themselves.")
                         : _("Rematches now wait for you."));
}

static gboolean run_local(Call *call)
{
    Terms terms;
    return terms_parse(call->arguments[0], &terms, call->error) &&
           games_play_local(call->app->games, &terms, call->error);
}

static gboolean run_restart(Call *call)
{
    return games_restart(call->app->games, call->error);
}

static gboolean run_close(Call *call)
{
    return games_close(call->app->games, call->error) &&
           call_reply(call, _("The game is put away."));
}

const Command game_commands[] = {
    {"challenge",
     run_challenge,
     NULL,
     {ARGUMENT_PLAYER, ARGUMENT_TEXT},
     2,
     N_("NAME GAME [OPTION...]"),
     N_("ask someone to play")},
    {"accept",
     run_answer,
     NULL,
     {ARGUMENT_WORD},
     0,
     N_("[NAME]"),
     N_("accept a challenge or an offer"),
     .variant = TRUE},
    {"decline",
     run_answer,
     NULL,
     {ARGUMENT_WORD},
     0,
     N_("[NAME]"),
     N_("refuse a challenge or an offer"),
     .variant = FALSE},
    {"open",
     run_open,
     NULL,
     {ARGUMENT_TEXT},
     1,
     N_("GAME [OPTION...]"),
     N_("open a table for anyone")},
    {"join", run_join, NULL, {ARGUMENT_PLAYER}, 1, N_("NAME"), N_("sit down at someone’s table")},
    {"cancel",
     run_cancel,
     NULL,
     {ARGUMENT_NONE},
     0,
     NULL,
     N_("withdraw your challenge, or close your table")},
    {"local",
     run_local,
     NULL,
     {ARGUMENT_TEXT},
     1,
     N_("GAME [OPTION...]"),
     N_("two people play at this keyboard")},
    {"move",
     run_move,
     NULL,
     {ARGUMENT_TEXT},
     1,
     N_("ACTION"),
     N_("play, as in /move d3, /move pass or /move swap")},
    {"draw",
     run_deed,
     NULL,
     {ARGUMENT_NONE},
     0,
     NULL,
     N_("offer or accept a draw"),
     .variant = DEED_DRAW},
    {"takeback",
     run_deed,
     NULL,
     {ARGUMENT_NONE},
     0,
     NULL,
     N_("ask for or allow a takeback"),
     .variant = DEED_TAKEBACK},
    {"undo",
     run_deed,
     NULL,
     {ARGUMENT_NONE},
     0,
     NULL,
     N_("the same; on this computer, it needs no consent"),
     .variant = DEED_TAKEBACK},
    {"restart",
     run_restart,
     NULL,
     {ARGUMENT_NONE},
     0,
     NULL,
     N_("begin a game on this computer anew")},
    {"close", run_close, NULL, {ARGUMENT_NONE}, 0, NULL, N_("put a game on this computer away")},
    {"resign",
     run_deed,
     NULL,
     {ARGUMENT_NONE},
     0,
     NULL,
     N_("give up the game"),
     .variant = DEED_RESIGN},
    {"abort",
     run_deed,
     NULL,
     {ARGUMENT_NONE},
     0,
     NULL,
     N_("call the game off before both have moved"),
     .variant = DEED_ABORT},
    {"claim",
     run_claim,
     NULL,
     {ARGUMENT_NONE},
     0,
     NULL,
     N_("take the win for a foul, or from an absent or late opponent"),
     .variant = DEED_CLAIM},
    {"adjourn",
     run_deed,
     NULL,
     {ARGUMENT_NONE},
     0,
     NULL,
     N_("ask to finish the game another day"),
     .variant = DEED_ADJOURN},
    {"resume",
     run_resume,
     NULL,
     {ARGUMENT_TEXT},
     0,
     N_("[NAME|NUMBER]"),
     N_("go on with an adjourned game")},
    {"rematch", run_rematch, NULL, {ARGUMENT_NONE}, 0, NULL, N_("offer or accept another game")},
    {"keep",
     run_keep,
     NULL,
     {ARGUMENT_SWITCH},
     0,
     "[on|off]",
     N_("keep playing: rematches start by themselves")},
    {"watch", run_watch, NULL, {ARGUMENT_PLAYER}, 1, N_("NAME"), N_("follow someone’s game")},
    {"unwatch", run_unwatch, NULL, {ARGUMENT_NONE}, 0, NULL, N_("stop watching")},
    {NULL},
};
