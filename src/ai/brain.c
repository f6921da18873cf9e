#include "src/ai/brain.h"

#include "engine/formats/protocols.h"
#include "engine/rules/opening.h"
#include "src/ai/driver.h"
#include "src/ai/thinker.h"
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

struct Brain {
    int level; /* 0 for an outside program */
    Thinker thinker;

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

int brain_level(const char *spec)
{
    guint64 level = 0;
    if (g_ascii_strncasecmp(spec, "level:", 6) == 0)
        g_ascii_string_to_unsigned(spec + 6, 10, LEVEL_MIN, LEVEL_MAX, &level, NULL);
    return (int)level;
}

gboolean brain_check(const char *spec, const Position *start, GError **error)
{
    if (g_ascii_strncasecmp(spec, "level:", 6) == 0)
        return brain_level(spec) ||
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

char *brain_title(const char *spec)
{
    if (brain_level(spec))
        return g_strdup_printf(_("Computer %d"), brain_level(spec));
    const char *command;
    split_spec(spec, &command);
    g_auto(GStrv) words = NULL;
    g_autofree char *name =
        g_path_get_basename(g_shell_parse_argv(command, NULL, &words, NULL) ? words[0] : spec);
    return text_force_name(name);
}

Brain *brain_new(const char *spec, gsize memory)
{
    Brain *brain = g_new0(Brain, 1);
    brain->level = brain_level(spec);
    if (brain->level) {
        brain->thinker.memory = memory;
        return brain;
    }
    const char *command;
    Protocol protocol = split_spec(spec, &command);
    g_assert(protocol != PROTOCOL_NONE);
    brain->driver = drivers[protocol];
    brain->command = g_strdup(command);
    brain->title = brain_title(spec);
    brain->memory = memory;
    brain->grace = BRAIN_GRACE_SECONDS;
    brain->thinker.memory = thinker_usual_memory(LEVEL_DEFAULT);
    return brain;
}

static void end_program(Brain *brain, gboolean politely)
{
    if (brain->dialogue)
        child_end(brain->dialogue->child, politely ? brain->driver->farewell : NULL);
    g_clear_pointer(&brain->dialogue, g_free);
}

void brain_free(Brain *brain)
{
    end_program(brain, TRUE);
    thinker_clear(&brain->thinker);
    g_free(brain->command);
    g_free(brain->title);
    g_free(brain);
}

void brain_set_grace(Brain *brain, double seconds)
{
    brain->grace = seconds;
}

gboolean brain_prepare(Brain *brain, const Position *start, GCancellable *cancellable,
                       GError **error)
{
    if (brain->level)
        return thinker_prepare(&brain->thinker, start->game, brain->level, error);
    if (brain->dialogue && brain->game == start->game && brain->size == start->size)
        return TRUE;

    end_program(brain, TRUE);
    Child *child = child_start(brain->command, brain->title, error);
    if (!child)
        return FALSE;
    brain->game = start->game;
    brain->size = start->size;
    brain->dialogue = g_new(Dialogue, 1);
    *brain->dialogue = (Dialogue){child, brain->title, brain->memory};
    child_allow(child, MAX(brain->grace, BRAIN_GRACE_SECONDS), cancellable);
    if (brain->driver->greet(brain->dialogue, start, error))
        return TRUE;
    end_program(brain, FALSE);
    return FALSE;
}

static gboolean ask_program(Brain *brain, const Question *question, Action *action,
                            GCancellable *cancellable, GError **error)
{
    if (!brain_prepare(brain, &question->start, cancellable, error))
        return FALSE;
    child_allow(brain->dialogue->child, question->request.seconds + brain->grace, cancellable);
    if (brain->driver->ask(brain->dialogue, question, action, error))
        return TRUE;
    end_program(brain, FALSE);
    return FALSE;
}

static void on_cancelled(GCancellable *cancellable, gpointer stop)
{
    atomic_store((atomic_bool *)stop, true);
}

static gboolean think_ourselves(Brain *brain, const Position *position, SearchRequest request,
                                SearchResult *result, GCancellable *cancellable, GError **error)
{
    atomic_bool stop = false;
    request.level = brain->level ? brain->level : LEVEL_MAX;
    request.stop = &stop;
    gulong watch =
        cancellable ? g_cancellable_connect(cancellable, G_CALLBACK(on_cancelled), &stop, NULL) : 0;
    gboolean thought = thinker_think(&brain->thinker, position, &request, result, error);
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

gboolean brain_think(Brain *brain, const Question *question, SearchResult *result,
                     GCancellable *cancellable, GError **error)
{
    Position position = question_position(question);
    Question limited = *question;
    if (!brain->level && limited.request.seconds <= 0)
        limited.request.seconds = USUAL_SECONDS;
    if (brain->level || !is_free_play(&position))
        return think_ourselves(brain, &position, limited.request, result, cancellable, error);

    Action action = {ACTION_PASS, POINT_NONE};
    if (!position_must_pass(&position) &&
        !ask_program(brain, &limited, &action, cancellable, error))
        return FALSE;
    *result = (SearchResult){action, .chance = 0.5, .proven = WINNER_NONE, .line = {action}, 1};
    return TRUE;
}
