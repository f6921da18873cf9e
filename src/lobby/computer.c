#include "src/lobby/computer.h"

#include "src/common/error.h"
#include "src/engines/brain.h"
#include "src/lobby/lobby-private.h"
#include "src/lobby/reviews.h"
#include "src/play/computer.h"
#include "src/play/local.h"

#include <glib/gi18n.h>

gboolean lobby_play_computer(Lobby *lobby, const Terms *terms, const char *spec, GError **error)
{
    Position start = terms_start(terms);
    if (!games_check_free(lobby, error) || !brain_check(spec, &start, error))
        return FALSE;
    g_autofree char *title = brain_title(spec);
    local_begin(lobby->arena, terms, spec, (const char *[]){lobby->self.name, title});
    return TRUE;
}

gboolean lobby_play_on(Lobby *lobby, const SavedGame *line, Colour colour, const char *spec,
                       GError **error)
{
    Position start = saved_game_position(line, 0);
    if (!games_check_free(lobby, error) || !lobby_may_analyse(lobby, line, error) ||
        !brain_check(spec, &start, error))
        return FALSE;
    g_autofree char *title = brain_title(spec);
    return local_play_on(lobby->arena, line, colour, spec,
                         (const char *[]){lobby->self.name, title}, error);
}

const char *lobby_computer_trouble(Lobby *lobby)
{
    return computer_trouble(lobby->arena);
}

gboolean lobby_retry_computer(Lobby *lobby, GError **error)
{
    if (!computer_trouble(lobby->arena))
        return fail(error, _("The computer has not failed to move."));
    computer_try_again(lobby->arena);
    return TRUE;
}

char **lobby_engines(Lobby *lobby)
{
    g_autofree char *lines = profile_get(lobby->profile, "computer", "engines");
    return g_strsplit(lines ? lines : "", "\n", MAX_ENGINES);
}

/* Takes `spec` out of the list, and perhaps puts it at the end. */
static void save_engines(Lobby *lobby, const char *spec, gboolean add)
{
    g_auto(GStrv) engines = lobby_engines(lobby);
    g_autoptr(GString) lines = g_string_new(NULL);
    for (char **engine = engines; *engine; engine++)
        if (!g_str_equal(*engine, spec))
            g_string_append_printf(lines, "%s\n", *engine);
    if (add)
        g_string_append(lines, spec);
    profile_set(lobby->profile, "computer", "engines", g_strchomp(lines->str));
    lobby_changed(lobby);
}

/* The complaint about the first game stands for all. */
static gboolean plays_some_game(const char *spec, GError **error)
{
    for (gsize i = 1; game_at(i); i++) {
        Position start = position_start(game_at(i), game_at(i)->size);
        if (brain_check(spec, &start, NULL))
            return TRUE;
    }
    Position start = position_start(game_at(0), game_at(0)->size);
    return brain_check(spec, &start, error);
}

gboolean lobby_add_engine(Lobby *lobby, const char *spec, GError **error)
{
    g_auto(GStrv) engines = lobby_engines(lobby);
    g_autofree char *line = g_strstrip(g_strdup(spec));
    if (brain_level(line) || strchr(line, '\n') || !g_utf8_validate(line, -1, NULL))
        return fail(error, _("An engine is a protocol and a command on one line, as in "
                             "“gtp:gtp-rhino -l 3”."));
    if (g_strv_length(engines) >= MAX_ENGINES)
        return fail(error, _("There can be at most %d engines."), MAX_ENGINES);
    if (!plays_some_game(line, error))
        return FALSE;
    save_engines(lobby, line, TRUE);
    return TRUE;
}

gboolean lobby_remove_engine(Lobby *lobby, const char *spec, GError **error)
{
    g_auto(GStrv) engines = lobby_engines(lobby);
    if (!g_strv_contains((const char *const *)engines, spec))
        return fail(error, _("There is no such engine."));
    save_engines(lobby, spec, FALSE);
    return TRUE;
}

gboolean lobby_dots(Lobby *lobby)
{
    g_autofree char *dots = lobby_recall(lobby, "dots");
    return g_strcmp0(dots, "off") != 0;
}

void lobby_set_dots(Lobby *lobby, gboolean on)
{
    lobby_remember(lobby, "dots", on ? "on" : "off");
    lobby_changed(lobby);
}
