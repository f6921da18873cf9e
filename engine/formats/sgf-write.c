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

static void append(GString *text, const SavedGame *game)
{
    append_root(text, game);
    Position start = saved_game_position(game, 0);
    Line line;
    line_start(&line, &start);
    for (guint i = 0; i < game->length; i++) {
        Action action = saved_game_action(game, i);
        g_string_append(text, i % NODES_PER_LINE == 0 ? "\n;" : ";");
        if (action_places_stone(action) || action.kind == ACTION_PASS) {
            g_string_append_c(text, line.position.turn == COLOUR_BLACK ? 'B' : 'W');
            append_point(text, game->size, action.point);
        } else {
            g_string_append_printf(text, "CHOICE[%s]", action_token(&start, action).text);
        }
        line_replay(&line, action);
    }
    g_string_append(text, ")\n");
}

const FileWriter writer_sgf = {"sgf", N_("Smart Game Format"), "sgf", .append = append};
