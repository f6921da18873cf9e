/* Piskvork's .psq, the format of the Gomocup tournament. */
#include "engine/formats/draft/results.h"
#include "engine/formats/notation.h"
#include "engine/formats/types/brackets.h"
#include "engine/formats/types/formats.h"
#include "engine/formats/types/writing.h"

#include <glib/gi18n.h>

/* After the moves: two names, a status, the rule, and the result that Parlour adds. */
enum { TRAILER_LINES = 5 };

static const char signature[] = "piskvorky", result_label[] = "result ";

/* The next line that is not blank, unless it begins another game. */
static Span take_line(Span *text)
{
    span_skip_space(text);
    return span_starts(*text, signature) ? span_take(text, 0) : span_trim(span_take_line(text));
}

/* Takes a number and a comma, or what a spreadsheet saves in its place. -1 if that is not next. */
static int take_cell(Span *line)
{
    int number = span_take_number(line);
    span_take(line, span_count(*line, " "));
    return span_count(span_take(line, 1), ",;\t") ? number : -1;
}

typedef struct {
    int x, y;
    gint64 milliseconds; /* 0 where unknown */
} Move;

static gboolean read_move(Span line, Move *move)
{
    enum { MOST_DIGITS = 11 };
    *move = (Move){take_cell(&line)};
    move->y = span_take_number(&line);
    if (move->x < 0 || move->y < 0 || span_count(line, "0123456789,;\t -") < span_length(line))
        return FALSE;
    span_take(&line, span_count(line, ",;\t "));
    for (int i = 0; i < MOST_DIGITS && g_ascii_isdigit(span_peek(line, 0)); i++)
        move->milliseconds = move->milliseconds * 10 + *line.at++ - '0';
    return TRUE;
}

static gboolean starts_like_move(Span line)
{
    return take_cell(&line) >= 0;
}

static gboolean is_status(Span line)
{
    return span_is(line, "-1") || span_is(line, "0");
}

/* Gives the game that the lines after the moves name, or NULL. */
static const Game *read_trailer(Span *text, gboolean second_began, Draft *draft)
{
    Span lines[TRAILER_LINES];
    for (int i = 0; i < TRAILER_LINES; i++)
        lines[i] = take_line(text);
    gboolean named = !span_is_empty(lines[1]) && (!is_status(lines[0]) || is_status(lines[2]));
    for (int i = 0; named && i < 2; i++)
        draft_set_field(draft, second_began ? 1 - i : i, lines[i], FALSE);

    const Game *game = NULL;
    for (int i = named ? 2 : 0; i < TRAILER_LINES; i++) {
        Span rest = lines[i];
        if (span_starts(rest, result_label))
            result_read(draft, span_after(rest, result_label));
        else if (take_cell(&rest) >= 0 && g_ascii_isalpha(span_peek(span_trim(rest), 0)))
            game = rule_read(draft, rest);
    }
    /* What looks like a name or the rule may be a damaged move, with more moves after it. */
    if (named ? starts_like_move(lines[0]) || starts_like_move(lines[1])
              : !game && !span_is_empty(lines[0]) && !is_status(lines[0]))
        draft_fail(draft, "%s", _("a line among its moves is not in the form column,row,time"));
    return game;
}

static void read_game(Span *text, Draft *draft)
{
    Span header = span_after(span_take_line(text), signature);
    int width = span_take_number(&header);
    int height = span_take_byte(&header, 'x') || span_take_byte(&header, 'X')
                     ? span_take_number(&header)
                     : -1;
    header = span_trim(header);
    gboolean second_began = span_length(header) > 2 && header.end[-1] == '1' &&
                            span_count((Span){header.end - 2, header.end}, ",;\t ");

    /* The rule comes last, and the board must be known before the first move. */
    Span moves = *text, ahead = *text;
    Move move;
    while (read_move(take_line(&ahead), &move))
        *text = ahead;
    draft_rectangle(draft, read_trailer(text, second_began, draft), width, height);
    while (read_move(take_line(&moves), &move)) {
        draft_add_point(draft, move.x - 1, move.y - 1, COLOUR_NONE);
        if (move.milliseconds > 0)
            draft_note_seconds(draft, move.milliseconds);
    }
    draft_finish(draft);
}

static gboolean find_header(Span *text)
{
    for (span_skip_space(text); !span_is_empty(*text); span_skip_space(text)) {
        if (span_starts(*text, signature))
            return TRUE;
        span_take_line(text);
    }
    return FALSE;
}

static gboolean recognises(Span text)
{
    Span head = {text.at, brackets_find(text, MAX_PREAMBLE).at};
    head = span_take(&head, MAX_PREAMBLE);
    return find_header(&head);
}

static void read_file(Span text, Draft *draft)
{
    while (!draft_is_full(draft) && find_header(&text))
        read_game(&text, draft);
}

/* Which is all that tells a reader that fouls had to be claimed. */
static gboolean goes_past_foul(const SavedGame *game)
{
    Position position = saved_game_position(game, 0);
    for (guint i = 0; i + 1 < game->length && position.foul == REFUSAL_NONE; i++)
        position_apply_or_foul(&position, saved_game_action(game, i));
    return position.foul != REFUSAL_NONE;
}

static const char *objection(const SavedGame *game)
{
    if (game->game != &game_gomoku && game->game != &game_gomoku_standard &&
        game->game != &game_renju)
        return _("that format is for Gomoku and Renju");
    if (game->setup)
        return _("that format has no set-up positions");
    if (game->claim_fouls && !goes_past_foul(game))
        return _("that format has no claims of fouls");
    for (guint i = 0; i < game->length; i++)
        if (saved_game_action(game, i).kind != ACTION_POINT)
            return _("that format has no passes, and none of the choices of an opening");
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        Span name = span_of(game->facts.names[colour]);
        if (starts_like_move(name) || span_starts(name, signature))
            return _("a player’s name would be taken for part of the game");
    }
    return NULL;
}

static guint append(GString *text, const SavedGame *game)
{
    const char *const *names = game->facts.names;
    /* Untranslated: the format's own words. */
    g_string_append_printf(text, "Piskvorky %dx%d, 11:11, 0\n", game->size, game->size);
    NodeId node = NODE_ROOT;
    for (guint i = 0; i < game->length; i++) {
        int point = saved_game_action(game, i).point;
        node = game->tree ? game_tree_child(game->tree, node) : node;
        Notes notes = game->tree ? game_tree_notes(game->tree, node) : NULL;
        gint64 taken = notes_read_seconds(notes_find(notes, NOTE_SECONDS));
        g_string_append_printf(text, "%d,%d,%" G_GINT64_FORMAT "\n", point % game->size + 1,
                               point / game->size + 1, MAX(taken, 0));
    }
    for (int i = 0; (*names[COLOUR_BLACK] || *names[COLOUR_WHITE]) && i < 2; i++)
        g_string_append_printf(text, "%s\n", *names[i] ? names[i] : "?");
    g_string_append_printf(text, "-1\n0,%s\n", rule_name(game->game));
    if (game->facts.winner != saved_game_position(game, game->length).winner) {
        /* Untranslated: the format's own word. */
        g_string_append(text, "Result ");
        result_append(text, game);
        g_string_append_c(text, '\n');
    }
    return writer_losses(game, ~(guint)(LOSS_NAMES | LOSS_RESULT), " " NOTE_SECONDS " ");
}

const FileReader reader_psq = {.recognises = recognises, .read = read_file};
const FileWriter writer_psq = {
    "psq", N_("Piskvork game"), "psq", .one_game = TRUE, .objection = objection, .append = append};
