/* Reads SGF, in the dialects of Reversi, five-in-a-row and Connect6 programs. */
#include "engine/formats/formats.h"
#include "engine/formats/moves.h"
#include "engine/formats/notation.h"
#include "engine/formats/tree.h"

#include <glib/gi18n.h>

enum { GM_GO = 1, GM_REVERSI = 2, GM_GOMOKU = 4, GM_ZJRENJU = 5, GM_CONNECT6 = 511 };
enum { RENJU_SIZE = 15, LARGEST_WITH_TT_PASS = 19 };

static gboolean has_digit(Span value)
{
    return g_ascii_isdigit(span_peek(span_trim(value), 1));
}

static const Property *first_move(const Property *properties, guint count)
{
    for (guint i = 0; i < count; i++)
        if (property_mover(&properties[i]) != COLOUR_NONE)
            return &properties[i];
    return NULL;
}

/* Go editors are used for Renju too, so it takes the trappings of Go on another size of board. */
static gboolean is_go(const Property *properties, guint count, int size)
{
    Span komi = property_find(properties, count, "km");
    Span handicap = property_find(properties, count, "ha");
    return size != RENJU_SIZE &&
           (span_count(komi, "0.") < span_length(komi) || span_take_number(&handicap) > 0);
}

/* NULL for some kind of five in a row. */
static const Game *find_game(const Property *properties, guint count, int size, Draft *draft)
{
    Span text = property_find(properties, count, "gm"), digits = text;
    int number = span_take_number(&digits);
    if (number == GM_REVERSI || (!text.at && size == game_reversi.size))
        return &game_reversi;
    if (number == GM_CONNECT6)
        return &game_connect6;
    const Game *game = rule_read(draft, property_find(properties, count, "ru"));
    if (game || (number < 0 && (game = rule_read(draft, text))))
        return game;

    const Property *move = first_move(properties, count);
    if (!text.at)
        return move && has_digit(move->value) ? &game_connect6 : NULL;
    gboolean in_a_row = number == GM_GOMOKU || number == GM_ZJRENJU || span_is(text, "gomoku") ||
                        (number == GM_GO && !is_go(properties, count, size));
    if (!in_a_row && !draft->hints.game)
        draft_skip(draft, "%s", _("it is not a game that Parlour plays"));
    return NULL;
}

static gboolean read_board(const Property *properties, guint count, Draft *draft)
{
    Span text = property_find(properties, count, "sz");
    if (!text.at)
        return draft_board(draft, find_game(properties, count, 0, draft), 0);
    int width = span_take_number(&text);
    int height = span_take_byte(&text, ':') ? span_take_number(&text) : width;
    return draft_rectangle(draft, find_game(properties, count, width, draft), width,
                           span_is_empty(text) ? height : -1);
}

/* Two letters, or a point as players write it. */
static Refusal read_point(const Position *board, Span text, int *point)
{
    Action action = {ACTION_POINT, POINT_NONE};
    if (has_digit(text)) {
        Refusal refusal = moves_parse(board, text, &action);
        *point = action.point;
        return refusal;
    }
    if (span_length(text) != 2 || !g_ascii_isalpha(text.at[0]) || !g_ascii_isalpha(text.at[1]))
        return REFUSAL_UNREADABLE;
    int column = g_ascii_tolower(text.at[0]) - 'a', row = g_ascii_tolower(text.at[1]) - 'a';
    *point = row * board->size + column;
    return MAX(column, row) < board->size ? REFUSAL_NONE : REFUSAL_OFF_BOARD;
}

