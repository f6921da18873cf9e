/* The commands with which two players agree on a game. */
#include "src/app/challenges/challenges.h"
#include "src/app/games/games.h"
#include "src/command/call.h"
#include "src/common/error.h"

#include <glib/gi18n.h>

static gboolean reply_if_waiting(Call *call)
{
    const Challenge *outgoing = challenges_outgoing(call->app->challenges);
    return !outgoing || call_reply(call, _("Waiting for %s to answer."), outgoing->label);
}

static gboolean may_start(Call *call)
{
    return games_check_free(call->app->games, call->error);
}

static gboolean may_challenge(Call *call)
{
    return call->players[0] ? challenges_may_offer(call->app->challenges, &call->players[0]->key,
                                                   call->arguments[1], call->error)
                            : may_start(call);
}

static gboolean run_challenge(Call *call)
{
    return challenges_offer(call->app->challenges, &call->players[0]->key, call->arguments[1],
                            call->error) &&
           reply_if_waiting(call);
}

/* Its player may have left, so the argument is "#" and a whole id, and nothing else. */
static const Challenge *find_missed(Call *call)
{
    const GPtrArray *missed = challenges_missed(call->app->challenges);
    for (guint i = 0; *call->arguments[0] == '#' && i < missed->len; i++) {
        const Challenge *challenge = missed->pdata[i];
        if (g_str_equal(key_hex(&challenge->key).text, call->arguments[0] + 1))
            return challenge;
    }
    return fail_null(call->error,
                     _("There is no challenge to accept; it may have been withdrawn."));
}

static gboolean answer_missed(Call *call,
                              gboolean (*offer)(Challenges *, const Key *, const char *, GError **))
{
    const Challenge *missed = find_missed(call);
    if (!missed)
        return FALSE;
    Key key = missed->key;
    Terms terms = terms_mirror(&missed->terms);
    g_autofree char *typed = terms_text(&terms);
    return offer(call->app->challenges, &key, typed, call->error);
}

static gboolean may_challenge_back(Call *call)
{
    return answer_missed(call, challenges_may_offer);
}

static gboolean run_challenge_back(Call *call)
{
    return answer_missed(call, challenges_offer) && reply_if_waiting(call);
}

static gboolean may_dismiss_missed(Call *call)
{
    return find_missed(call) != NULL;
}

static gboolean run_dismiss_missed(Call *call)
{
    Key key = find_missed(call)->key;
    challenges_dismiss_missed(call->app->challenges, &key);
    return TRUE;
}

/* During a game, /accept and /decline answer the opponent's offer, and not a challenge. */
static OfferKind offer_to_answer(const Call *call)
{
    const Session *live = games_live(call->app->games);
    return live ? session_their_offer(live) : OFFER_NONE;
}

/* With no challenge at all, this gives our own key, for which there is none either. */
static gboolean find_challenger(Call *call, Key *key)
{
    const GPtrArray *incoming = challenges_incoming(call->app->challenges);
    if (*call->arguments[0]) {
        const Player *player =
            call_find_player(call, roster_players(call->app->roster), call->arguments[0]);
        if (player)
            *key = player->key;
        return player != NULL;
    }
    *key = incoming->len ? ((const Challenge *)incoming->pdata[0])->key
                         : roster_self(call->app->roster)->key;
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < incoming->len; i++)
        g_string_append_printf(names, "%s%s", i ? ", " : "",
                               ((const Challenge *)incoming->pdata[i])->label);
    return incoming->len <= 1 ||
           fail(call->error, _("Several players have challenged you. Say which one: %s."),
                names->str);
}

static gboolean may_accept(Call *call)
{
    Key key;
    if (offer_to_answer(call) != OFFER_NONE)
        return session_may_offer(games_live(call->app->games), offer_to_answer(call), call->error);
    return find_challenger(call, &key) &&
           challenges_may_accept(call->app->challenges, &key, call->error);
}

static gboolean run_accept(Call *call)
{
    Key key;
    if (offer_to_answer(call) != OFFER_NONE)
        return session_offer(games_live(call->app->games), offer_to_answer(call), call->error);
    return find_challenger(call, &key) &&
           challenges_accept(call->app->challenges, &key, call->error);
}

