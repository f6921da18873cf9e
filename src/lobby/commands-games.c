/* The commands that start, play and end games. */
#include "src/common/error.h"
#include "src/lobby/arguments.h"
#include "src/lobby/commands-private.h"
#include "src/lobby/games.h"
#include "src/lobby/local.h"
#include "src/lobby/unfinished.h"

#include <glib/gi18n.h>

static gboolean reply_if_waiting(Call *call)
{
    const Challenge *outgoing = lobby_outgoing(call->lobby);
    return !outgoing || call_reply(call, _("Waiting for %s to answer."), outgoing->label);
}

gboolean command_challenge(Call *call)
{
    return lobby_challenge_typed(call->lobby, &call->player->key, call->rest, call->error) &&
           reply_if_waiting(call);
}

gboolean command_rematch(Call *call)
{
    return lobby_rematch(call->lobby, call->error) && reply_if_waiting(call);
}

gboolean command_open(Call *call)
{
    Terms terms;
    return terms_parse(call->rest, &terms, call->error) &&
           lobby_open_table(call->lobby, &terms, call->error) &&
           call_reply(call, _("Your table is open. The game starts when someone joins."));
}

gboolean command_cancel(Call *call)
{
    return lobby_cancel(call->lobby, call->error) && call_reply(call, _("Cancelled."));
}

static Session *require_game(const Call *call)
{
    Session *session = lobby_session(call->lobby);
    return session ? session : fail_null(call->error, _("You are not in a game."));
}

gboolean command_move(Call *call)
{
    Session *session = require_game(call);
    return session && session_move(session, call->rest, call->error);
}

gboolean command_deed(Call *call)
{
    Session *session = require_game(call);
    Deed deed = call->command->variant;
    if (!session || !session_do(session, deed, call->error))
        return FALSE;
    if (deed == DEED_CLAIM && session_is_appealing(session))
        return call_reply(call, _("You have claimed the win, and the organiser will decide."));
    gboolean offered = (deed == DEED_DRAW || deed == DEED_TAKEBACK || deed == DEED_ADJOURN) &&
                       session == arena_live(call->lobby->arena) &&
                       match_offer(session_match(session), session_seat(session));
    return !offered || call_reply(call, _("Your offer stands until the next move."));
}

/* A foul is claimed with a move, and time or absence with a deed. */
gboolean command_claim(Call *call)
{
    Session *session = lobby_session(call->lobby);
    const Position *position = session ? match_position(session_match(session)) : NULL;
    if (position && position_may_claim(position) && session_is_my_turn(session) &&
        (position->foul != REFUSAL_NONE || !session_may(session, DEED_CLAIM, NULL)))
        return session_move(session, "claim", call->error);
    return command_deed(call);
}

/* /accept and /decline answer the opponent's offer during a game, and a challenge otherwise. */
gboolean command_answer(Call *call)
{
    static const Deed acceptances[] = {[OFFER_DRAW] = DEED_DRAW,
                                       [OFFER_TAKEBACK] = DEED_TAKEBACK,
                                       [OFFER_ADJOURNMENT] = DEED_ADJOURN};
    Lobby *lobby = call->lobby;
    gboolean accept = call->command->variant;
    Session *live = arena_live(lobby->arena);
    OfferKind offer =
        live ? match_offer_kind(session_match(live), colour_other(session_seat(live))) : OFFER_NONE;
    if (offer != OFFER_NONE)
        return session_do(live, accept ? acceptances[offer] : DEED_DECLINE, call->error);

    const GPtrArray *incoming = lobby_incoming(lobby);
    Key key = incoming->len ? ((const Challenge *)incoming->pdata[0])->key : lobby->self.key;
    if (*call->rest) {
        const Player *player = call_resolve_rest(call, lobby->players);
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
    return (accept ? lobby_accept : lobby_decline)(lobby, &key, call->error);
}

gboolean command_join(Call *call)
{
    return lobby_join_table(call->lobby, &call->player->key, call->error);
}

/* A game goes by its number in /who, or by the opponent's name. With neither, it is the latest on
 * this computer. */
gboolean command_resume(Call *call)
{
    g_autofree char *name = arguments_all(call->rest);
    const GPtrArray *games = lobby_unfinished(call->lobby);
    gboolean is_here = *name && roster_resolve(call->lobby->players, name, NULL);
    guint64 number = 0;
    g_ascii_string_to_unsigned(name, 10, 1, G_MAXUINT, &number, NULL);
    for (guint i = 0; !is_here && i < games->len; i++) {
        const Unfinished *game = games->pdata[i];
        Hash match = game->match;
        if (number == i + 1 ||
            (game->local && (!*name || g_ascii_strcasecmp(name, game->name) == 0)))
            return lobby_resume(call->lobby, &match, call->error);
    }
    if (!*name)
        return fail(call->error, _("No game on this computer is unfinished. For one with another "
                                   "player, type /resume NAME."));
    if (number && !is_here)
        return fail(call->error, _("No unfinished game has that number. /who lists them."));
    const Player *player = call_resolve_rest(call, call->lobby->players);
    return player && lobby_resume_with(call->lobby, &player->key, call->error);
}

gboolean command_watch(Call *call)
{
    return lobby_watch(call->lobby, &call->player->key, call->error);
}

gboolean command_unwatch(Call *call)
{
    return lobby_unwatch(call->lobby, call->error) &&
           call_reply(call, _("You have stopped watching."));
}

gboolean command_keep(Call *call)
{
    gboolean on;
    if (!call_read_switch(call, lobby_keep_playing(call->lobby), &on))
        return FALSE;
    lobby_set_keep_playing(call->lobby, on);
    return call_reply(call, "%s",
                      on ? _("Rematches now start by themselves.")
                         : _("Rematches now wait for you."));
}

gboolean command_local(Call *call)
{
    Terms terms;
    return terms_parse(call->rest, &terms, call->error) &&
           lobby_play_local(call->lobby, &terms, call->error);
}

gboolean command_restart(Call *call)
{
    return lobby_restart(call->lobby, call->error);
}

gboolean command_close(Call *call)
{
    return lobby_close_game(call->lobby, call->error) &&
           call_reply(call, _("The game is put away."));
}
