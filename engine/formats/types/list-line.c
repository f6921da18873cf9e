#include "engine/formats/types/list-line.h"

#include "engine/formats/draft/results.h"
#include "engine/formats/moves.h"
#include "engine/formats/notation.h"

enum { ROW = 8 };

/* Takes the squares that start `text`, up to a full board. Returns how many it holds then. */
static guint take_squares(Span *text, uint8_t cells[LIST_SQUARES], guint count)
{
    Colour colour;
    for (; count < LIST_SQUARES; text->at++) {
        span_skip_space(text);
        if (!square_read(span_peek(*text, 0), &colour))
            break;
        cells[count++] = (uint8_t)colour;
    }
    return count;
}

static Colour take_turn(Span *text)
{
    static const char *const words[][2] = {{"black", "white"}, {"b", "w"}, {"x", "o"}, {"*", "o"}};
    span_skip_space(text);
    Span rest = *text, word = span_take(&rest, span_count_until(rest, " \t;,"));
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
        for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
            if (span_is(word, words[i][colour])) {
                span_skip_space(&rest);
                /* Untranslated: what files say. */
                span_take(&rest, span_starts(rest, "to move") ? strlen("to move") : 0);
                *text = rest;
                return colour;
            }
        }
    }
    return COLOUR_NONE;
}

/* A row of dashes or of stars is only a rule under a title. */
static gboolean is_mixed(const uint8_t *cells, guint count)
{
    return count > 1 && memcmp(cells, cells + 1, count - 1) != 0;
}

static gboolean take_board(Span first, Span *text, ListLine *line)
{
    Span rest = first, ahead = *text;
    guint count = take_squares(&rest, line->cells, 0);
    for (guint rows = 1; count == rows * ROW && rows < ROW && span_is_empty(rest); rows++) {
        span_skip_space(&ahead);
        rest = span_take_line(&ahead);
        count = take_squares(&rest, line->cells, count);
    }
    gboolean whole = count == LIST_SQUARES;
    line->turn = whole ? take_turn(&rest) : COLOUR_NONE;
    if (count < LIST_SQUARES / 2 || (line->turn == COLOUR_NONE && !is_mixed(line->cells, count)))
        return FALSE;

    if (whole && line->turn == COLOUR_NONE && span_is_empty(rest)) {
        Span below = ahead;
        span_skip_space(&below);
        Span side = span_trim(span_take_line(&below));
        Colour turn = take_turn(&side);
        if (turn != COLOUR_NONE && span_is_empty(side)) {
            line->turn = turn;
            ahead = below;
        }
    }
    *text = ahead;
    Colour extra;
    line->kind = whole && !square_read(span_peek(rest, 0), &extra) ? LIST_BOARD : LIST_BAD_BOARD;
    /* In a file of problems, what follows is the answers: "A2:+38; C7:+36". */
    rest = span_take(&rest, span_count_until(rest, "%"));
    if (span_count_until(rest, ":") == span_length(rest))
        line->moves = rest;
    return TRUE;
}

/* Whether the line is moves, perhaps with slips among them, rather than prose. */
static gboolean count_moves(Span text, ListLine *line)
{
    guint others = 0, long_words = 0;
    gboolean opens_with_move = FALSE;
    const char *last_end = NULL;
    Span word;
    Winner winner;
    for (WordKind kind; (kind = moves_next(&text, &word)) != WORD_END;) {
        if (kind == WORD_MOVE) {
            opens_with_move |= others == 0;
            if (++line->count == 2)
                line->run_together = word.at == last_end;
            last_end = word.end;
        } else if (kind == WORD_OTHER && !score_read(word, &winner)) {
            others++;
            long_words += span_length(word) > LONGEST_SLIP;
        }
        /* The rest cannot turn so many moves into a title. */
        if (line->count == ROW && others == 0)
            break;
    }
    return line->count > (opens_with_move || line->number >= 0 ? long_words : others) ||
           (line->count > 0 && line->number >= 0 && long_words <= 1);
}

static gboolean is_wide(Span gap)
{
    return span_after(gap, "  ").at || span_after(gap, "\t").at ||
           span_after(gap, "\u00a0\u00a0").at || span_after(gap, "\u00a0 ").at ||
           span_after(gap, "\u3000").at;
}

