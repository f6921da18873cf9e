#include "engine/formats/memory.h"
#include "engine/formats/notation.h"
#include "engine/formats/types/formats.h"

#include <glib/gi18n.h>

static const FileWriter *const writers[] = {
    &writer_sgf, &writer_pgn, &writer_ggf, &writer_psq, &writer_transcript,
};

const FileWriter *writer_at(gsize index)
{
    return index < G_N_ELEMENTS(writers) ? writers[index] : NULL;
}

const FileWriter *writer_find(const char *name_or_extension)
{
    for (gsize i = 0; i < G_N_ELEMENTS(writers); i++)
        if (g_ascii_strcasecmp(writers[i]->name, name_or_extension) == 0 ||
            g_ascii_strcasecmp(writers[i]->extension, name_or_extension) == 0)
            return writers[i];
    return NULL;
}

gboolean writer_applies(const FileWriter *writer, const SavedGame *game)
{
    return !writer->objection || !writer->objection(game);
}

char *writer_write_noting(const FileWriter *writer, const SavedGame *game, guint *losses,
                          GError **error)
{
    enum { TEXT_PER_BYTE = 3 }; /* with the room that a growing string keeps */
    if (!writer_applies(writer, game)) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                    _("Game %u cannot be written as %s: %s. SGF holds every game."), game->number,
                    writer->name, writer->objection(game));
        return NULL;
    }
    if (game->tree && !memory_allows(TEXT_PER_BYTE * game_tree_bytes(game->tree))) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOMEM,
                    _("There is not enough memory to write game %u."), game->number);
        return NULL;
    }
    GString *text = g_string_sized_new(1024);
    *losses |= writer->append(text, game);
    return g_string_free(text, FALSE);
}

char *writer_write(const FileWriter *writer, const SavedGame *game, GError **error)
{
    guint losses = 0;
    return writer_write_noting(writer, game, &losses, error);
}

char *writer_describe_losses(const FileWriter *writer, guint losses)
{
    static const char *const names[] = {
        N_("the players’ names"), N_("the event"),
        N_("the date"),           N_("the stated result"),
        N_("the opening rule"),   N_("tags such as the round and ratings"),
        N_("variations"),         N_("comments"),
        N_("move times"),         N_("labels and other marks"),
    };
    g_autoptr(GString) list = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (losses & 1U << i)
            g_string_append_printf(list, "%s%s", list->len ? ", " : "", _(names[i]));
    /* Translators: the name of a file format, and a list such as "variations, comments". */
    return losses ? g_strdup_printf(_("Left out, since %s cannot hold them: %s. SGF keeps "
                                      "everything."),
                                    _(writer->title), list->str)
                  : NULL;
}

char *gamefile_position_text(const Position *position)
{
    if (position->game == &game_reversi) {
        GString *text = g_string_new(NULL);
        squares_append(text, position, "XO-", "");
        return g_string_free(g_string_append_c(text, '\n'), FALSE);
    }
    g_autoptr(SavedGame) game = saved_game_new(position, NULL, 0, NULL);
    return writer_write(&writer_sgf, game, NULL);
}
