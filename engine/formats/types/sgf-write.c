/* Writes SGF. Every stone is an ordinary B or W node, so that any program can replay the game;
 * what SGF has no property for goes in private ones, which others skip. */
#include "engine/formats/dates.h"
#include "engine/formats/draft/results.h"
#include "engine/formats/notation.h"
#include "engine/formats/types/brackets.h"
#include "engine/formats/types/formats.h"
#include "engine/formats/types/sgf-names.h"
#include "engine/formats/types/writing.h"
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

/* `previous` is the name of the property before, whose list of values this may join. */
static void append_note(GString *text, const Note *note, const char **previous)
{
    const char *name = strcmp(note->name, *previous) == 0 ? "" : note->name;
    const char *colon = strcmp(note->name, NOTE_LABEL) == 0 ? strchr(note->value, ':') : NULL;
    *previous = note->name;
    if (!colon) {
        brackets_append(text, name, note->value);
        return;
    }
    g_autofree char *point = g_strndup(note->value, (gsize)(colon - note->value) + 1);
    g_string_append_printf(text, "%s[", name);
    writer_escape(text, point, "]");
    writer_escape(text, colon + 1, "]:");
    g_string_append_c(text, ']');
}

typedef enum { OF_GAME, OF_START, OF_MOVE } Subject;

static gboolean reads_back(const Note *note, Subject subject)
{
    if (!name_is_plain(note->name) || name_is_among(note->name, SGF_OWN))
        return FALSE;
    if (subject == OF_MOVE)
        return !name_is_among(note->name, SGF_OF_GAME);
    return name_is_among(note->name, SGF_OF_NODE) == (subject == OF_START);
}

/* `written` may have two values that are in other properties already. */
static void append_notes(GString *text, Notes notes, Subject subject, const char *const *written)
{
    const char *previous = "";
    for (Note note; notes_next(&notes, &note);) {
        if (written && (note.value == written[0] || note.value == written[1]))
            continue;
        if (reads_back(&note, subject)) {
            append_note(text, &note, &previous);
        } else {
            brackets_append_wrapped(text, subject == OF_GAME ? "TAG" : "NOTE", &note);
            previous = "";
        }
    }
}

/* Gives the game's TAG_RULES if RU can say that and still name the game. */
static const char *append_rules(GString *text, const SavedGame *game)
{
    const char *stated = notes_find(game->facts.tags, TAG_RULES);
    Span words = span_of(stated ? stated : "");
    if (span_length(span_trim(words)) < span_length(words) || !rule_says_more(words) ||
        (game->game != &game_reversi && rule_game(words) != game->game))
        stated = NULL;
    if (stated || rule_name(game->game))
        brackets_append(text, "RU", stated ? stated : rule_name(game->game));
    if (game->opening != &opening_free)
        brackets_append(text, "OPENING", game->opening->name);
    if (game->claim_fouls)
        g_string_append(text, "FOULS[claim]");
    return stated;
}

/* Gives the game's TAG_SCORE if RE says all of it. */
static const char *append_result(GString *text, const SavedGame *game)
{
    g_autoptr(GString) result = g_string_new(NULL);
    gboolean whole = result_append(result, game);
    if (strcmp(result->str, "?") != 0)
        brackets_append(text, "RE", result->str);
    return whole ? notes_find(game->facts.tags, TAG_SCORE) : NULL;
}

/* SGF has lists of days too: "2024-03-16,17". */
static gboolean is_list_of_days(const char *date, const char *first)
{
    return *first && g_str_has_prefix(date, first) && date[strlen(first)] == ',' &&
           strspn(date, "0123456789-,") == strlen(date);
}

static void append_root(GString *text, const SavedGame *game)
{
    const GameFacts *facts = &game->facts;
    DateText day = date_text(date_read(facts->date), '-');
    const char *written[2];
    g_string_append_printf(text, "(;GM[%d]FF[4]CA[UTF-8]AP[Parlour:%s]SZ[%d]",
                           game->game == &game_reversi ? 2 : 4, PACKAGE_VERSION, game->size);
    written[0] = append_rules(text, game);
    brackets_append_fields(text, facts,
                           is_list_of_days(facts->date, day.text) ? facts->date : day.text);
    written[1] = append_result(text, game);
    append_notes(text, facts->tags, OF_GAME, written);
    if (game->setup)
        append_setup(text, game->setup);
}

/* Whether the node has brackets of its own. */
static gboolean is_forked(const GameTree *tree, NodeId node)
{
    NodeId parent = game_tree_parent(tree, node);
    return parent == game_tree_end(tree) || game_tree_child(tree, parent) != node ||
           game_tree_sibling(tree, node) != NODE_NONE;
}

static void append_node(GString *text, const Position *board, const GameTree *tree, NodeId node)
{
    Action action = game_tree_action(tree, node);
    if (is_forked(tree, node))
        g_string_append(text, "\n(");
    else if (game_tree_ply(tree, node) % NODES_PER_LINE == 1 ||
             game_tree_notes(tree, game_tree_parent(tree, node)))
        g_string_append_c(text, '\n');

    if (action_places_stone(action) || action.kind == ACTION_PASS) {
        g_string_append(text, game_tree_mover(tree, node) == COLOUR_BLACK ? ";B" : ";W");
        append_point(text, board->size, action.point);
    } else {
        brackets_append(text, ";CHOICE", action_token(board, action).text);
    }
    append_notes(text, game_tree_notes(tree, node), OF_MOVE, NULL);
}

/* Closes the brackets on the way to the next node, and gives that. */
static NodeId leave(GString *text, const GameTree *tree, NodeId node)
{
    if (game_tree_child(tree, node) != NODE_NONE) {
        /* An empty first variation keeps what follows off the main line. */
        if (node == game_tree_end(tree))
            g_string_append(text, "\n(;)");
        return game_tree_child(tree, node);
    }
    for (; node != NODE_ROOT; node = game_tree_parent(tree, node)) {
        if (is_forked(tree, node))
            g_string_append_c(text, ')');
        if (game_tree_sibling(tree, node) != NODE_NONE)
            break;
    }
    return game_tree_sibling(tree, node);
}

static guint append(GString *text, const SavedGame *game)
{
    g_autoptr(GameTree) bare = game->tree ? NULL : saved_game_tree(game);
    const GameTree *tree = bare ? bare : game->tree;
    Position board = position_empty(game->game, game->size);
    append_root(text, game);
    append_notes(text, game_tree_notes(tree, NODE_ROOT), OF_START, NULL);
    for (NodeId node = NODE_ROOT; (node = leave(text, tree, node)) != NODE_NONE;)
        append_node(text, &board, tree, node);
    g_string_append(text, ")\n");
    return 0;
}

const FileWriter writer_sgf = {"sgf", N_("Smart Game Format"), "sgf", .append = append};
