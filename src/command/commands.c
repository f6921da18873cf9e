#include "src/command/commands.h"

#include "src/app/network/network.h"
#include "src/command/arguments.h"
#include "src/command/commands-private.h"
#include "src/command/replies.h"
#include "src/common/error.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

gboolean call_reply(Call *call, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    call->reply = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return TRUE;
}

gboolean call_fail_usage(const Call *call)
{
    const Command *command = call->command;
    return fail(call->error, _("Type it like this: /%s %s"), command->name,
                command->arguments ? _(command->arguments) : "");
}

static const Player *resolve(Call *call, const GPtrArray *players, const char *name)
{
    const Player *player = roster_resolve(players, name, call->error);
    if (!player && players == call->app->old->players &&
        g_str_equal(name, call->app->old->self.name) && call->error &&
        !strchr(call->app->old->self.label, '#')) {
        g_clear_error(call->error);
        return fail_null(call->error, _("%s is you."), name);
    }
    return player;
}

const Player *call_resolve_rest(Call *call, const GPtrArray *players)
{
    g_autofree char *name = arguments_all(call->rest);
    return resolve(call, players, name);
}

gboolean call_read_switch(const Call *call, gboolean now, gboolean *wanted)
{
    int choice = *call->rest ? setting_choice(SETTING_SOUND, call->rest) : !now;
    *wanted = choice == 1;
    return choice >= 0 || call_fail_usage(call);
}

static gboolean run_who(Call *call)
{
    call->reply = reply_who(call->app);
    return TRUE;
}

static gboolean run_network(Call *call)
{
    call->reply = reply_network(call->app);
    return TRUE;
}

static gboolean run_history(Call *call)
{
    call->reply = reply_history(call->app, call->player);
    return TRUE;
}

static gboolean run_rules(Call *call)
{
    const Game *game = terms_find_game(call->rest, call->error);
    if (game)
        call->reply = reply_rules(game);
    return game != NULL;
}

static gboolean run_say(Call *call)
{
    return chat_say(call->app->chat, call->command->variant,
                    call->player ? &call->player->key : NULL, call->rest, call->error);
}

static gboolean run_connect(Call *call)
{
    return network_connect(call->app->network, call->rest, call->error) &&
           call_reply(call, _("Connecting to %s…"), call->rest);
}

static gboolean run_forget(Call *call)
{
    return network_forget_address(call->app->network, call->rest, call->error) &&
           call_reply(call, _("%s will not be dialled again."), call->rest);
}

static gboolean run_quit(Call *call)
{
    games_warn_of_leaving(call->app);
    events_tell(call->app->events, EVENT_QUIT, _("Goodbye."));
    return TRUE;
}

static gboolean run_dnd(Call *call)
{
    gboolean on;
    return call_read_switch(call, roster_do_not_disturb(call->app->roster), &on) &&
           roster_set_do_not_disturb(call->app->roster, on, call->error) &&
           call_reply(call, "%s", on ? _("Do Not Disturb is on.") : _("Do Not Disturb is off."));
}

static gboolean run_sound(Call *call)
{
    gboolean on;
    return call_read_switch(call, settings_sound(call->app->settings), &on) &&
           settings_set_sound(call->app->settings, on, call->error) &&
           call_reply(call, "%s", on ? _("Sound is on.") : _("Sound is off."));
}

static gboolean run_chat(Call *call)
{
    static const char *const replies[] = {N_("Chat is on."), N_("Chat is for games only."),
                                          N_("Chat is off.")};
    int mode = setting_choice(SETTING_CHAT, call->rest);
    if (mode < 0)
        return call_fail_usage(call);
    return chat_set_mode(call->app->chat, mode, call->error) &&
           call_reply(call, "%s", _(replies[mode]));
}

