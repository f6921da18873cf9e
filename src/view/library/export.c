#include "src/view/library/export.h"

#include "engine/formats/gamefile.h"
#include "src/app/app.h"
#include "src/app/assistant/assistant.h"
#include "src/app/games/games.h"
#include "src/app/library/library.h"
#include "src/common/error.h"
#include "src/common/text.h"
#include "src/match/saved-match.h"
#include "src/session/session.h"
#include "src/view/library/annotate.h"

#include <glib/gi18n.h>

static const Position *keep_position(Pool *pool, Position position)
{
    return pool_take(pool, g_memdup2(&position, sizeof position));
}

Exhibit exhibit_of_board(Pool *pool)
{
    App *app = pool_app(pool);
    const Session *session = games_session(app->games);
    if (!session)
        return (Exhibit){0};
    const Match *match = session_match(session);
    gint64 row = library_row(app->library, match_id(match));
    g_autoptr(LibraryGame) kept = row ? library_game(app->library, row) : NULL;
    SavedGame *game =
        kept && kept->annotated ? g_steal_pointer(&kept->saved) : match_to_saved(match);
    return (Exhibit){pool_take_full(pool, game, (GDestroyNotify)saved_game_free),
                     keep_position(pool, *match_position(match))};
}

Exhibit exhibit_of_library(Pool *pool, const GArray *rows, GError **error)
{
    GPtrArray *games = g_ptr_array_new_with_free_func((GDestroyNotify)saved_game_free);
    pool_take_full(pool, games, (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < rows->len; i++) {
        g_autoptr(LibraryGame) game =
            library_game(pool_app(pool)->library, g_array_index(rows, gint64, i));
        if (!game) {
            error_set(error, PARLOUR_ERROR_FAILED, _("Some stored games could not be read."));
            return (Exhibit){0};
        }
        g_ptr_array_add(games, g_steal_pointer(&game->saved));
    }
    if (games->len == 0)
        return (Exhibit){0};
    const SavedGame *first = games->pdata[0];
    return (Exhibit){first, keep_position(pool, saved_game_position(first, first->length)),
                     .several = games->len > 1 ? games : NULL};
}

gboolean exhibit_check(Exhibit exhibit, GError **error)
{
    return exhibit.game || fail(error, _("There is no game to copy or save."));
}

/* People know most formats by their extension. */
static char *writer_title(const FileWriter *writer)
{
    return g_str_equal(writer->name, writer->extension) ? g_ascii_strup(writer->name, -1)
                                                        : g_strdup(_(writer->title));
}

static guint count_games(Exhibit exhibit)
{
    return exhibit.several ? exhibit.several->len : 1;
}

static const SavedGame *game_of(Exhibit exhibit, guint index)
{
    return exhibit.several ? exhibit.several->pdata[index] : exhibit.game;
}

static gboolean holds_all(const FileWriter *writer, Exhibit exhibit)
{
    for (guint i = 0; i < count_games(exhibit); i++)
        if ((i > 0 && writer->one_game) || !writer_applies(writer, game_of(exhibit, i)))
            return FALSE;
    return TRUE;
}

static void add_choice(Pool *pool, GArray *buttons, const char *label, Request request)
{
    Button button = button_local(pool, label, BUTTON_PLAIN, request);
    g_array_append_val(buttons, button);
}

static void end_group(GArray *buttons)
{
    g_array_append_vals(buttons, &(Button){0}, 1);
}

/* `pattern` has a place for the format's title. */
static void add_formats(Pool *pool, GArray *buttons, Exhibit exhibit, const char *pattern,
                        const char *action)
{
    for (gsize i = 0; writer_at(i); i++) {
        const FileWriter *writer = writer_at(i);
        g_autofree char *kind = writer_title(writer);
        if (holds_all(writer, exhibit))
            add_choice(pool, buttons, pool_printf(pool, pattern, kind),
                       (Request){action, {writer->name}});
    }
}

ExportChoices export_choices(Pool *pool, Exhibit exhibit)
{
    GArray *buttons = g_array_new(FALSE, FALSE, sizeof(Button));
    if (exhibit.several) {
        add_formats(pool, buttons, exhibit, _("Copy Games as %s"), "copy-game-as");
        end_group(buttons);
        add_formats(pool, buttons, exhibit, _("Save Games as %s…"), "save-game-as");
    } else {
        add_formats(pool, buttons, exhibit, _("Copy Game as %s"), "copy-game-as");
        add_choice(pool, buttons, _("Copy Position"), (Request){"copy-position"});
        end_group(buttons);
        add_formats(pool, buttons, exhibit, _("Save Game as %s…"), "save-game-as");
        end_group(buttons);
        add_choice(pool, buttons, _("Save Board as PNG…"), (Request){"save-picture", {"png"}});
        add_choice(pool, buttons, _("Save Board as SVG…"), (Request){"save-picture", {"svg"}});
    }
    guint count = buttons->len;
    return (ExportChoices){pool_take(pool, g_array_free(buttons, FALSE)), count};
}

json_t *export_choices_json(const ExportChoices *choices)
{
    json_t *list = json_array();
    for (guint i = 0; i < choices->count; i++)
        json_array_append_new(list, button_json(&choices->at[i]));
    return list;
}

const char *export_name(Pool *pool, const SavedGame *game)
{
    g_autofree char *black = text_force_name(game->facts.names[COLOUR_BLACK]);
    g_autofree char *white = text_force_name(game->facts.names[COLOUR_WHITE]);
    if (g_str_equal(black, "?") || g_str_equal(white, "?"))
        return game->game->name;
    return pool_printf(pool, "%s-%s", black, white);
}

static char *write_games(App *app, Exhibit exhibit, const FileWriter *writer, guint *losses,
                         GError **error)
{
    g_autoptr(GString) all = g_string_new(NULL);
    for (guint i = 0; i < count_games(exhibit); i++) {
        const SavedGame *game = game_of(exhibit, i);
        const Review *review =
            writer == writer_find("sgf") ? assistant_review(app->assistant, game) : NULL;
        g_autofree char *text =
            review ? review_to_sgf(review, game) : writer_write_noting(writer, game, losses, error);
        if (!text)
            return NULL;
        g_string_append(all, text);
    }
    char *line = exhibit.line && *losses & LOSS_VARIATIONS
                     ? writer_write_noting(writer, exhibit.line, losses, NULL)
                     : NULL;
    return line ? line : g_string_free(g_steal_pointer(&all), FALSE);
}

const Export *export_games(Pool *pool, Exhibit exhibit, const char *format, GError **error)
{
    const FileWriter *writer = *format ? writer_find(format) : writer_at(0);
    g_return_val_if_fail(writer, NULL);
    guint losses = 0, count = count_games(exhibit);
    const char *text =
        pool_take(pool, write_games(pool_app(pool), exhibit, writer, &losses, error));
    if (!text)
        return NULL;

    Export *export = pool_zeros(pool, Export, 1);
    g_autofree char *kind = writer_title(writer);
    const char *news = count == 1 ? _("The game is on the clipboard")
                                  : pool_printf(pool,
                                                ngettext("%u game is on the clipboard",
                                                         "%u games are on the clipboard", count),
                                                count);
    export->text = text;
    export->left_out = pool_take(pool, writer_describe_losses(writer, losses));
    export->copied = pool_take(pool, g_strjoin("\n", news, export->left_out, NULL));
    export->title = exhibit.several ? pool_printf(pool, _("Save Games as %s"), kind)
                                    : pool_printf(pool, _("Save Game as %s"), kind);
    export->name = exhibit.several ? C_("page", "Games") : export_name(pool, exhibit.game);
    export->extension = writer->extension;
    return export;
}

const Export *export_position(Pool *pool, Exhibit exhibit)
{
    Export *export = pool_zeros(pool, Export, 1);
    export->text = pool_take(pool, gamefile_position_text(exhibit.position));
    export->copied = _("The position is on the clipboard");
    return export;
}

const Export *export_picture(Pool *pool, Exhibit exhibit, gboolean png)
{
    Export *export = pool_zeros(pool, Export, 1);
    export->title = png ? _("Save Board as PNG") : _("Save Board as SVG");
    export->name = export_name(pool, exhibit.game);
    export->extension = png ? "png" : "svg";
    return export;
}
