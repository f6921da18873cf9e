/* The /tournament command. */
#include "src/app/app-private.h"
#include "src/app/tournaments/tournaments.h"
#include "src/command/arguments.h"
#include "src/command/call.h"
#include "src/common/error.h"
#include "src/common/text.h"
#include "src/tournament/report.h"
#include "src/tournament/standings.h"

#include <glib/gi18n.h>

static gboolean is_called(const Tournament *tournament, const char *text)
{
    const char *mark = strrchr(text, '#');
    if (mark && mark[1] && g_str_has_prefix(hash_hex(&tournament->id).text, mark + 1))
        return TRUE;
    g_autofree char *typed = text_skeleton(text), *title = text_skeleton(tournament->options.title);
    return g_str_equal(tournament->options.title, text) || (!mark && g_str_equal(typed, title));
}

/* One that is over is meant only if no other has the name. */
static const Tournament *find_called(Call *call, const char *text)
{
    const GPtrArray *all = tournaments_all(call->app->tournaments);
    g_autoptr(GString) choices = g_string_new(NULL);
    const Tournament *found = NULL, *finished = NULL;
    guint count = 0;
    for (guint i = all->len; i-- > 0;) {
        const Tournament *one = all->pdata[i];
        if (!is_called(one, text))
            continue;
        *(one->state == TOURNAMENT_FINISHED ? &finished : &found) = one;
        if (one->state != TOURNAMENT_FINISHED)
            g_string_append_printf(choices, "%s%s#%.8s (%s)", count++ ? ", " : "",
                                   one->options.title, hash_hex(&one->id).text,
                                   one->organiser_name);
    }
    g_autofree char *shown = text_force_name(text);
    if (count > 1)
        return fail_null(call->error, _("“%s” is ambiguous. Say which one: %s."), shown,
                         choices->str);
    if (!found && !finished)
        return fail_null(call->error, _("There is no tournament called “%s”."), shown);
    return found ? found : finished;
}

/* The one that is named, else our own, else the newest. */
static const Tournament *find_meant(Call *call)
{
    g_autofree char *title = arguments_all(call->arguments[0]);
    const GPtrArray *all = tournaments_all(call->app->tournaments);
    if (*title)
        return find_called(call, title);
    if (tournaments_organised(call->app->tournaments) ||
        tournaments_entered(call->app->tournaments))
        return tournaments_organised(call->app->tournaments)
                   ? tournaments_organised(call->app->tournaments)
                   : tournaments_entered(call->app->tournaments);
    return all->len ? all->pdata[0] : fail_null(call->error, _("There is no tournament here."));
}

static gboolean run_list(Call *call, int unused)
{
    const GPtrArray *all = tournaments_all(call->app->tournaments);
    GString *text = g_string_new(all->len ? NULL : _("There is no tournament here."));
    for (guint i = 0; i < all->len; i++) {
        const Tournament *one = all->pdata[i];
        g_autofree char *options = tournament_options_describe(&one->options);
        g_autofree char *progress = tournament_describe_progress(one);
        g_string_append_printf(text, "%s%s — %s · %s · %s", i ? "\n" : "", one->options.title,
                               one->organiser_name, options, progress);
    }
    call->reply = g_string_free(text, FALSE);
    return TRUE;
}

static gboolean run_create(Call *call, int unused)
{
    g_autofree char *title = arguments_next(&call->arguments[0], call->error);
    TournamentOptions options;
    return title && tournament_options_parse(&options, title, call->arguments[0], call->error) &&
           tournaments_create(call->app->tournaments, &options, call->error) &&
           call_reply(call, "%s",
                      _("Type /tournament start when everyone is in. To play in it yourself, type "
                        "/tournament join."));
}

static gboolean run_join(Call *call, int unused)
{
    const Tournament *tournament = find_meant(call);
    if (!tournament || !tournaments_join(call->app->tournaments, &tournament->id, call->error))
        return FALSE;
    call->reply = tournaments_advice(call->app->tournaments, &tournament->id);
    return TRUE;
}

static gboolean run_leave(Call *call, int unused)
{
    return tournaments_leave(call->app->tournaments, call->error) &&
           call_reply(call, "%s", _("You will not be paired again."));
}

/* In a tournament that is paused, "start" and "next" go on with it too. */
static gboolean run_order(Call *call, int order)
{
    const Tournament *tournament = tournaments_organised(call->app->tournaments);
    if (tournament && tournament->paused && (order == ORDER_START || order == ORDER_NEXT)) {
        if (!tournaments_order(call->app->tournaments, ORDER_RESUME, call->error))
            return FALSE;
        if (order == ORDER_NEXT)
            tournaments_order(call->app->tournaments, ORDER_NEXT,
                              NULL); /* unless the round has begun by itself */
        return TRUE;
    }
    if (order == ORDER_RESUME && tournaments_hold(call->app->tournaments))
        return tournaments_order(call->app->tournaments, ORDER_GO_ON, call->error) &&
               call_reply(call, "%s", _("Those who are missing now have two minutes to come."));
    gboolean first = order == ORDER_NEXT && tournament && tournament->state == TOURNAMENT_OPEN;
    return tournaments_order(call->app->tournaments, first ? ORDER_START : (Order)order,
                             call->error);
}

