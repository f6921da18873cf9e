/* The commands for the computer player and outside engines. */
#include "engine/formats/gamefile.h"
#include "src/ai/review/words.h"
#include "src/app/assistant/assistant.h"
#include "src/app/assistant/engines.h"
#include "src/app/events.h"
#include "src/app/games/computer.h"
#include "src/app/games/games.h"
#include "src/command/arguments.h"
#include "src/command/call.h"
#include "src/common/error.h"
#include "src/common/limits.h"
#include "src/common/text.h"
#include "src/match/saved-match.h"
#include "src/profile/settings.h"

#include <glib/gi18n.h>

static char *engine_numbered(Call *call, const char *text)
{
    g_auto(GStrv) engines = engines_list(call->app->settings);
    guint64 number;
    if (call->asker == AUDIENCE_GUESTS)
        return fail_null(call->error, _("Only the owner of this computer can do that."));
    if (engines[0] &&
        g_ascii_string_to_unsigned(text, 10, 1, g_strv_length(engines), &number, NULL))
        return g_strdup(engines[number - 1]);
    return fail_null(call->error, _("There is no engine with that number. /engine lists them."));
}

static char *spec_of_level(Call *call, const char *text)
{
    guint64 level;
    int highest = call->asker == AUDIENCE_GUESTS ? GUEST_LEVEL_MAX : LEVEL_MAX;
    if (g_ascii_string_to_unsigned(text, 10, LEVEL_MIN, highest, &level, NULL))
        return g_strdup_printf("level:%d", (int)level);
    return fail_null(call->error, _("A level is from %d to %d."), LEVEL_MIN, highest);
}

/* The opponent that level= or engine= names. The other words are added to `others`. */
static char *take_spec(Call *call, GString *others)
{
    g_auto(GStrv) words = g_strsplit(call->arguments[0], " ", -1);
    char *spec = g_strdup_printf("level:%d", LEVEL_DEFAULT);
    for (char **word = words; *word && spec; word++) {
        gboolean is_level = g_ascii_strncasecmp(*word, "level=", strlen("level=")) == 0;
        if (is_level || g_ascii_strncasecmp(*word, "engine=", strlen("engine=")) == 0) {
            g_free(spec);
            spec = (is_level ? spec_of_level : engine_numbered)(call, strchr(*word, '=') + 1);
        } else {
            g_string_append_printf(others, "%s%s", others->len ? " " : "", *word);
        }
    }
    return spec;
}

static gboolean may_begin(Call *call)
{
    return games_check_free(call->app->games, call->error);
}

static gboolean run_computer(Call *call)
{
    g_autoptr(GString) others = g_string_new(NULL);
    g_autofree char *spec = take_spec(call, others);
    Terms terms;
    return spec && terms_parse(others->str, &terms, call->error) &&
           games_play_computer(call->app->games, &terms, spec, call->error);
}

static SavedGame *line_on_board(Call *call, guint64 ply)
{
    const Session *session = games_session(call->app->games);
    if (!session || ply > (guint64)match_ply(session_match(session)))
        return fail_null(call->error, _("The game on the board has no such move."));
    Position start = match_start(session_match(session));
    g_autofree Action *actions = match_actions(session_match(session));
    return saved_game_new(&start, actions, (guint)ply, NULL);
}

/* Takes game=NAME and encoding=NAME out of `words`, and returns the rest. */
static char *take_hints(Call *call, char **words, FileHints *hints)
{
    g_autoptr(GString) others = g_string_new(NULL);
    for (char **word = words; *word; word++) {
        if (g_str_has_prefix(*word, "encoding="))
            hints->encoding = strchr(*word, '=') + 1;
        else if (!g_str_has_prefix(*word, "game="))
            g_string_append_printf(others, "%s%s", others->len ? " " : "", *word);
        else if (!(hints->game = terms_find_game(strchr(*word, '=') + 1, call->error)))
            return NULL;
    }
    return arguments_all(others->str);
}

static SavedGame *line_in_file(Call *call, const char *path, const FileHints *hints)
{
    /* "-" would read the commands that follow, and a pipe might never end. */
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || g_str_equal(path, "-")) {
        call_fail_usage(call);
        return NULL;
    }
    g_autoptr(GameFile) file = gamefile_open(path, hints, call->error);
    if (file && file->games->len == 0)
        return fail_null(call->error, "%s", ((FileProblem *)file->problems->pdata[0])->message);
    for (guint i = 0; file && i < file->warnings->len; i++) {
        const FileWarning *warning = file->warnings->pdata[i];
        if (warning->kind == WARNING_ASSUMED) /* only the moves of the main line matter here */
            events_tell(call->app->events, EVENT_WARNING, "%s %s", warning->message,
                        _("To choose another game, add game=NAME."));
    }
    return file ? saved_game_copy(file->games->pdata[0]) : NULL;
}

static gboolean run_play_on(Call *call)
{
    g_autoptr(GString) others = g_string_new(NULL);
    g_autofree char *spec = take_spec(call, others);
    if (!spec)
        return FALSE;
    g_auto(GStrv) words = g_strsplit(others->str, " ", -1);
    FileHints hints = {0};
    g_autofree char *source = take_hints(call, words, &hints);
    if (!source)
        return FALSE;
    guint64 ply;
    g_autoptr(SavedGame) line = g_ascii_string_to_unsigned(source, 10, 0, G_MAXUINT, &ply, NULL)
                                    ? line_on_board(call, ply)
                                    : line_in_file(call, source, &hints);
    if (!line)
        return FALSE;
    Position end = saved_game_position(line, line->length);
    return assistant_play_on(call->app->assistant, line,
                             position_holder(&end, position_actor(&end)), spec, call->error);
}