static void read_move(Span value, Colour colour, Draft *draft)
{
    const Position *board = &draft->start;
    value = span_trim(value);
    if (has_digit(value)) {
        /* Little Golem puts both stones of a turn in one value. */
        for (Span word; moves_next(&value, &word) != WORD_END;)
            draft_add_word(draft, word, colour);
        return;
    }
    if (span_is_empty(value) || span_is(value, "pass") ||
        (span_is(value, "tt") && board->size <= LARGEST_WITH_TT_PASS) ||
        (span_is(value, "pa") && board->game == &game_reversi)) {
        draft_add(draft, (Action){ACTION_PASS, POINT_NONE}, colour);
        return;
    }
    if (span_is(value, "resign")) {
        draft->winner = (Winner)colour_other(colour);
        draft->won_by = WON_BY_RESIGNATION;
        return;
    }

    int point = POINT_NONE;
    Refusal refusal = read_point(board, value, &point);
    if (refusal == REFUSAL_NONE)
        draft_add(draft, (Action){ACTION_POINT, point}, colour);
    else
        draft_misread(draft, value, refusal);
}

/* A point, or a rectangle between two. */
static void read_stones(Span value, Colour colour, Draft *draft)
{
    Position *board = &draft->start;
    Span first = span_trim(span_take(&value, span_count_until(value, ":")));
    Span last = span_take_byte(&value, ':') ? span_trim(value) : first;
    int from = 0, to = 0, size = board->size;
    if (span_is_empty(first))
        return;
    if (draft->count > 0)
        draft_fail(draft, "%s", _("stones are added or removed after its first move"));
    if (read_point(board, first, &from) != REFUSAL_NONE ||
        read_point(board, last, &to) != REFUSAL_NONE)
        draft_fail(draft, "%s", _("one of its set-up stones is not on the board"));
    if (draft->fault)
        return;

    draft->set_up = TRUE;
    for (int row = MIN(from, to) / size; row <= MAX(from, to) / size; row++)
        memset(&board->cells[row * size + MIN(from % size, to % size)], colour,
               (gsize)ABS(from % size - to % size) + 1);
}

static void read_property(const Property *property, Draft *draft)
{
    static const char *const adders[] = {"ab", "aw", "ae"};
    Colour mover = property_mover(property);
    if (mover != COLOUR_NONE) {
        read_move(property->value, mover, draft);
    } else if (property_is(property, "choice")) {
        draft_add_word(draft, span_trim(property->value), COLOUR_NONE);
    } else if (property_is(property, "pl") && draft->count == 0) {
        draft->set_up = TRUE;
        draft->start.turn =
            span_count(span_trim(property->value), "Ww2") ? COLOUR_WHITE : COLOUR_BLACK;
    } else {
        for (Colour colour = COLOUR_BLACK; colour <= COLOUR_NONE; colour++)
            if (property_is(property, adders[colour]))
                read_stones(property->value, colour, draft);
    }
}

/* What only Parlour writes. */
static void read_terms(const Property *properties, guint count, Draft *draft)
{
    Position *start = &draft->start;
    Span opening = property_find(properties, count, "opening");
    if (opening.at && !draft->guessed)
        opening_read(draft, opening);
    start->claim_fouls = span_is(property_find(properties, count, "fouls"), "claim");

    Span captures = property_find(properties, count, "captures");
    for (int i = 0; captures.at && start->game->pairs_to_win && i < 2; i++) {
        int pairs = span_take_number(&captures);
        start->captures[i] = MAX(pairs, 0);
        span_take_byte(&captures, ':');
        draft->set_up = TRUE;
    }
}

static void read_tree(const Property *properties, guint count, Draft *draft)
{
    if (!read_board(properties, count, draft))
        return;
    tree_read_fields(properties, count, draft);
    result_read(draft, property_find(properties, count, "re"));
    read_terms(properties, count, draft);
    for (guint i = 0; i < count; i++)
        read_property(&properties[i], draft);

    if (draft->set_up && draft->count > 0 && draft->steps[0].colour != COLOUR_NONE &&
        !property_find(properties, count, "pl").at)
        draft->start.turn = draft->steps[0].colour;
}

static gboolean recognises(Span text)
{
    return !span_is_empty(tree_find(text, MAX_PREAMBLE));
}

static void read_file(Span text, Draft *draft)
{
    tree_read_all(text, read_tree, draft);
}

const FileReader reader_sgf = {.recognises = recognises, .read = read_file};