static gboolean run_show(Call *call, int pairings)
{
    const Tournament *tournament = find_meant(call);
    if (tournament)
        call->reply = (pairings ? report_pairings_text : report_standings_text)(tournament);
    return tournament != NULL;
}

static gboolean run_invite(Call *call, int unused)
{
    const Player *player = call_find_player(call, call->app->old->players, call->arguments[0]);
    return player && tournaments_invite_bot(call->app->tournaments, &player->key, call->error);
}

/* Those who are not here now have names too. */
static int find_entrant(Call *call, const Tournament *tournament, const char *name)
{
    if (!tournament) {
        error_set(call->error, PARLOUR_ERROR_FAILED, _("You are not running a tournament."));
        return NOBODY;
    }
    g_autoptr(GPtrArray) players = g_ptr_array_new_with_free_func(player_free);
    for (int number = 0; number < (int)tournament->entrants->len; number++) {
        const Entrant *entrant = tournament_entrant(tournament, number);
        Player *player = g_memdup2(&(Player){entrant->key}, sizeof(Player));
        player_set_name(player, entrant->name);
        player_set_label(player, LABEL_DIGITS);
        g_ptr_array_add(players, player);
    }
    const Player *found = roster_resolve(players, name, call->error);
    return found ? tournament_find(tournament, &found->key) : NOBODY;
}

static gboolean run_remove(Call *call, int unused)
{
    g_autofree char *name = arguments_all(call->arguments[0]);
    int player = find_entrant(call, tournaments_organised(call->app->tournaments), name);
    if (player == NOBODY)
        return FALSE;
    const Entrant *entrant =
        tournament_entrant(tournaments_organised(call->app->tournaments), player);
    return tournaments_remove_entrant(call->app->tournaments, &entrant->key, call->error) &&
           call_reply(call, _("%s is out of the tournament."), entrant->label);
}