static gboolean run_room(Call *call)
{
    App *app = call->app;
    g_autofree char *verb = arguments_next(&call->rest, NULL);
    g_autofree char *passphrase = NULL;
    if (g_strcmp0(verb, "join") == 0 && *call->rest)
        passphrase = arguments_all(call->rest);
    else if (g_strcmp0(verb, "new") == 0 && !*call->rest)
        passphrase = network_invent_passphrase();
    else if (!verb || *call->rest || (*verb && !g_str_equal(verb, "leave")))
        return call_fail_usage(call);

    if (*verb && !network_set_room(app->network, passphrase, call->error))
        return FALSE;
    if (network_passphrase(app->network))
        return call_reply(call, _("You are in the room whose passphrase is: %s"),
                          network_passphrase(app->network));
    return call_reply(call, "%s",
                      network_in_room(app->network) ? _("You are in this computer’s room.")
                                                    : _("You are in the open lobby."));
}

static gboolean run_block(Call *call)
{
    return roster_block(call->app->roster, &call->player->key, call->error) &&
           call_reply(call, _("%s is blocked."), call->player->label);
}

static gboolean run_unblock(Call *call)
{
    const Player *player = call_resolve_rest(call, roster_blocked(call->app->roster));
    if (!player)
        return FALSE;
    Key key = player->key;
    call_reply(call, _("%s is no longer blocked."), player->name);
    return roster_unblock(call->app->roster, &key, call->error);
}

static gboolean run_mute(Call *call)
{
    gboolean on = call->command->variant;
    return roster_set_muted(call->app->roster, &call->player->key, on, call->error) &&
           call_reply(call, on ? _("%s is muted.") : _("%s is no longer muted."),
                      call->player->label);
}

static gboolean run_verify(Call *call)
{
    static const char *const answers[] = {"no", "yes"};
    int answer = text_find_word(answers, G_N_ELEMENTS(answers), call->rest);
    if (*call->rest && answer < 0)
        return call_fail_usage(call);
    if (answer >= 0 &&
        !roster_set_verified(call->app->roster, &call->player->key, answer, call->error))
        return FALSE;
    call->reply = reply_fingerprints(call->app, call->player);
    return TRUE;
}

static gboolean run_help(Call *call);

