/* Writes Reversi games in Portable Game Notation. */
#include "engine/formats/dates.h"
#include "engine/formats/draft/results.h"
#include "engine/formats/types/formats.h"
#include "engine/formats/types/pgn-tags.h"
#include "engine/formats/types/writing.h"

#include <glib/gi18n.h>

enum { SIZE = 8, WRAP_AFTER = 62 };

typedef struct {
    GString *text;
    const GameTree *tree;
    Position board;
    gsize wrapped_at;
    gboolean interrupted; /* by a comment or a variation, so that the next move needs its number */
} Writing;

static void append_tag(GString *text, const char *name, const char *value)
{
    g_string_append_printf(text, "[%s \"", name);
    gsize from = text->len;
    writer_escape(text, value && *value ? value : "?", "\"");
    g_strdelimit(text->str + from, "\n\t", ' ');
    g_string_append(text, "\"]\n");
}

static void append_fen(GString *text, const Position *setup)
{
    g_string_append(text, "[FEN \"");
    for (int row = SIZE - 1; row >= 0; row--) {
        for (int column = 0; column < SIZE; column++) {
            Colour colour = setup->cells[row * SIZE + column];
            if (colour == COLOUR_NONE && g_ascii_isdigit(text->str[text->len - 1]))
                text->str[text->len - 1]++;
            else
                g_string_append_c(text, "pP1"[colour]);
        }
        g_string_append_c(text, row > 0 ? '/' : ' ');
    }
    g_string_append_printf(text, "%c - - 0 1\"]\n", "bw"[setup->turn]);
}

static char *result_text(const SavedGame *game)
{
    static const char *const results[] = {"1-0", "0-1", "1/2-1/2", "*"};
    const char *tag = notes_find(game->facts.tags, TAG_SCORE);
    const char *site = notes_find(game->facts.tags, TAG_SITE);
    StatedScore stated = score_stated(tag);
    Winner winner = game->facts.winner;
    Position end = saved_game_position(game, game->length);
    int score[2];
    if (end.winner != WINNER_NONE && position_score(&end, end.winner, score))
        return g_strdup_printf("%d-%d", score[COLOUR_BLACK], score[COLOUR_WHITE]);
    /* Edax's "1-0" is a win for whoever moved first. */
    if (site && span_is(span_of(site), "edax") && game->setup &&
        game->setup->turn == COLOUR_WHITE && winner <= WINNER_WHITE)
        return g_strdup(results[colour_other((Colour)winner)]);
    gboolean fits = stated.is_pair && stated.winner == winner && winner != WINNER_NONE &&
                    strspn(tag, "0123456789-") == strlen(tag);
    return g_strdup(fits ? tag : results[winner]);
}

static void append_date(GString *text, GameDate date)
{
    char day[] = "????.??.??";
    DateText known = date_text(date, '.');
    memcpy(day, known.text, strlen(known.text));
    append_tag(text, "Date", day);
}

/* The seven tags that the standard asks for come first, in its order. Gives the FormatLoss bits. */
static guint append_header(GString *text, const SavedGame *game, const char *result)
{
    const GameFacts *facts = &game->facts;
    const char *site = notes_find(facts->tags, TAG_SITE);
    const char *round = notes_find(facts->tags, TAG_ROUND);
    GameDate date = date_read(facts->date);
    site = site && pgn_tag_name(&(Note){TAG_SITE, site}) ? site : NULL;
    /* Untranslated: PGN's own words. */
    append_tag(text, "Event", facts->event);
    append_tag(text, "Site", site);
    append_date(text, date);
    append_tag(text, "Round", round);
    append_tag(text, "White", facts->names[COLOUR_WHITE]);
    append_tag(text, "Black", facts->names[COLOUR_BLACK]);
    append_tag(text, "Result", result);
    if (!date.whole)
        append_tag(text, "DateText", facts->date);

    guint losses = 0;
    Notes tags = facts->tags;
    gboolean fuller_clock = notes_find(tags, "TimeControl") != NULL;
    for (Note tag; notes_next(&tags, &tag);) {
        const char *name = pgn_tag_name(&tag);
        if (!name)
            losses |= LOSS_TAGS;
        else if (tag.value != site && tag.value != round &&
                 !(fuller_clock && strcmp(tag.name, TAG_TIME_CONTROL) == 0) &&
                 !(strcmp(tag.name, TAG_SCORE) == 0 && strcmp(tag.value, result) == 0))
            append_tag(text, name, tag.value);
    }
    if (facts->won_by != WON_UNSTATED)
        append_tag(text, "Termination",
                   facts->won_by == WON_ON_TIME ? "time forfeit" : "resignation");
    if (game->setup)
        append_fen(text, game->setup);
    g_string_append_c(text, '\n');
    return losses;
}

/* PGN has no way to put a closing brace between braces, but a comment may also end with its line.
 */
static void append_comment(GString *text, const char *comment)
{
    if (!strchr(comment, '}')) {
        g_string_append_printf(text, "{%s} ", comment);
        return;
    }
    for (Span rest = span_of(comment); !span_is_empty(rest);) {
        Span line = span_take_line(&rest);
        g_string_append_printf(text, "; %.*s\n", (int)span_length(line), line.at);
    }
}

