#include "src/ai/opponent.h"

#include "engine/formats/protocols.h"
#include "engine/rules/opening.h"
#include "src/ai/builtin-engine.h"
#include "src/ai/driver.h"
#include "src/common/error.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

/* For an outside program that is asked with no limit. */
enum { USUAL_SECONDS = 2 };

static const Driver *const drivers[] = {
    [PROTOCOL_GTP] = &driver_gtp,
    [PROTOCOL_NBOARD] = &driver_nboard,
    [PROTOCOL_GOMOCUP] = &driver_gomocup,
};

struct Opponent {
    int level; /* 0 for an outside program */
    BuiltinEngine builtin;

    const Driver *driver;
    char *command, *title;
    gsize memory;
    double grace;
    Dialogue *dialogue; /* while the program runs */
    const Game *game;   /* that it was started for */
    int size;
};

/* Gives the command too, which is empty unless there is a protocol. */
static Protocol split_spec(const char *spec, const char **command)
{
    const char *colon = strchr(spec, ':');
    Protocol protocol = colon ? protocol_find((Span){spec, colon}) : PROTOCOL_NONE;
    *command = protocol == PROTOCOL_NONE ? "" : colon + 1;
    return protocol;
}

int opponent_level(const char *spec)
{
    guint64 level = 0;
    if (g_ascii_strncasecmp(spec, "level:", 6) == 0)
        g_ascii_string_to_unsigned(spec + 6, 10, LEVEL_MIN, LEVEL_MAX, &level, NULL);
    return (int)level;
}

gboolean opponent_check(const char *spec, const Position *start, GError **error)
{
    if (g_ascii_strncasecmp(spec, "level:", 6) == 0)
        return opponent_level(spec) ||
               fail(error, _("A level is from %d to %d."), LEVEL_MIN, LEVEL_MAX);

    const char *command;
    Protocol protocol = split_spec(spec, &command);
    if (protocol == PROTOCOL_NONE)
        return fail(error,
                    _("An engine is level:N, gtp:COMMAND, nboard:COMMAND or gomocup:COMMAND."));
    if (!g_shell_parse_argv(command, NULL, NULL, NULL))
        return fail(error, _("The engine’s command is empty, or has a quotation mark left open."));
    if (protocol_rule(protocol, start->game) < 0)
        return fail(error, _("A %s engine cannot play %s."), protocol_name(protocol),
                    _(start->game->title));
    return TRUE;
}

char *opponent_title(const char *spec)
{
    if (opponent_level(spec))
        return g_strdup_printf(_("Computer %d"), opponent_level(spec));
    const char *command;
    split_spec(spec, &command);
    g_auto(GStrv) words = NULL;
    g_autofree char *name =
        g_path_get_basename(g_shell_parse_argv(command, NULL, &words, NULL) ? words[0] : spec);
    return text_force_name(name);
}

Opponent *opponent_new(const char *spec, gsize memory)
{
    Opponent *opponent = g_new0(Opponent, 1);
    opponent->level = opponent_level(spec);
    if (opponent->level) {
        opponent->builtin.memory = memory;
        return opponent;
    }
    const char *command;
    Protocol protocol = split_spec(spec, &command);
    g_assert(protocol != PROTOCOL_NONE);
    opponent->driver = drivers[protocol];
    opponent->command = g_strdup(command);
    opponent->title = opponent_title(spec);
    opponent->memory = memory;
    opponent->grace = OPPONENT_GRACE_SECONDS;
    opponent->builtin.memory = builtin_engine_usual_memory(LEVEL_DEFAULT);
    return opponent;
}

static void end_program(Opponent *opponent, gboolean politely)
{
    if (opponent->dialogue)
        child_end(opponent->dialogue->child, politely ? opponent->driver->farewell : NULL);
    g_clear_pointer(&opponent->dialogue, g_free);
}

void opponent_free(Opponent *opponent)
{
    end_program(opponent, TRUE);
    builtin_engine_clear(&opponent->builtin);
    g_free(opponent->command);
    g_free(opponent->title);
    g_free(opponent);
}

void opponent_set_grace(Opponent *opponent, double seconds)
{
    opponent->grace = seconds;
}

gboolean opponent_prepare(Opponent *opponent, const Position *start, GCancellable *cancellable,
                          GError **error)
{
    if (opponent->level)
        return builtin_engine_prepare(&opponent->builtin, start->game, opponent->level, error);
    if (opponent->dialogue && opponent->game == start->game && opponent->size == start->size)
        return TRUE;

    end_program(opponent, TRUE);
    Child *child = child_start(opponent->command, opponent->title, error);
    if (!child)
        return FALSE;
    opponent->game = start->game;
    opponent->size = start->size;
    opponent->dialogue = g_new(Dialogue, 1);
    *opponent->dialogue = (Dialogue){child, opponent->title, opponent->memory};
    child_allow(child, MAX(opponent->grace, OPPONENT_GRACE_SECONDS), cancellable);
    if (opponent->driver->greet(opponent->dialogue, start, error))
        return TRUE;
    end_program(opponent, FALSE);
    return FALSE;
}

static gboolean ask_program(Opponent *opponent, const MoveRequest *request, Action *action,
                            GCancellable *cancellable, GError **error)
{
    if (!opponent_prepare(opponent, &request->start, cancellable, error))
        return FALSE;
    child_allow(opponent->dialogue->child, request->search.seconds + opponent->grace, cancellable);
    if (opponent->driver->ask(opponent->dialogue, request, action, error))
        return TRUE;
    end_program(opponent, FALSE);
    return FALSE;
}

static void on_cancelled(GCancellable *cancellable, gpointer stop)
{
    atomic_store((atomic_bool *)stop, true);
}

static gboolean think_ourselves(Opponent *opponent, const Position *position, SearchRequest request,
                                SearchResult *result, GCancellable *cancellable, GError **error)
{
    atomic_bool stop = false;
    request.level = opponent->level ? opponent->level : LEVEL_MAX;
    request.stop = &stop;
    gulong watch =
        cancellable ? g_cancellable_connect(cancellable, G_CALLBACK(on_cancelled), &stop, NULL) : 0;
    gboolean thought = builtin_engine_think(&opponent->builtin, position, &request, result, error);
    g_cancellable_disconnect(cancellable, watch);
    return thought && !g_cancellable_set_error_if_cancelled(cancellable, error);
}

/* The protocols have no words for openings or claims. */
static gboolean is_free_play(const Position *position)
{
    Action dictated;
    return !opening_stage(position) && !opening_dictates(position, &dictated) &&
           position->foul == REFUSAL_NONE;
}

gboolean opponent_think(Opponent *opponent, const MoveRequest *request, SearchResult *result,
                        GCancellable *cancellable, GError **error)
{
    Position position = move_request_position(request);
    MoveRequest limited = *request;
    if (!opponent->level && limited.search.seconds <= 0)
        limited.search.seconds = USUAL_SECONDS;
    if (opponent->level || !is_free_play(&position))
        return think_ourselves(opponent, &position, limited.search, result, cancellable, error);

    Action action = {ACTION_PASS, POINT_NONE};
    if (!position_must_pass(&position) &&
        !ask_program(opponent, &limited, &action, cancellable, error))
        return FALSE;
    *result = (SearchResult){action, .chance = 0.5, .proven = WINNER_NONE, .line = {action}, 1};
    return TRUE;
}
