#include "src/engines/brain.h"

#include "src/common/error.h"
#include "src/engines/weights.h"

#include <glib/gi18n.h>

enum { USUAL_MEMORY = 16 << 20, FULL_STRENGTH_MEMORY = 96 << 20 };

struct Brain {
    int level;
    gsize memory;
    const Game *game; /* that the searcher was opened for */
    void *searcher;
};

int brain_level(const char *spec)
{
    guint64 level = 0;
    if (g_ascii_strncasecmp(spec, "level:", 6) == 0)
        g_ascii_string_to_unsigned(spec + 6, 10, LEVEL_MIN, LEVEL_MAX, &level, NULL);
    return (int)level;
}

gboolean brain_check(const char *spec, const Position *start, GError **error)
{
    return brain_level(spec) || fail(error, _("A level is from %d to %d."), LEVEL_MIN, LEVEL_MAX);
}

char *brain_title(const char *spec)
{
    return g_strdup_printf(_("Computer %d"), brain_level(spec));
}

Brain *brain_new(const char *spec, gsize memory)
{
    Brain *brain = g_new0(Brain, 1);
    brain->level = brain_level(spec);
    brain->memory = memory                      ? memory
                    : brain->level == LEVEL_MAX ? FULL_STRENGTH_MEMORY
                                                : USUAL_MEMORY;
    return brain;
}

static void close_searcher(Brain *brain)
{
    if (brain->searcher)
        engine_for(brain->game)->close(g_steal_pointer(&brain->searcher));
}

void brain_free(Brain *brain)
{
    close_searcher(brain);
    g_free(brain);
}

static void on_cancelled(GCancellable *cancellable, gpointer stop)
{
    atomic_store((atomic_bool *)stop, true);
}

gboolean brain_think(Brain *brain, const Question *question, SearchResult *result,
                     GCancellable *cancellable, GError **error)
{
    Position position = question->start;
    for (guint i = 0; i < question->count; i++)
        position_apply(&position, question->actions[i]);

    const Engine *engine = engine_for(position.game);
    if (brain->game != position.game)
        close_searcher(brain);
    brain->game = position.game;
    if (engine && !brain->searcher)
        brain->searcher = engine->open(position.game, weights_for(engine), brain->memory);
    if (!brain->searcher)
        return fail(error, _("There is not enough memory for the computer player."));

    atomic_bool stop = false;
    SearchRequest request = question->request;
    request.level = brain->level;
    request.stop = &stop;
    gulong watch =
        cancellable ? g_cancellable_connect(cancellable, G_CALLBACK(on_cancelled), &stop, NULL) : 0;
    engine_think(engine, brain->searcher, &position, &request, result);
    g_cancellable_disconnect(cancellable, watch);
    return !g_cancellable_set_error_if_cancelled(cancellable, error);
}
