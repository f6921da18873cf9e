#include "engine/formats/formats.h"
#include "engine/formats/notation.h"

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

char *writer_write(const FileWriter *writer, const SavedGame *game, GError **error)
{
    if (!writer_applies(writer, game)) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                    _("Game %u cannot be written as %s: %s. SGF holds every game."), game->number,
                    writer->name, writer->objection(game));
        return NULL;
    }
    GString *text = g_string_sized_new(1024);
    writer->append(text, game);
    return g_string_free(text, FALSE);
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

const char *writer_only_reversi(const SavedGame *game)
{
    return game->game == &game_reversi ? NULL : _("that format is for Reversi");
}

void writer_escape(GString *text, const char *value, char closer)
{
    for (; *value; value++) {
        if (*value == '\\' || *value == closer)
            g_string_append_c(text, '\\');
        g_string_append_c(text, *value);
    }
}
