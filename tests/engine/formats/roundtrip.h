/* Checks that what is written reads back the same. For the tests and the fuzz targets. */
#pragma once

#include "engine/formats/dates.h"
#include "engine/formats/gamefile.h"

#include <string.h>

static inline int compare_notes(gconstpointer first, gconstpointer second)
{
    return strcmp(*(char *const *)first, *(char *const *)second);
}

/* Their order is of no account. With `only`, just those that it names. */
static inline void describe_notes(GString *text, Notes notes, const char *only)
{
    g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func(g_free);
    for (Note note; notes_next(&notes, &note);)
        if (!only || name_is_among(note.name, only))
            g_ptr_array_add(all, g_strdup_printf("{%s=%s}", note.name, note.value));
    g_ptr_array_sort(all, compare_notes);
    for (guint i = 0; i < all->len; i++)
        g_string_append(text, all->pdata[i]);
}

/* Depth first, with each node's ply, and a full stop at the end of the main line. */
static inline void describe_tree(GString *text, const SavedGame *game, const char *only)
{
    g_autoptr(GameTree) tree = saved_game_tree(game);
    Position board = position_empty(game->game, game->size);
    for (NodeId node = NODE_ROOT; node != NODE_NONE; node = game_tree_next(tree, node)) {
        if (node != NODE_ROOT)
            g_string_append_printf(text, " %u%s", game_tree_ply(tree, node),
                                   action_token(&board, game_tree_action(tree, node)).text);
        describe_notes(text, game_tree_notes(tree, node), only);
        g_string_append(text, node == game_tree_end(tree) ? "." : "");
    }
}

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
    GameDate date = date_read(facts->date);
    if (!transcript && !psq)
        g_string_append_printf(text, "\n%s\n%s", facts->event,
                               date.whole ? date_text(date, '-').text : facts->date);
    if (writer == writer_find("sgf")) {
        describe_notes(text, facts->tags, NULL);
        describe_tree(text, game, NULL);
    } else if (writer == writer_find("pgn")) {
        describe_tree(text, game, " ");
    }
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
