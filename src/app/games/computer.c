#include "src/app/games/computer.h"

#include "src/ai/opponent.h"
#include "src/app/games/games-private.h"
#include "src/common/error.h"
#include "src/session/local.h"

#include <glib/gi18n.h>

gboolean games_play_computer(Games *games, const Terms *terms, const char *spec, GError **error)
{
    Position start = terms_start(terms);
    if (!games_check_free(games, error) || !opponent_check(spec, &start, error))
        return FALSE;
    g_autofree char *title = opponent_title(spec);
    local_begin(games->sessions, terms, spec,
                (const char *[]){roster_self(games->roster)->name, title});
    return TRUE;
}

gboolean games_play_on(Games *games, const SavedGame *line, Colour colour, const char *spec,
                       GError **error)
{
    Position start = saved_game_position(line, 0);
    if (!games_check_free(games, error) || !opponent_check(spec, &start, error))
        return FALSE;
    g_autofree char *title = opponent_title(spec);
    return local_play_on(games->sessions, line, colour, spec,
                         (const char *[]){roster_self(games->roster)->name, title}, error);
}

const char *games_computer_trouble(Games *games)
{
    return games->computer ? computer_trouble(games->computer) : NULL;
}

gboolean games_retry_computer(Games *games, GError **error)
{
    if (!games_computer_trouble(games))
        return fail(error, _("The computer has not failed to move."));
    computer_try_again(games->computer);
    return TRUE;
}

char **settings_engines(Settings *settings)
{
    g_autofree char *lines = profile_get(settings_profile(settings), "computer", "engines");
    return g_strsplit(lines ? lines : "", "\n", MAX_ENGINES);
}

/* Takes `spec` out of the list, and perhaps puts it at the end. */
static void save_engines(Settings *settings, const char *spec, gboolean add)
{
    g_auto(GStrv) engines = settings_engines(settings);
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

gboolean settings_add_engine(Settings *settings, const char *spec, GError **error)
{
    g_auto(GStrv) engines = settings_engines(settings);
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

gboolean settings_remove_engine(Settings *settings, const char *spec, GError **error)
{
    g_auto(GStrv) engines = settings_engines(settings);
    if (!g_strv_contains((const char *const *)engines, spec))
        return fail(error, _("There is no such engine."));
    save_engines(settings, spec, FALSE);
    return TRUE;
}