/* Whether the words beside a run of moves are a winner or a name, rather than a slip. */
static gboolean read_aside(Span words, gboolean set_apart, guint moves, ListLine *line)
{
    Winner winner;
    moves_take_gap(&words);
    while (!span_is_empty(words) && span_count((Span){words.end - 1, words.end}, " \t,;"))
        words.end--;
    if (span_is_empty(words) || score_read(words, &winner) ||
        span_count(words, "!?.") == span_length(words))
        return FALSE;
    if (moves >= FEW_MOVES && winner_read(words, &line->winner))
        return line->whole = TRUE;
    gboolean titled = span_length(words) > LONGEST_SLIP && !g_ascii_islower(*words.at) &&
                      !g_ascii_isdigit(*words.at);
    if (!set_apart && !(titled && moves >= FEW_MOVES))
        return FALSE;
    line->name = words;
    return line->whole = TRUE;
}

typedef struct {
    Span moves;
    guint count;
    gboolean together;
} Run;

/* The longest stretch of moves, and of move numbers among them. */
static Run find_run(Span text, guint *all)
{
    Run best = {{NULL, NULL}}, run = best;
    Span word;
    for (WordKind kind; (kind = moves_next(&text, &word)) != WORD_END;) {
        if (kind == WORD_OTHER ||
            (kind == WORD_MOVE && run.together && run.moves.end != word.at &&
             run.count >= FEW_MOVES && is_wide((Span){run.moves.end, word.at})))
            run = (Run){{NULL, NULL}};
        if (kind != WORD_MOVE)
            continue;
        run.together = run.count == 0 || (run.together && run.moves.end == word.at);
        run.moves = (Span){run.count++ ? run.moves.at : word.at, word.end};
        ++*all;
        best = run.count > best.count ? run : best;
    }
    return best;
}

/* Takes a winner or a name off either end of the moves. */
static void take_asides(ListLine *line)
{
    guint all = 0;
    /* Most lines of a large file have no gap at all. The last two bytes begin wide spaces. */
    if (span_count_until(line->moves, " \t,;\xc2\xe3") == span_length(line->moves))
        return;
    Run run = find_run(line->moves, &all);
    if (run.count < 2)
        return;
    Span before = {line->moves.at, run.moves.at}, after = {run.moves.end, line->moves.end};
    Span rest = after, gap = moves_take_gap(&rest), word;
    gboolean solid = run.together && run.count >= FEW_MOVES;
    /* A name may look like a move in part, but moves on both sides of a word are a slip. */
    if (all > run.count + (solid || is_wide(gap)))
        return;
    if (!span_is_empty(gap) && read_aside(after, solid || is_wide(gap), run.count, line))
        line->moves.end = run.moves.end;

    /* Numbers alone before the moves count games or moves, but for a winner of 0 or -1. */
    rest = before;
    WordKind kind = moves_next(&rest, &word);
    gboolean counts = kind == WORD_END || (kind == WORD_NUMBER && !span_is(word, "0") &&
                                           moves_next(&rest, &word) == WORD_END);
    if (!counts && span_count((Span){before.end - 1, before.end}, " \t,;") &&
        read_aside(before, solid || is_wide(before), solid ? run.count : 0, line))
        line->moves.at = run.moves.at;
}

void list_line_take(Span *text, ListLine *line)
{
    Span whole = span_trim(span_take_line(text)), rest = whole, word;
    *line = (ListLine){.kind = LIST_BLANK, .number = -1, .winner = WINNER_NONE};
    if (span_count(whole, ",;\t \x1a") == span_length(whole) || take_board(whole, text, line))
        return;

    if (moves_next(&rest, &word) == WORD_OTHER && (rest = span_after(whole, ": ")).at) {
        line->title = (Span){whole.at, rest.at - strlen(": ")};
        line->moves = rest;
    } else {
        line->moves = whole;
    }
    if (!span_count(whole, "#%"))
        take_asides(line);
    rest = line->moves;
    line->number = span_take_number(&rest);
    line->kind = LIST_MOVES;
    /* A title such as "R2 final" would start with a capital. */
    gboolean small_point = g_ascii_islower(*whole.at) && g_ascii_isdigit(span_peek(whole, 1));
    if (span_count(whole, "#%") || !(count_moves(line->moves, line) || small_point)) {
        line->kind = LIST_TITLE;
        line->title = whole;
    }
}
