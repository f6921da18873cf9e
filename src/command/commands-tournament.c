/* /tournament and its verbs. Those that name a tournament by its id are meant for buttons. */
#include "src/app/tournaments/tournaments.h"
#include "src/command/call.h"
#include "src/common/error.h"

#include <glib/gi18n.h>

static gboolean may_show(Call *call)
{
    return tournaments_resolve(call->app->tournaments, call->arguments[0], call->error) != NULL;
}

static gboolean run_recall(Call *call)
{
    return tournaments_recall(call->app->tournaments, &call->ids[0]) ||
           fail(call->error, _("That tournament is no longer available."));
}

static gboolean run_follow(Call *call)
{
    tournaments_follow_boards(call->app->tournaments, *call->arguments[0] ? &call->ids[0] : NULL);
    return TRUE;
}

static gboolean may_join(Call *call)
{
    Tournaments *tournaments = call->app->tournaments;
    const Tournament *meant = tournaments_resolve(tournaments, call->arguments[0], call->error);
    return meant && tournaments_may_join(tournaments, &meant->id, call->error);
}

static gboolean run_join(Call *call)
{
    Tournaments *tournaments = call->app->tournaments;
    const Tournament *meant = tournaments_resolve(tournaments, call->arguments[0], NULL);
    return tournaments_join(tournaments, &meant->id, call->error) && call_report(call);
}

static gboolean may_leave(Call *call)
{
    return tournaments_may_leave(call->app->tournaments, call->error);
}

static gboolean run_leave(Call *call)
{
    return tournaments_leave(call->app->tournaments, call->error) &&
           call_reply(call, "%s", _("You will not be paired again."));
}

static gboolean may_create(Call *call)
{
    return tournaments_may_create(call->app->tournaments, call->error);
}

static gboolean run_create(Call *call)
{
    TournamentOptions options;
    if (!*call->arguments[0] && !*call->arguments[1])
        return call_fail_usage(call);
    return tournament_options_parse(&options, call->arguments[0], call->arguments[1],
                                    call->error) &&
           tournaments_create(call->app->tournaments, &options, call->error) &&
           call_reply(call, "%s",
                      _("Type /tournament start when everyone is in. To play in it yourself, type "
                        "/tournament join."));
}

/* In a tournament that is paused, "start" and "next" go on with it too. */
static Order order_meant(const Call *call)
{
    const Tournament *tournament = tournaments_organised(call->app->tournaments);
    Order order = call->command->variant;
    if (tournament && tournament->paused && (order == ORDER_START || order == ORDER_NEXT))
        return ORDER_RESUME;
    if (order == ORDER_RESUME && tournaments_hold(call->app->tournaments) != HOLD_NONE)
        return ORDER_GO_ON;
    gboolean first = order == ORDER_NEXT && tournament && tournament->state == TOURNAMENT_OPEN;
    return first ? ORDER_START : order;
}

static gboolean may_order(Call *call)
{
    return tournaments_may_order(call->app->tournaments, order_meant(call), call->error);
}

static gboolean run_order(Call *call)
{
    Order order = order_meant(call);
    if (!tournaments_order(call->app->tournaments, order, call->error))
        return FALSE;
    /* This is refused if the round has begun by itself. */
    if (order == ORDER_RESUME && call->command->variant == ORDER_NEXT)
        tournaments_order(call->app->tournaments, ORDER_NEXT, NULL);
    return order != ORDER_GO_ON ||
           call_reply(call, "%s", _("Those who are missing now have two minutes to come."));
}

static gboolean may_invite(Call *call)
{
    const Player *bot = call->players[0];
    return tournaments_may_invite(call->app->tournaments, bot ? &bot->key : NULL, call->error);
}

