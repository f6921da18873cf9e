/* Checks that what is written reads back the same. For the tests and the fuzz targets. */
#pragma once

#include "engine/formats/gamefile.h"

#include <string.h>

/* Everything about a game that the format promises to keep, as text. */
static inline char *describe_kept(const SavedGame *game, const FileWriter *writer)
{
    gboolean psq = writer == writer_find("psq"), transcript = writer == writer_find("transcript");
    Position start = saved_game_position(game, 0);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s %d %d %p %d %d:%d", game->game->name, game->size, game->claim_fouls,
                    psq ? NULL : (const void *)game->opening, start.turn, start.captures[0],
                    start.captures[1]);
    for (int point = 0; game->setup && point < game->size * game->size; point++)
        g_string_append_c(text, "XO-"[start.cells[point]]);
    for (guint i = 0; i < game->length; i++) {
        g_string_append_c(text, ' ');
        g_string_append(text, action_token(&start, saved_game_action(game, i)).text);
    }

    const GameFacts *facts = &game->facts;
    if (!transcript)
        g_string_append_printf(text, "\n%s\n%s\n%d %d", facts->names[0], facts->names[1],
                               facts->winner, facts->won_by);
    if (!transcript && !psq)
        g_string_append_printf(text, "\n%s\n%s", facts->event, facts->date);
    return g_string_free(text, FALSE);
}

/* Writes those of the games that the format holds into one file, and returns their number. */
static inline guint assert_round_trip(const FileWriter *writer, SavedGame *const *games,
                                      guint count)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GPtrArray) written = g_ptr_array_new();
    for (guint i = 0; i < count; i++) {
        g_autofree char *part = writer_write(writer, games[i], NULL);
        g_assert(!!part == writer_applies(writer, games[i]));
        if (part) {
            g_string_append(text, part);
            g_ptr_array_add(written, games[i]);
        }
    }
    if (written->len == 0)
        return 0;

    g_autoptr(GameFile) file = gamefile_read(text->str, text->len, NULL, NULL);
    if (!file || file->left_out || file->games->len != written->len)
        g_error("%s\n%s", text->str,
                file && file->left_out ? ((FileProblem *)file->problems->pdata[0])->message
                                       : "does not hold as many games");
    for (guint i = 0; i < written->len; i++) {
        g_autofree char *before = describe_kept(written->pdata[i], writer);
        g_autofree char *after = describe_kept(file->games->pdata[i], writer);
        g_assert_cmpstr(before, ==, after);
    }
    return written->len;
}