static int glyph_of(const Note *note)
{
    Span value = span_of(note->value);
    for (int i = 0; i < PGN_SIGNS; i++)
        if (strcmp(note->name, pgn_signs[i].note.name) == 0 &&
            (*note->value == '2') == (*pgn_signs[i].note.value == '2'))
            return i + 1;
    return strcmp(note->name, NOTE_GLYPH) == 0 ? span_take_number(&value) : -1;
}

static void append_notes(Writing *writing, NodeId node)
{
    Notes notes = game_tree_notes(writing->tree, node), rest = notes;
    for (Note note; notes_next(&rest, &note);)
        if (glyph_of(&note) >= 0)
            g_string_append_printf(writing->text, "$%d ", glyph_of(&note));
    gint64 taken = notes_read_seconds(notes_find(notes, NOTE_SECONDS));
    if (taken >= 0) {
        char seconds[G_ASCII_DTOSTR_BUF_SIZE];
        notes_format_seconds(taken % 60000, seconds);
        g_string_append_printf(writing->text, "{[%%emt %d:%02d:%s%s]} ", (int)(taken / 3600000),
                               (int)(taken / 60000 % 60), taken % 60000 < 10000 ? "0" : "",
                               seconds);
    }
    if (notes_find(notes, NOTE_COMMENT))
        append_comment(writing->text, notes_find(notes, NOTE_COMMENT));
    writing->interrupted = notes != NULL;
}

static void append_move(Writing *writing, NodeId node)
{
    GString *text = writing->text;
    guint index = game_tree_ply(writing->tree, node) - 1;
    Action action = game_tree_action(writing->tree, node);
    if (index % 2 == 0 || writing->interrupted) {
        if (text->len - writing->wrapped_at >= WRAP_AFTER && text->str[text->len - 1] == ' ') {
            text->str[text->len - 1] = '\n';
            writing->wrapped_at = text->len;
        }
        g_string_append_printf(text, index % 2 ? "%u... " : "%u. ", index / 2 + 1);
    }
    g_string_append(text,
                    action.kind == ACTION_PASS ? "--" : action_token(&writing->board, action).text);
    g_string_append_c(text, ' ');
    writing->interrupted = FALSE;
}

static void append_bracket(Writing *writing, gboolean open)
{
    GString *text = writing->text;
    if (!open && text->str[text->len - 1] == ' ')
        g_string_truncate(text, text->len - 1);
    g_string_append(text, open ? "(" : ") ");
    writing->interrupted = TRUE;
}

static gboolean is_first(const GameTree *tree, NodeId node)
{
    return game_tree_child(tree, game_tree_parent(tree, node)) == node;
}

/* The node to write after this one, with the brackets on the way. A move is followed by the
 * variations that stand in for it, and then by the next move. */
static NodeId next_node(Writing *writing, NodeId node)
{
    const GameTree *tree = writing->tree;
    NodeId end = game_tree_end(tree);
    if (node != NODE_ROOT && is_first(tree, node) && game_tree_sibling(tree, node) != NODE_NONE) {
        append_bracket(writing, TRUE);
        return game_tree_sibling(tree, node);
    }
    while (game_tree_child(tree, node) == NODE_NONE) {
        while (node != NODE_ROOT && is_first(tree, node))
            node = game_tree_parent(tree, node);
        if (node == NODE_ROOT)
            return NODE_NONE;
        append_bracket(writing, FALSE);
        if (game_tree_sibling(tree, node) != NODE_NONE) {
            append_bracket(writing, TRUE);
            return game_tree_sibling(tree, node);
        }
        node = game_tree_child(tree, game_tree_parent(tree, node));
    }
    /* What might have followed the last move is a variation that begins with that move again. */
    if (node == end)
        append_bracket(writing, TRUE);
    if (node == end && end != NODE_ROOT)
        append_move(writing, end);
    return game_tree_child(tree, node);
}

static guint append(GString *text, const SavedGame *game)
{
    g_autofree char *result = result_text(game);
    guint losses = append_header(text, game, result);
    g_autoptr(GameTree) bare = game->tree ? NULL : saved_game_tree(game);
    Writing writing = {text, bare ? bare : game->tree, position_empty(game->game, game->size),
                       text->len};
    append_notes(&writing, NODE_ROOT);
    for (NodeId node = NODE_ROOT; (node = next_node(&writing, node)) != NODE_NONE;) {
        append_move(&writing, node);
        append_notes(&writing, node);
    }
    if (game_tree_child(writing.tree, game_tree_end(writing.tree)) != NODE_NONE)
        append_bracket(&writing, FALSE);
    g_string_append_printf(text, "%s\n\n", result);
    return losses | writer_losses(game, 0, " C TE BM IT DO " NOTE_GLYPH " " NOTE_SECONDS " ");
}

const FileWriter writer_pgn = {"pgn", N_("Portable Game Notation"), "pgn",
                               .objection = writer_only_reversi, .append = append};
