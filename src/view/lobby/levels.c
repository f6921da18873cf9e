#include "src/view/lobby/levels.h"

#include "src/ai/opponent.h"
#include "src/app/app.h"
#include "src/app/assistant/engines.h"
#include "src/profile/settings.h"

#include <glib/gi18n.h>

#define MEMORY "computer"

enum { LEVEL_COUNT = LEVEL_MAX - LEVEL_MIN + 1 };

const char *level_title(int level)
{
    static const char *const titles[LEVEL_COUNT] = {
        N_("Beginner"), N_("Easy"),   N_("Casual"), N_("Skilled"),
        N_("Strong"),   N_("Expert"), N_("Master"), N_("Full strength"),
    };
    return _(titles[level - LEVEL_MIN]);
}

/* From 1; 0 if it is not among the engines. */
static guint engine_number(Pool *pool, const char *spec)
{
    g_auto(GStrv) engines = engines_list(pool_app(pool)->settings);
    for (guint i = 0; engines[i]; i++)
        if (g_str_equal(engines[i], spec))
            return i + 1;
    return 0;
}

const LevelsView *levels_view(Pool *pool)
{
    LevelView *levels = pool_zeros(pool, LevelView, LEVEL_COUNT);
    for (int level = LEVEL_MIN; level <= LEVEL_MAX; level++)
        levels[level - LEVEL_MIN] =
            (LevelView){pool_printf(pool, "%d", level), level_title(level),
                        pool_printf(pool, _("Level %d: %s"), level, level_title(level)),
                        pool_printf(pool, "level:%d", level)};

    const char *spec = pool_take(pool, settings_recall(pool_app(pool)->settings, MEMORY));
    if (!spec || (!opponent_level(spec) && !engine_number(pool, spec)))
        spec = levels[LEVEL_DEFAULT - LEVEL_MIN].spec;
    int level = opponent_level(spec);
    LevelsView *view = pool_zeros(pool, LevelsView, 1);
    *view = (LevelsView){levels, LEVEL_COUNT, spec,
                         level ? level_title(level) : pool_take(pool, opponent_title(spec)), level};
    return view;
}

json_t *levels_view_json(const LevelsView *view)
{
    json_t *levels = json_array();
    for (const LevelView *level = view->levels; level < view->levels + view->count; level++)
        json_array_append_new(levels, json_pack("{ss ss ss}", "label", level->label, "title",
                                                level->title, "spoken", level->spoken));
    return json_pack("{so ss si}", "levels", levels, "title", view->title, "level", view->level);
}

Request levels_choose(const char *spec)
{
    return (Request){"remember", {MEMORY, spec}};
}

const char *opponent_option(Pool *pool, const char *spec)
{
    int level = opponent_level(spec);
    return level ? pool_printf(pool, "level=%d", level)
                 : pool_printf(pool, "engine=%u", engine_number(pool, spec));
}

const char *opponent_why_not(Pool *pool, const char *spec, const Terms *terms)
{
    g_autoptr(GError) error = NULL;
    Position start = terms_start(terms);
    return opponent_check(spec, &start, &error) ? NULL : pool_text(pool, error->message);
}
