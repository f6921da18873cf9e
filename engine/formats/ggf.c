/* The Generic Game Format of the GGS server, NBoard and Edax. */
#include "engine/formats/formats.h"
#include "engine/formats/notation.h"
#include "engine/formats/tree.h"

#include <glib/gi18n.h>

enum { SQUARES = 64, EDAX_UNFINISHED = 127 };

static void read_squares(Span text, Draft *draft)
{
    for (int i = 0; i <= SQUARES; i++) {
        Colour colour = COLOUR_NONE;
        span_skip_space(&text);
        if (!square_read(span_peek(span_take(&text, 1), 0), &colour) ||
            (i == SQUARES && (colour == COLOUR_NONE || !span_is_empty(text)))) {
            draft_fail(draft, "%s", _("its board is not 64 squares and the side to move"));
            return;
        }
        if (i < SQUARES)
            draft->start.cells[i] = (uint8_t)colour;
        else
            draft->start.turn = colour;
    }
    draft->set_up = TRUE;
}

static void read_result(Span text, gboolean edax, Draft *draft)
{
    Span margin = span_take(&text, span_count_until(text, ":"));
    gboolean negative = span_take_byte(&margin, '-');
    span_take_byte(&margin, '+');
    gboolean level = span_count(margin, "0.") == span_length(margin);
    int discs = span_take_number(&margin);
    if (discs < 0 || (edax && discs == EDAX_UNFINISHED))
        return;

    Colour measured = edax ? draft->start.turn : COLOUR_BLACK;
    draft->winner = level ? WINNER_DRAW : (Winner)(negative ? colour_other(measured) : measured);
    draft->won_by = span_starts(text, ":r")   ? WON_BY_RESIGNATION
                    : span_starts(text, ":t") ? WON_ON_TIME
                                              : WON_UNSTATED;
}

/* Old server games are dated in seconds since 1970. */
static void mend_date(GString *date)
{
    guint64 seconds;
    if (date->len < 9 || !g_ascii_string_to_unsigned(date->str, 10, 0, G_MAXUINT32, &seconds, NULL))
        return;
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc((gint64)seconds);
    g_autofree char *day = g_date_time_format(time, "%F");
    g_string_assign(date, day);
}

static void read_tree(const Property *properties, guint count, Draft *draft)
{
    Span name = property_find(properties, count, "gm");
    Span type = property_find(properties, count, "ty");
    Span board = property_find(properties, count, "bo"), sized = board.at ? board : type;
    if (!span_is(name, "othello") && !span_is(name, "reversi"))
        draft_skip(draft, "%s", _("it is not a game that Parlour plays"));
    if (span_count_until(type, "aA") < span_length(type))
        draft_skip(draft, "%s", _("Parlour does not play Reversi for the fewest discs"));
    int size = span_take_number(&sized);
    if (!draft_board(draft, &game_reversi, MAX(size, 0)))
        return;

    if (board.at)
        read_squares(sized, draft);
    tree_read_fields(properties, count, draft);
    Span place = property_find(properties, count, "pc");
    if (!span_is(place, "parlour"))
        mend_date(draft->fields[FIELD_DATE]);
    read_result(property_find(properties, count, "re"), span_is(place, "edax"), draft);
    for (guint i = 0; i < count; i++) {
        Colour mover = property_mover(&properties[i]);
        Span value = properties[i].value;
        if (mover != COLOUR_NONE)
            draft_add_word(draft, span_trim(span_take(&value, span_count_until(value, "/"))),
                           mover);
    }
}

/* SGF numbers its games, and GGF names them. */
static gboolean recognises(Span text)
{
    Span tree = tree_find(text, MAX_PREAMBLE);
    Span name = span_after(span_take(&tree, MAX_PREAMBLE), "gm");
    while (name.at && !span_take_byte(&name, '['))
        name = span_after(name, "gm");
    span_skip_space(&name);
    return span_starts(name, "othello") || span_starts(name, "reversi") ||
           (g_ascii_isalpha(span_peek(name, 0)) && span_after(name, "]bo[").at);
}

static void read_file(Span text, Draft *draft)
{
    tree_read_all(text, read_tree, draft);
}

static void append_result(GString *text, const SavedGame *game)
{
    static const char *const causes[] = {"", ":r", ":t"};
    static const int forfeits[] = {SQUARES, -SQUARES, 0};
    Position end = saved_game_position(game, game->length);
    int score[2];
    position_score(&end, end.winner, score);
    if (game->facts.winner == WINNER_NONE)
        g_string_append(text, "RE[?]");
    else
        g_string_append_printf(text, "RE[%+d.000%s]",
                               end.winner == WINNER_NONE
                                   ? forfeits[game->facts.winner]
                                   : score[COLOUR_BLACK] - score[COLOUR_WHITE],
                               causes[game->facts.won_by]);
}

static void append(GString *text, const SavedGame *game)
{
    Position start = saved_game_position(game, 0);
    /* Untranslated: the format's own words. */
    g_string_append(text, "(;GM[Othello]PC[Parlour]");
    tree_append_fields(text, &game->facts);
    g_string_append(text, "TY[8]");
    append_result(text, game);
    g_string_append(text, "BO[8 ");
    squares_append(text, &start, "*O-", " ");
    g_string_append_c(text, ']');
    for (guint i = 0; i < game->length; i++) {
        Action action = saved_game_action(game, i);
        g_string_append(text, (start.turn + i) % 2 == COLOUR_BLACK ? "B[" : "W[");
        g_string_append(text,
                        action.kind == ACTION_PASS ? "PA" : action_token(&start, action).text);
        g_string_append_c(text, ']');
    }
    g_string_append(text, ";)\n");
}

const FileReader reader_ggf = {.recognises = recognises, .read = read_file};
const FileWriter writer_ggf = {"ggf", N_("Generic Game Format"), "ggf",
                               .objection = writer_only_reversi, .append = append};
