#include "engine/formats/memory.h"
#include "engine/rules/numbering.h"
#include "src/common/error.h"
#include "src/common/text.h"
#include "src/draw/picture.h"
#include "ui/cli/records/game-source.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

enum { LAST_PLY = G_MAXINT };

static const char *const pictures[] = {[PICTURE_PNG] = "png", [PICTURE_SVG] = "svg"};

typedef struct {
    const FileWriter *writer; /* NULL for a picture */
    int picture;
    int ply;
    gboolean numbered;
    GString *kept; /* the output, where it is not printed as it comes */
    guint games;
    guint losses;
    gboolean overflowed; /* whether `kept` ran out of memory */
} Conversion;

static gboolean holds_one_game(const Conversion *conversion)
{
    return !conversion->writer || conversion->writer->one_game;
}

static gboolean draw_game(const SavedGame *game, Conversion *conversion, GError **error)
{
    if (conversion->ply != LAST_PLY && (guint)conversion->ply > game->length)
        return fail(error, _("Game %u ends at move %u."), game->number, game->length);
    Position position = saved_game_position(game, (guint)conversion->ply);
    Position start = saved_game_position(game, 0);
    g_autofree Action *actions = saved_game_actions(game);
    guint16 numbers[BOARD_MAX_POINTS];
    number_stones(&start, actions, MIN(conversion->ply, (int)game->length), numbers);
    g_autoptr(GBytes) picture = picture_render(&position, conversion->numbered ? numbers : NULL,
                                               conversion->picture, error);
    if (picture)
        g_string_append_len(conversion->kept, g_bytes_get_data(picture, NULL),
                            (gssize)g_bytes_get_size(picture));
    return picture != NULL;
}

static gboolean convert_game(const SavedGame *game, gpointer data, GError **error)
{
    Conversion *conversion = data;
    if (conversion->games++ > 0 && holds_one_game(conversion))
        return TRUE;
    if (!conversion->writer)
        return draw_game(game, conversion, error);

    g_autofree char *text =
        writer_write_noting(conversion->writer, game, &conversion->losses, error);
    if (text && !conversion->kept)
        fputs(text, stdout);
    else if (text && !conversion->overflowed && memory_reserve(conversion->kept, strlen(text)))
        g_string_append(conversion->kept, text);
    else if (text)
        conversion->overflowed = TRUE;
    return text != NULL;
}

static gboolean choose_format(Conversion *conversion, const char *name, GError **error)
{
    conversion->writer = name ? writer_find(name) : NULL;
    conversion->picture = text_find_word(pictures, G_N_ELEMENTS(pictures), name);
    if (conversion->writer && conversion->ply != LAST_PLY)
        return fail_as(error, PARLOUR_ERROR_USAGE, _("--ply is for pictures."));
    if (conversion->writer && conversion->numbered)
        return fail_as(error, PARLOUR_ERROR_USAGE, _("--numbers is for pictures."));
    if (conversion->ply < 0)
        return fail_as(error, PARLOUR_ERROR_USAGE, _("--ply counts from 0."));
    if (conversion->writer || conversion->picture >= 0)
        return TRUE;

    g_autoptr(GString) names = g_string_new(NULL);
    for (gsize i = 0; writer_at(i); i++)
        g_string_append_printf(names, "%s, ", writer_at(i)->name);
    g_string_append_printf(names, "%s, %s", pictures[PICTURE_PNG], pictures[PICTURE_SVG]);
    return fail_as(error, PARLOUR_ERROR_USAGE, _("Give --to one of these formats: %s."),
                   names->str);
}

static gboolean deliver(const GString *kept, const char *path, GError **error)
{
    if (!path) {
        fwrite(kept->str, 1, kept->len, stdout);
        return TRUE;
    }
    /* Replacing a file whole is safest, but would replace a device or a link as well. */
    gboolean special =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ||
        (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR));
    if (special) {
        g_autofree char *shown = g_filename_display_name(path);
        return fail(error, _("%s is not a plain file. Leave out --output, and redirect to it."),
                    shown);
    }
    return g_file_set_contents(path, kept->str, (gssize)kept->len, error);
}

gboolean run_convert(Invocation *invocation, GError **error)
{
    g_autofree char *format = NULL, *output = NULL;
    Conversion conversion = {.ply = LAST_PLY};
    const GOptionEntry entries[] = {
        {"to", 0, 0, G_OPTION_ARG_STRING, &format,
         N_("sgf, pgn, ggf, psq or transcript; png or svg for a picture"), N_("FORMAT")},
        {"ply", 0, 0, G_OPTION_ARG_INT, &conversion.ply, N_("Draw the board after N moves"), "N"},
        {"numbers", 0, 0, G_OPTION_ARG_NONE, &conversion.numbered,
         N_("Number the stones of a picture"), NULL},
        {"output", 0, 0, G_OPTION_ARG_FILENAME, &output, N_("Write to this file"), N_("FILE")},
        {NULL},
    };
    GameSource source;
    if (!game_source_parse(&source, invocation, entries, error) ||
        !choose_format(&conversion, format, error))
        return FALSE;
    if (g_strcmp0(output, "-") == 0)
        g_clear_pointer(&output, g_free);
    if (conversion.picture == PICTURE_PNG && !output && isatty(STDOUT_FILENO))
        return fail_as(error, PARLOUR_ERROR_USAGE, _("Say where the picture goes, with --output."));

    g_autoptr(GString) kept = output || holds_one_game(&conversion) ? g_string_new(NULL) : NULL;
    g_autoptr(GError) trouble = NULL;
    conversion.kept = kept;
    gboolean whole = game_source_read(&source, convert_game, &conversion, &trouble);
    if (conversion.games > 1 && holds_one_game(&conversion))
        return fail(error,
                    _("That format holds one game, and the file has %u. Choose one with "
                      "--number."),
                    conversion.games);
    if (conversion.overflowed)
        return fail(error, _("The output does not fit in memory. Leave out --output, and redirect "
                             "it to the file."));
    if (kept && kept->len > 0 && !deliver(kept, output, error))
        return FALSE;
    g_autofree char *lost = writer_describe_losses(conversion.writer, conversion.losses);
    if (lost)
        game_source_warn(lost);
    if (!whole)
        g_propagate_error(error, g_steal_pointer(&trouble));
    return whole;
}