static const Command commands[] = {
    {"who", run_who, TAKES_NOTHING, NULL, N_("list who is here")},
    {"name", command_name, TAKES_TEXT, N_("NEW"), N_("change your name")},
    {"player", command_player, TAKES_ANY,
     N_("[switch NAME | add NAME | visitor | rename NEW | remove NAME | save FILE | load FILE | "
        "confirm]"),
     N_("list this computer’s players, change who is playing, or back up")},
    {"clear", command_clear, TAKES_TEXT, N_("NAME"), N_("erase your private chat with someone")},
    {"msg", run_say, TAKES_NAME_AND_TEXT, N_("NAME TEXT"), N_("write to one player"), SCOPE_PRIVATE,
     .names_absent = TRUE},
    {"history", run_history, TAKES_NAME, N_("NAME"), N_("show your private chat with them"),
     .names_absent = TRUE},
    {"say", run_say, TAKES_TEXT, N_("TEXT"), N_("write to the current game"), SCOPE_GAME},
    {"challenge", command_challenge, TAKES_NAME_AND_TEXT, N_("NAME GAME [OPTION...]"),
     N_("ask someone to play")},
    {"accept", command_answer, TAKES_ANY, N_("[NAME]"), N_("accept a challenge or an offer"), TRUE},
    {"decline", command_answer, TAKES_ANY, N_("[NAME]"), N_("refuse a challenge or an offer"),
     FALSE},
    {"open", command_open, TAKES_TEXT, N_("GAME [OPTION...]"), N_("open a table for anyone")},
    {"join", command_join, TAKES_NAME, N_("NAME"), N_("sit down at someone’s table")},
    {"cancel", command_cancel, TAKES_NOTHING, NULL,
     N_("withdraw your challenge, or close your table")},
    {"local", command_local, TAKES_TEXT, N_("GAME [OPTION...]"),
     N_("two people play at this keyboard")},
    {"computer", command_computer, TAKES_TEXT, N_("GAME [level=1..8|engine=N] [OPTION...]"),
     N_("play the computer")},
    {"engine", command_engine, TAKES_ANY, N_("[add PROTOCOL:COMMAND|remove N]"),
     N_("list or change the outside engines")},
    {"hint", command_hint, TAKES_NOTHING, NULL,
     N_("ask for a good move, in a game on this computer")},
    {"playon", command_play_on, TAKES_TEXT, N_("N|FILE [level=N] [game=GAME] [encoding=NAME]"),
     N_("play the computer from move N of this game, or from the end of a file")},
    {"review", command_review, TAKES_NOTHING, NULL,
     N_("find the mistakes in the game that has just ended")},
    {"retry", command_retry, TAKES_NOTHING, NULL,
     N_("ask an engine that failed for its move again")},
    {"move", command_move, TAKES_TEXT, N_("ACTION"),
     N_("play, as in /move d3, /move pass or /move swap")},
    {"draw", command_deed, TAKES_NOTHING, NULL, N_("offer or accept a draw"), DEED_DRAW},
    {"takeback", command_deed, TAKES_NOTHING, NULL, N_("ask for or allow a takeback"),
     DEED_TAKEBACK},
    {"undo", command_deed, TAKES_NOTHING, NULL,
     N_("the same; on this computer, it needs no consent"), DEED_TAKEBACK},
    {"restart", command_restart, TAKES_NOTHING, NULL, N_("begin a game on this computer anew")},
    {"close", command_close, TAKES_NOTHING, NULL, N_("put a game on this computer away")},
    {"resign", command_deed, TAKES_NOTHING, NULL, N_("give up the game"), DEED_RESIGN},
    {"abort", command_deed, TAKES_NOTHING, NULL, N_("call the game off before both have moved"),
     DEED_ABORT},
    {"claim", command_claim, TAKES_NOTHING, NULL,
     N_("take the win for a foul, or from an absent or late opponent"), DEED_CLAIM},
    {"adjourn", command_deed, TAKES_NOTHING, NULL, N_("ask to finish the game another day"),
     DEED_ADJOURN},
    {"resume", command_resume, TAKES_ANY, N_("[NAME|NUMBER]"), N_("go on with an adjourned game")},
    {"rematch", command_rematch, TAKES_NOTHING, NULL, N_("offer or accept another game")},
    {"keep", command_keep, TAKES_ANY, "[on|off]",
     N_("keep playing: rematches start by themselves")},
    {"watch", command_watch, TAKES_NAME, N_("NAME"), N_("follow someone’s game")},
    {"unwatch", command_unwatch, TAKES_NOTHING, NULL, N_("stop watching")},
    {"tournament", command_tournament, TAKES_ANY,
     N_("[create TITLE GAME format=round-robin|swiss|arena [OPTION...] | join TITLE | leave | "
        "standings | pairings | start | next | pause | resume | finish | invite BOT | "
        "remove NAME | name NAME [NEW] | result NAME win|loss|draw|none|undo [round=N]]"),
     N_("list the tournaments, play in one, or run one")},
    {"dnd", run_dnd, TAKES_ANY, "[on|off]", N_("Do Not Disturb: refuse all challenges")},
    {"mute", run_mute, TAKES_NAME, N_("NAME"), N_("hide someone’s messages"), TRUE},
    {"unmute", run_mute, TAKES_NAME, N_("NAME"), N_("show them again"), FALSE},
    {"block", run_block, TAKES_NAME, N_("NAME"), N_("have nothing to do with someone")},
    {"unblock", run_unblock, TAKES_TEXT, N_("NAME"), N_("let them back in")},
    {"verify", run_verify, TAKES_NAME_AND_ANY, N_("NAME [yes|no]"), N_("compare fingerprints")},
    {"room", run_room, TAKES_ANY, N_("[join PASSPHRASE|new|leave]"),
     N_("keep a group apart from others")},
    {"connect", run_connect, TAKES_TEXT, N_("HOST:PORT"), N_("dial a player by address")},
    {"forget", run_forget, TAKES_TEXT, N_("HOST:PORT"), N_("stop dialling a typed address")},
    {"admit", command_admit, TAKES_ANY, N_("[NAME]"), N_("let in a player from another network"),
     TRUE},
    {"refuse", command_admit, TAKES_ANY, N_("[NAME]"), N_("turn them away"), FALSE},
    {"subnets", command_subnets, TAKES_ANY, N_("[SUBNET...|none]"),
     N_("let in players from these subnets without asking")},
    {"network", run_network, TAKES_NOTHING, NULL, N_("show your addresses, and who came and went")},
    {"chat", run_chat, TAKES_TEXT, "all|games|off", N_("choose which chat you take part in")},
    {"sound", run_sound, TAKES_ANY, "[on|off]", N_("turn sounds on or off")},
    {"dots", command_dots, TAKES_ANY, "[on|off]", N_("mark the legal moves on the board, or not")},
    {"rules", run_rules, TAKES_TEXT, N_("GAME"), N_("show how to play a game, and its openings")},
    {"help", run_help, TAKES_ANY, NULL, N_("show this list")},
    {"quit", run_quit, TAKES_NOTHING, NULL, N_("leave; a game in progress can be resumed")},
};