static gboolean may_decline(Call *call)
{
    Key key;
    if (offer_to_answer(call) != OFFER_NONE)
        return session_may_sign(games_live(call->app->games), ENTRY_DECLINE, call->error);
    return find_challenger(call, &key) &&
           challenges_may_decline(call->app->challenges, &key, call->error);
}

static gboolean run_decline(Call *call)
{
    Key key;
    if (offer_to_answer(call) != OFFER_NONE)
        return session_sign(games_live(call->app->games), ENTRY_DECLINE, call->error);
    return find_challenger(call, &key) &&
           challenges_decline(call->app->challenges, &key, call->error);
}

static gboolean run_open(Call *call)
{
    Terms terms;
    return terms_parse(call->arguments[0], &terms, call->error) &&
           challenges_open_table(call->app->challenges, &terms, call->error) &&
           call_reply(call, _("Your table is open. The game starts when someone joins."));
}

static gboolean may_join(Call *call)
{
    return call->players[0] ? challenges_may_join_table(call->app->challenges,
                                                        &call->players[0]->key, call->error)
                            : may_start(call);
}

static gboolean run_join(Call *call)
{
    return challenges_join_table(call->app->challenges, &call->players[0]->key, call->error);
}

static gboolean may_cancel(Call *call)
{
    return challenges_may_cancel(call->app->challenges, call->error);
}

static gboolean run_cancel(Call *call)
{
    return challenges_cancel(call->app->challenges, call->error) &&
           call_reply(call, _("Cancelled."));
}

static gboolean run_close_table(Call *call)
{
    challenges_close_table(call->app->challenges);
    return TRUE;
}

static gboolean may_rematch(Call *call)
{
    return challenges_may_rematch(call->app->challenges, call->error);
}

static gboolean run_rematch(Call *call)
{
    return challenges_rematch(call->app->challenges, call->error) && reply_if_waiting(call);
}

static gboolean run_keep(Call *call)
{
    gboolean on = call_switch(call, challenges_keep_playing(call->app->challenges));
    challenges_set_keep_playing(call->app->challenges, on);
    return call_reply(call, "%s",
                      on ? _("Rematches now start by themselves.")
                         : _("Rematches now wait for you."));
}

const Command challenge_commands[] = {
    {"challenge",
     run_challenge,
     may_challenge,
     {ARGUMENT_PLAYER, ARGUMENT_TEXT},
     2,
     N_("NAME GAME [OPTION...]"),
     N_("ask someone to play"),
     AUDIENCE_GUESTS},
    {"accept",
     run_accept,
     may_accept,
     {ARGUMENT_WORD},
     0,
     N_("[NAME]"),
     N_("accept a challenge or an offer"),
     AUDIENCE_GUESTS},
    {"decline",
     run_decline,
     may_decline,
     {ARGUMENT_WORD},
     0,
     N_("[NAME]"),
     N_("refuse a challenge or an offer"),
     AUDIENCE_GUESTS},
    {"challenge-back",
     run_challenge_back,
     may_challenge_back,
     {ARGUMENT_WORD},
     1,
     "#ID",
     .audience = AUDIENCE_GUESTS},
    {"dismiss-missed",
     run_dismiss_missed,
     may_dismiss_missed,
     {ARGUMENT_WORD},
     1,
     "#ID",
     .audience = AUDIENCE_GUESTS},
    {"open",
     run_open,
     may_start,
     {ARGUMENT_TEXT},
     1,
     N_("GAME [OPTION...]"),
     N_("open a table for anyone"),
     AUDIENCE_GUESTS},
    {"join",
     run_join,
     may_join,
     {ARGUMENT_PLAYER},
     1,
     N_("NAME"),
     N_("sit down at someone’s table"),
     AUDIENCE_GUESTS},
    {"cancel", run_cancel, may_cancel, .help = N_("withdraw your challenge, or close your table"),
     .audience = AUDIENCE_GUESTS},
    {"close-table", run_close_table, .audience = AUDIENCE_GUESTS},
    {"rematch", run_rematch, may_rematch, .help = N_("offer or accept another game"),
     .audience = AUDIENCE_GUESTS},
    {"keep",
     run_keep,
     NULL,
     {ARGUMENT_SWITCH},
     0,
     "[on|off]",
     N_("keep playing: rematches start by themselves"),
     AUDIENCE_GUESTS},
    {NULL},
};