/* Words are for the named player, and scores are by seat, as on a pairing sheet. */
static gboolean read_result(Call *call, const char *word, Colour seat, Winner *winner)
{
    const struct {
        const char *words[4];
        Winner winner;
    } results[] = {
        {{"win", "won", "1"}, (Winner)seat},
        {{"loss", "lost", "0", "forfeit"}, (Winner)colour_other(seat)},
        {{"draw", "0.5", "½", "1/2-1/2"}, WINNER_DRAW},
        {{"black", "1-0"}, WINNER_BLACK},
        {{"white", "0-1"}, WINNER_WHITE},
        {{"none", "0-0"}, WINNER_NONE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(results); i++) {
        for (gsize k = 0; k < G_N_ELEMENTS(results[i].words) && results[i].words[k]; k++) {
            *winner = results[i].winner;
            if (g_ascii_strcasecmp(word, results[i].words[k]) == 0)
                return TRUE;
        }
    }
    return fail(call->error, _("A result is win, loss, draw, none or undo."));
}

/* The player's game in the round that `option` names, or else their latest. */
static const PairedGame *find_game(Call *call, const Tournament *tournament, int player,
                                   const char *option)
{
    guint64 round = 0;
    if (*option && (g_ascii_strncasecmp(option, "round=", strlen("round=")) != 0 ||
                    !g_ascii_string_to_unsigned(option + strlen("round="), 10, 1,
                                                MAX_TOURNAMENT_GAMES, &round, NULL)))
        return fail_null(call->error,
                         _("After the result, only a round can follow, such as round=2."));
    g_autoptr(GString) rounds = g_string_new(NULL);
    const PairedGame *found = NULL;
    for (guint i = 0; i < tournament->games->len; i++) {
        const PairedGame *paired = tournament_game(tournament, i);
        if (paired_game_seat_of(paired, player) == COLOUR_NONE)
            continue;
        if (!round || paired->round == (int)round)
            found = paired;
        if (paired->basis != BASIS_BYE)
            g_string_append_printf(rounds, "%s%d", rounds->len ? ", " : "", paired->round);
    }
    const char *label = tournament_entrant(tournament, player)->label;
    if (found && found->basis != BASIS_BYE)
        return found;
    if (rounds->len == 0)
        return fail_null(call->error, _("There is no such game to decide."));
    /* Translators: a player, a round, and a list such as "1, 2, 4". */
    return fail_null(call->error,
                     _("%s has no game in round %d. Give round= with one of these: %s."), label,
                     found ? found->round : (int)round, rounds->str);
}

static gboolean reply_with_game(Call *call, const Tournament *tournament, const PairedGame *paired)
{
    g_autofree char *ruling =
        paired->basis == BASIS_RULING ? paired_game_ruling_text(paired) : NULL;
    const char *black = tournament_entrant(tournament, paired->pair.players[COLOUR_BLACK])->label;
    const char *white = tournament_entrant(tournament, paired->pair.players[COLOUR_WHITE])->label;
    g_autofree char *round = g_strdup_printf(_("Round %d"), paired->round);
    return call_reply(call, "%s · %s %s %s · %s", round, black,
                      paired->basis == BASIS_PENDING ? "–" : paired_game_result_text(paired), white,
                      ruling ? ruling : _("The ruling is undone."));
}

static gboolean run_result(Call *call, int unused)
{
    const Tournament *tournament = tournaments_last_organised(call->app->tournaments);
    g_autofree char *name = arguments_next(&call->arguments[0], call->error);
    int player = name ? find_entrant(call, tournament, name) : NOBODY;
    g_autofree char *word =
        player != NOBODY ? arguments_next(&call->arguments[0], call->error) : NULL;
    const PairedGame *paired =
        word ? find_game(call, tournament, player, call->arguments[0]) : NULL;
    if (!paired)
        return FALSE;
    guint number = paired->number;
    Winner winner;
    gboolean done =
        g_ascii_strcasecmp(word, "undo") == 0
            ? tournaments_undo_ruling(call->app->tournaments, &tournament->id, number, call->error)
            : read_result(call, word, paired_game_seat_of(paired, player), &winner) &&
                  tournaments_set_result(call->app->tournaments, &tournament->id, number, winner,
                                         call->error);
    return done && reply_with_game(call, tournament, tournament_game(tournament, number));
}

static gboolean run_name(Call *call, int unused)
{
    const Tournament *tournament = tournaments_last_organised(call->app->tournaments);
    g_autofree char *name = arguments_next(&call->arguments[0], call->error);
    int player = name ? find_entrant(call, tournament, name) : NOBODY;
    if (player == NOBODY)
        return FALSE;
    g_autofree char *wanted = arguments_all(call->arguments[0]);
    const Entrant *entrant = tournament_entrant(tournament, player);
    return tournaments_name_entrant(call->app->tournaments, &tournament->id, &entrant->key, wanted,
                                    call->error) &&
           call_reply(call,
                      *wanted ? _("In this tournament, they are now called %s.")
                              : _("%s goes by their own name again."),
                      entrant->label);
}

static gboolean run_tournament(Call *call)
{
    static const struct {
        const char *verb;
        gboolean (*run)(Call *call, int variant);
        enum { TAKES_NOTHING, TAKES_ANY, TAKES_TEXT } shape;
        int variant;
    } verbs[] = {
        {"", run_list, TAKES_NOTHING},
        {"list", run_list, TAKES_NOTHING},
        {"create", run_create, TAKES_TEXT},
        {"join", run_join, TAKES_ANY},
        {"leave", run_leave, TAKES_NOTHING},
        {"start", run_order, TAKES_NOTHING, ORDER_START},
        {"next", run_order, TAKES_NOTHING, ORDER_NEXT},
        {"pause", run_order, TAKES_NOTHING, ORDER_PAUSE},
        {"resume", run_order, TAKES_NOTHING, ORDER_RESUME},
        {"finish", run_order, TAKES_NOTHING, ORDER_FINISH},
        {"standings", run_show, TAKES_ANY, FALSE},
        {"pairings", run_show, TAKES_ANY, TRUE},
        {"invite", run_invite, TAKES_TEXT},
        {"remove", run_remove, TAKES_TEXT},
        {"result", run_result, TAKES_TEXT},
        {"name", run_name, TAKES_TEXT},
    };
    g_autofree char *verb = arguments_next(&call->arguments[0], NULL);
    for (gsize i = 0; verb && i < G_N_ELEMENTS(verbs); i++)
        if (g_ascii_strcasecmp(verb, verbs[i].verb) == 0 &&
            (verbs[i].shape == TAKES_ANY ||
             (verbs[i].shape == TAKES_TEXT) == (*call->arguments[0] != 0)))
            return verbs[i].run(call, verbs[i].variant);
    return call_fail_usage(call);
}

const Command tournament_commands[] = {
    {"tournament",
     run_tournament,
     NULL,
     {ARGUMENT_TEXT},
     0,
     N_("[create TITLE GAME format=round-robin|swiss|arena [OPTION...] | join TITLE | leave | "
        "standings | pairings | start | next | pause | resume | finish | invite BOT | "
        "remove NAME | name NAME [NEW] | result NAME win|loss|draw|none|undo [round=N]]"),
     N_("list the tournaments, play in one, or run one")},
    {NULL},
};