const char *command_name_at(gsize index)
{
    return index < G_N_ELEMENTS(commands) ? commands[index].name : NULL;
}

static gboolean run_help(Call *call)
{
    GString *text = g_string_new(NULL);
    for (const Command *command = commands; command < commands + G_N_ELEMENTS(commands); command++)
        g_string_append_printf(text, "/%s%s%s — %s\n", command->name, command->arguments ? " " : "",
                               command->arguments ? _(command->arguments) : "", _(command->help));
    g_string_append(text, _("Games:"));
    for (gsize i = 0; game_at(i); i++)
        g_string_append_printf(text, " %s", game_at(i)->name);
    g_string_append_printf(text,
                           "\n%s colour=black|white|random clock=5+3 size=19 opening=swap2 "
                           "fouls=claim private=yes\n%s",
                           _("Options:"), _("Put a name with spaces in quotes."));
    call->reply = g_string_free(text, FALSE);
    return TRUE;
}

static gboolean read_arguments(Call *call)
{
    Shape shape = call->command->shape;
    if (shape == TAKES_NOTHING ? *call->rest : shape != TAKES_ANY && !*call->rest)
        return call_fail_usage(call);
    if (shape < TAKES_NAME)
        return TRUE;

    g_autofree char *name =
        shape == TAKES_NAME ? arguments_all(call->rest) : arguments_next(&call->rest, call->error);
    if (name && shape == TAKES_NAME_AND_TEXT && !*call->rest)
        return call_fail_usage(call);
    if (!name)
        return FALSE;
    const GPtrArray *players = call->app->old->players;
    if (call->command->names_absent && !roster_resolve(players, name, NULL)) {
        call->absent = roster_known_as(call->app, name);
        players = call->absent->len ? call->absent : players;
    }
    call->player = resolve(call, players, name);
    return call->player != NULL;
}

static const Command *find_command(const char *name, GError **error)
{
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_ascii_strcasecmp(commands[i].name, name) == 0)
            return &commands[i];
    g_autofree char *shown = text_force_name(name);
    return fail_null(error, _("There is no command /%s. Type /help for the list."), shown);
}

gboolean command_input(App *app, Scope scope, const Key *key, const char *line, GError **error)
{
    if (strlen(line) > MAX_INPUT_LINE)
        return fail(error, _("A line can have at most %d bytes."), MAX_INPUT_LINE);
    g_autofree char *clean = text_clean(line);
    if (!*clean)
        return TRUE;
    if (clean[0] != '/' || clean[1] == '/')
        return chat_say(app->chat, scope, key, clean + (clean[0] == '/'), error);

    g_auto(GStrv) parts = g_strsplit(clean, " ", 2);
    Call call = {app,  find_command(parts[0] + 1, error), NULL, parts[1] ? parts[1] : "", NULL,
                 error};
    gboolean done = call.command && read_arguments(&call) && call.command->run(&call);
    if (done && call.reply)
        chat_reply(app, scope, key, call.reply);
    g_free(call.reply);
    g_clear_pointer(&call.absent, g_ptr_array_unref);
    return done;
}
