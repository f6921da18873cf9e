#include "src/app/assistant/engines.h"

#include "src/ai/opponent.h"
#include "src/common/error.h"
#include "src/common/limits.h"

#include <glib/gi18n.h>

char **engines_list(Settings *settings)
{
    g_autofree char *lines = profile_get(settings_profile(settings), "computer", "engines");
    return g_strsplit(lines ? lines : "", "\n", MAX_ENGINES);
}

/* Takes `spec` out of the list, and perhaps puts it at the end. */
static void save_engines(Settings *settings, const char *spec, gboolean add)
{
    g_auto(GStrv) engines = engines_list(settings);
    g_autoptr(GString) lines = g_string_new(NULL);
    for (char **engine = engines; *engine; engine++)
        if (!g_str_equal(*engine, spec))
            g_string_append_printf(lines, "%s\n", *engine);
    if (add)
        g_string_append(lines, spec);
    profile_set(settings_profile(settings), "computer", "engines", g_strchomp(lines->str));
    settings_changed(settings);
}

/* The complaint about the first game stands for all. */
static gboolean plays_some_game(const char *spec, GError **error)
{
    for (gsize i = 1; game_at(i); i++) {
        Position start = position_start(game_at(i), game_at(i)->size);
        if (opponent_check(spec, &start, NULL))
            return TRUE;
    }
    Position start = position_start(game_at(0), game_at(0)->size);
    return opponent_check(spec, &start, error);
}

gboolean engines_add(Settings *settings, const char *spec, GError **error)
{
    g_auto(GStrv) engines = engines_list(settings);
    g_autofree char *line = g_strstrip(g_strdup(spec));
    if (opponent_level(line) || strchr(line, '\n') || !g_utf8_validate(line, -1, NULL))
        return fail(error, _("An engine is a protocol and a command on one line, as in "
                             "“gtp:gtp-rhino -l 3”."));
    if (g_strv_length(engines) >= MAX_ENGINES)
        return fail(error, _("There can be at most %d engines."), MAX_ENGINES);
    if (!plays_some_game(line, error))
        return FALSE;
    save_engines(settings, line, TRUE);
    return TRUE;
}

gboolean engines_remove(Settings *settings, const char *spec, GError **error)
{
    g_auto(GStrv) engines = engines_list(settings);
    if (!g_strv_contains((const char *const *)engines, spec))
        return fail(error, _("There is no such engine."));
    save_engines(settings, spec, FALSE);
    return TRUE;
}

static gboolean is_opponent(Settings *settings, const char *spec)
{
    g_auto(GStrv) engines = engines_list(settings);
    return opponent_level(spec) || g_strv_contains((const char *const *)engines, spec);
}

char *engines_chosen(Settings *settings)
{
    g_autofree char *spec = settings_recall(settings, "computer");
    return spec && is_opponent(settings, spec) ? g_steal_pointer(&spec)
                                               : g_strdup_printf("level:%d", LEVEL_DEFAULT);
}

gboolean engines_choose(Settings *settings, const char *spec, GError **error)
{
    if (!is_opponent(settings, spec))
        return fail(error, _("There is no such engine."));
    settings_remember(settings, "computer", spec);
    settings_changed(settings);
    return TRUE;
}
