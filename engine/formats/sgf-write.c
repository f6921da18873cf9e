/* Writes SGF. Every stone is an ordinary B or W node, so that any program can replay the game;
 * what SGF has no property for goes in private ones, which others skip. */
#include "engine/formats/formats.h"
#include "engine/formats/notation.h"
#include "engine/formats/tree.h"
#include "engine/rules/opening.h"

#include <glib/gi18n.h>

enum { NODES_PER_LINE = 12 };

static void append_point(GString *text, int size, int point)
{
    const char value[] = {'[', (char)('a' + point % size), (char)('a' + point / size), ']', '\0'};
    g_string_append(text, point == POINT_NONE ? "[]" : value);
}

static void append_setup(GString *text, const Position *setup)
{
    static const char *const names[] = {"AB", "AW", "AE"};
    Position usual = position_start(setup->game, setup->size);
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_NONE; colour++) {
        const char *name = names[colour];
        for (int point = 0; point < setup->size * setup->size; point++) {
            if (setup->cells[point] != colour ||
                (colour == COLOUR_NONE && usual.cells[point] == COLOUR_NONE))
                continue;
            g_string_append(text, name);
            append_point(text, setup->size, point);
            name = "";
        }
    }
    g_string_append(text, setup->turn == COLOUR_BLACK ? "PL[B]" : "PL[W]");
    if (setup->captures[COLOUR_BLACK] || setup->captures[COLOUR_WHITE])
        g_string_append_printf(text, "CAPTURES[%d:%d]", setup->captures[COLOUR_BLACK],
                               setup->captures[COLOUR_WHITE]);
}

static void append_root(GString *text, const SavedGame *game)
{
    g_string_append_printf(text, "(;GM[%d]FF[4]CA[UTF-8]AP[Parlour:%s]SZ[%d]",
                           game->game == &game_reversi ? 2 : 4, PACKAGE_VERSION, game->size);
    if (rule_name(game->game))
        g_string_append_printf(text, "RU[%s]", rule_name(game->game));
    if (game->opening != &opening_free)
        g_string_append_printf(text, "OPENING[%s]", game->opening->name);
    if (game->claim_fouls)
        g_string_append(text, "FOULS[claim]");
    tree_append_fields(text, &game->facts);
    if (game->facts.winner != WINNER_NONE) {
        g_string_append(text, "RE[");
        result_append(text, game);
        g_string_append_c(text, ']');
    }
    if (game->setup)
        append_setup(text, game->setup);
}

static void append_node(GString *text, const Position *before, Action action)
{
    if (action_places_stone(action) || action.kind == ACTION_PASS) {
        g_string_append(text, before->turn == COLOUR_BLACK ? ";B" : ";W");
        append_point(text, before->size, action.point);
    } else {
        g_string_append_printf(text, ";CHOICE[%s]", action_token(before, action).text);
    }
}

static void append_note(GString *text, const MoveNote *note)
{
    static const char *const marks[] = {"", "DO[]", "BM[1]", "BM[2]"};
    g_string_append(text, marks[note->badness]);
    if (!note->comment)
        return;
    g_string_append(text, "C[");
    writer_escape(text, note->comment, ']');
    g_string_append_c(text, ']');
}

/* Ends the branch that was played, and gives the other one. */
static void append_alternative(GString *text, Position position, const MoveNote *note)
{
    g_string_append(text, ")\n(");
    for (int i = 0; i < note->line_length; i++) {
        append_node(text, &position, note->line[i]);
        position_apply(&position, note->line[i]);
    }
    g_string_append_c(text, ')');
}

static void append_noted(GString *text, const SavedGame *game, const MoveNote *notes)
{
    append_root(text, game);
    if (notes)
        append_note(text, &notes[0]);

    g_autoptr(GArray) forks = g_array_new(FALSE, FALSE, sizeof(guint));
    Position start = saved_game_position(game, 0);
    Line line;
    line_start(&line, &start);
    for (guint i = 0; i < game->length; i++) {
        Action action = saved_game_action(game, i);
        if (notes || i % NODES_PER_LINE == 0)
            g_string_append_c(text, '\n');
        if (notes && notes[i + 1].line_length > 0 && forks->len + 1 < GAMEFILE_MAX_DEPTH) {
            g_string_append_c(text, '(');
            g_array_prepend_val(forks, i);
        }
        append_node(text, &line.position, action);
        if (notes)
            append_note(text, &notes[i + 1]);
        line_replay(&line, action);
    }
    for (guint i = 0; notes && i < forks->len; i++) {
        guint fork = g_array_index(forks, guint, i);
        append_alternative(text, saved_game_position(game, fork), &notes[fork + 1]);
    }
    g_string_append(text, ")\n");
}

char *gamefile_noted_sgf(const SavedGame *game, const MoveNote *notes)
{
    GString *text = g_string_new(NULL);
    append_noted(text, game, notes);
    return g_string_free(text, FALSE);
}

static void append(GString *text, const SavedGame *game)
{
    append_noted(text, game, NULL);
}

const FileWriter writer_sgf = {"sgf", N_("Smart Game Format"), "sgf", .append = append};