static gboolean list_engines(Call *call)
{
    g_auto(GStrv) engines = engines_list(call->app->settings);
    if (!engines[0])
        return call_reply(call,
                          _("There are no outside engines. Add one with /engine add "
                            "PROTOCOL:COMMAND, where the protocol is gtp, nboard or gomocup."));
    GString *text = g_string_new(NULL);
    for (guint i = 0; engines[i]; i++) {
        g_autofree char *shown = text_clean(engines[i]);
        g_string_append_printf(text, "%sengine=%u — %s", i ? "\n" : "", i + 1, shown);
    }
    call->reply = g_string_free(text, FALSE);
    return TRUE;
}

/* An engine is named by its number or, as a view does, in full. */
static gboolean remove_engine(Call *call, const char *name)
{
    g_autofree char *spec = strchr(name, ':') ? g_strdup(name) : engine_numbered(call, name);
    return spec && engines_remove(call->app->settings, spec, call->error);
}

static gboolean run_engine(Call *call)
{
    const char *verb = call->arguments[0], *engine = call->arguments[1];
    if (!*verb)
        return list_engines(call);
    gboolean adds = g_str_equal(verb, "add") && *engine;
    if (!adds && !g_str_equal(verb, "remove"))
        return call_fail_usage(call);
    return (adds ? engines_add(call->app->settings, engine, call->error)
                 : remove_engine(call, engine)) &&
           list_engines(call);
}

static gboolean may_choose_opponent(Call *call)
{
    const char *spec = call->arguments[0];
    if (call->asker == AUDIENCE_OWNER || !*spec)
        return TRUE;
    g_autofree char *level =
        spec_of_level(call, g_str_has_prefix(spec, "level:") ? spec + strlen("level:") : "");
    return level != NULL;
}

static gboolean run_opponent(Call *call)
{
    return engines_choose(call->app->settings, call->arguments[0], call->error);
}

static gboolean may_hint(Call *call)
{
    return assistant_may_ask_hint(call->app->assistant, call->error);
}

static gboolean run_hint(Call *call)
{
    return assistant_ask_hint(call->app->assistant, call->error);
}

static gboolean may_review(Call *call)
{
    const Session *session = games_session(call->app->games);
    return (session && session_state(session) == SESSION_OVER) ||
           fail(call->error, _("There is no finished game on the board to review."));
}

static gboolean run_review(Call *call)
{
    Assistant *assistant = call->app->assistant;
    g_autoptr(SavedGame) game = match_to_saved(session_match(games_session(call->app->games)));
    const Review *review = assistant_review(assistant, game);
    if (review) {
        call->reply = review_report(review, game, FALSE);
        return TRUE;
    }
    return assistant_start_review(assistant, game, TRUE, call->error) &&
           call_reply(call, "%s", _("Reviewing…"));
}

static gboolean run_cancel_review(Call *call)
{
    assistant_cancel_review(call->app->assistant);
    return TRUE;
}

static gboolean may_retry(Call *call)
{
    return games_computer_trouble(call->app->games) ||
           fail(call->error, _("The computer has not failed to move."));
}

static gboolean run_retry(Call *call)
{
    return games_retry_computer(call->app->games, call->error);
}

static gboolean run_dots(Call *call)
{
    gboolean on = call_switch(call, settings_dots(call->app->settings));
    settings_set_dots(call->app->settings, on);
    return call_reply(call, "%s",
                      on ? _("Legal moves are marked.") : _("Legal moves are not marked."));
}

/* The rows that are not for guests run programs, read files or search at full strength. */
const Command computer_commands[] = {
    {"computer", run_computer, may_begin, .types = {ARGUMENT_TEXT}, .required = 1,
     .usage = N_("GAME [level=1..8|engine=N] [OPTION...]"), .help = N_("play the computer"),
     AUDIENCE_GUESTS},
    {"engine", run_engine, .types = {ARGUMENT_WORD, ARGUMENT_TEXT},
     .usage = N_("[add PROTOCOL:COMMAND|remove N]"),
     .help = N_("list or change the outside engines")},
    {"opponent",
     run_opponent,
     may_choose_opponent,
     {ARGUMENT_TEXT},
     1,
     .audience = AUDIENCE_GUESTS},
    {"hint", run_hint, may_hint, .help = N_("ask for a good move, in a game on this computer")},
    {"playon", run_play_on, may_begin, .types = {ARGUMENT_TEXT}, .required = 1,
     .usage = N_("N|FILE [level=N] [game=GAME] [encoding=NAME]"),
     .help = N_("play the computer from move N of this game, or from the end of a file")},
    {"review", run_review, may_review,
     .help = N_("find the mistakes in the game that has just ended")},
    {"cancel-review", run_cancel_review},
    {"retry", run_retry, may_retry, .help = N_("ask an engine that failed for its move again"),
     AUDIENCE_GUESTS},
    {"dots", run_dots, .types = {ARGUMENT_SWITCH}, .usage = "[on|off]",
     .help = N_("mark the legal moves on the board, or not"), AUDIENCE_GUESTS},
    {NULL},
};