static gboolean run_invite(Call *call)
{
    return tournaments_invite_bot(call->app->tournaments, &call->players[0]->key, call->error);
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

static gboolean may_remove(Call *call)
{
    Tournaments *tournaments = call->app->tournaments;
    const Tournament *tournament = tournaments_organised(tournaments);
    if (!*call->arguments[0])
        return tournaments_may_remove(tournaments, NULL, call->error);
    int player = find_entrant(call, tournament, call->arguments[0]);
    return player != NOBODY &&
           tournaments_may_remove(tournaments, &tournament_entrant(tournament, player)->key,
                                  call->error);
}

static gboolean run_remove(Call *call)
{
    const Tournament *tournament = tournaments_organised(call->app->tournaments);
    Entrant entrant =
        *tournament_entrant(tournament, find_entrant(call, tournament, call->arguments[0]));
    return tournaments_remove_entrant(call->app->tournaments, &entrant.key, call->error) &&
           call_reply(call, _("%s is out of the tournament."), entrant.label);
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

/* The report finds the game in the call, where "tournament rule" has it. */
static gboolean rule(Call *call, const Hash *id, guint number, Colour seat, const char *word)
{
    Tournaments *tournaments = call->app->tournaments;
    Winner winner;
    call->ids[0] = *id;
    call->numbers[1] = number;
    if (g_ascii_strcasecmp(word, "undo") == 0)
        return tournaments_undo_ruling(tournaments, id, number, call->error) && call_report(call);
    return read_result(call, word, seat, &winner) &&
           tournaments_set_result(tournaments, id, number, winner, call->error) &&
           call_report(call);
}

static gboolean run_result(Call *call)
{
    const Tournament *tournament = tournaments_recall_last_organised(call->app->tournaments);
    int player = find_entrant(call, tournament, call->arguments[0]);
    const PairedGame *paired =
        player == NOBODY ? NULL : find_game(call, tournament, player, call->arguments[2]);
    return paired && rule(call, &tournament->id, paired->number,
                          paired_game_seat_of(paired, player), call->arguments[1]);
}

static gboolean may_change(Call *call)
{
    return tournaments_may_change(call->app->tournaments, &call->ids[0], call->error);
}

static gboolean run_rule(Call *call)
{
    return rule(call, &call->ids[0], (guint)MIN(call->numbers[1], MAX_TOURNAMENT_GAMES),
                COLOUR_BLACK, call->arguments[2]);
}

static gboolean name_entrant(Call *call, const Tournament *tournament, const char *whom,
                             const char *name)
{
    int player = find_entrant(call, tournament, whom);
    if (player == NOBODY)
        return FALSE;
    const Entrant *entrant = tournament_entrant(tournament, player);
    return tournaments_name_entrant(call->app->tournaments, &tournament->id, &entrant->key, name,
                                    call->error) &&
           call_reply(call,
                      *name ? _("In this tournament, they are now called %s.")
                            : _("%s goes by their own name again."),
                      entrant->label);
}

static gboolean run_name(Call *call)
{
    return name_entrant(call, tournaments_recall_last_organised(call->app->tournaments),
                        call->arguments[0], call->arguments[1]);
}

static gboolean run_rename(Call *call)
{
    return name_entrant(call, tournaments_find(call->app->tournaments, &call->ids[0]),
                        call->arguments[1], call->arguments[2]);
}

const Command tournament_commands[] = {
    {"tournament",
     call_report,
     NULL,
     {ARGUMENT_NONE},
     0,
     N_("[create TITLE GAME format=round-robin|swiss|arena [OPTION...] | join TITLE | leave | "
        "standings | pairings | start | next | pause | resume | finish | invite BOT | "
        "remove NAME | name NAME [NEW] | result NAME win|loss|draw|none|undo [round=N]]"),
     N_("list the tournaments, play in one, or run one"),
     AUDIENCE_GUESTS},
    {"tournament list", call_report, .audience = AUDIENCE_GUESTS},
    {"tournament standings", call_report, may_show, {ARGUMENT_WORD}, .audience = AUDIENCE_GUESTS},
    {"tournament pairings", call_report, may_show, {ARGUMENT_WORD}, .audience = AUDIENCE_GUESTS},
    {"tournament join", run_join, may_join, {ARGUMENT_WORD}, .audience = AUDIENCE_GUESTS},
    {"tournament leave", run_leave, may_leave, .audience = AUDIENCE_GUESTS},
    {"tournament recall", run_recall, NULL, {ARGUMENT_ID}, 1, "ID", .audience = AUDIENCE_GUESTS},
    {"tournament follow", run_follow, NULL, {ARGUMENT_ID}, 0, "[ID]"},

    {"tournament create",
     run_create,
     may_create,
     {ARGUMENT_WORD, ARGUMENT_TEXT},
     0,
     N_("TITLE GAME format=round-robin|swiss|arena [OPTION...]")},
    {"tournament start", run_order, may_order, .variant = ORDER_START},
    {"tournament next", run_order, may_order, .variant = ORDER_NEXT},
    {"tournament pause", run_order, may_order, .variant = ORDER_PAUSE},
    {"tournament resume", run_order, may_order, .variant = ORDER_RESUME},
    {"tournament finish", run_order, may_order, .variant = ORDER_FINISH},
    {"tournament invite", run_invite, may_invite, {ARGUMENT_PLAYER}, 1, N_("NAME")},
    {"tournament remove", run_remove, may_remove, {ARGUMENT_WORD}, 1, N_("NAME")},
    {"tournament result",
     run_result,
     NULL,
     {ARGUMENT_WORD, ARGUMENT_WORD, ARGUMENT_TEXT},
     2,
     N_("NAME win|loss|draw|none|undo [round=N]")},
    {"tournament name", run_name, NULL, {ARGUMENT_WORD, ARGUMENT_WORD}, 1, N_("NAME [NEW]")},
    {"tournament rule",
     run_rule,
     may_change,
     {ARGUMENT_ID, ARGUMENT_NUMBER, ARGUMENT_WORD},
     3,
     "ID N black|white|draw|none|undo"},
    {"tournament rename",
     run_rename,
     may_change,
     {ARGUMENT_ID, ARGUMENT_WORD, ARGUMENT_TEXT},
     2,
     "ID #ID [NEW]"},
    {NULL},
};
