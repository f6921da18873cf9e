#include "engine/formats/types/survey.h"

#include "engine/formats/moves.h"

enum { GAP_NONE, GAP_SPACE, GAP_LINE, GAP_NUMBER };
enum { BETWEEN_TURNS, INSIDE_TURNS };
enum { SURELY_REVERSI = 2, LAID_OUT = 9, LARGE_SIZE = 19 };

void survey_start(Survey *survey)
{
    Position start = position_start(&game_reversi, game_reversi.size);
    *survey = (Survey){.gaps = {GAP_NUMBER, GAP_NONE}};
    line_start(&survey->line, &start);
}

static void add_gap(Survey *survey, Span gap, gboolean new_line)
{
    int width = span_count_until(gap, "0123456789") < span_length(gap)         ? GAP_NUMBER
                : new_line || span_count_until(gap, "\r\n") < span_length(gap) ? GAP_LINE
                : span_is_empty(gap) || span_is(gap, "-")                      ? GAP_NONE
                                                                               : GAP_SPACE;
    if (survey->points % 2 == 1)
        survey->gaps[BETWEEN_TURNS] = MIN(survey->gaps[BETWEEN_TURNS], width);
    else
        survey->gaps[INSIDE_TURNS] = MAX(survey->gaps[INSIDE_TURNS], width);
}

static void add_point(Survey *survey, Span word, int column, int number)
{
    Line *line = &survey->line;
    if (survey->as_reversi == survey->points && survey->as_reversi < SURELY_REVERSI)
        survey->as_reversi +=
            line_apply(line, (Action){ACTION_POINT, position_point(&line->position, column,
                                                                   number)}) == REFUSAL_NONE;
    if (survey->points++ == 0)
        memcpy(survey->first, word.at, MIN(span_length(word), sizeof survey->first - 1));
    survey->side = MAX(survey->side, MAX(column + 1, number));
    survey->has_i |= column == 'i' - 'a';
}

void survey_add(Survey *survey, Span moves)
{
    const char *start = moves.at, *last = start;
    Span word;
    for (WordKind kind;
         survey->as_reversi < SURELY_REVERSI && (kind = moves_next(&moves, &word)) != WORD_END;) {
        Span digits = {word.at + 1, word.end};
        int column = g_ascii_tolower(*word.at) - 'a', number = span_take_number(&digits);
        if (kind != WORD_MOVE || number < 1 || MAX(column + 1, number) > BOARD_MAX_SIZE)
            continue;
        if (survey->points > 0 && survey->points < LAID_OUT)
            add_gap(survey, (Span){last, word.at}, last == start);
        add_point(survey, word, column, number);
        last = word.end;
    }
}

gboolean survey_is_sure(const Survey *survey, const FileHints *hints)
{
    return survey->as_reversi == SURELY_REVERSI || hints->game == &game_reversi;
}

/* It is Reversi if it opens like Reversi, or keeps to that board for long. A list with a slip must
 * not pass for Gomoku, where nearly anything is legal. */
static gboolean is_reversi(const Survey *survey, gboolean usually)
{
    enum { LONG = 6 };
    return survey->as_reversi == SURELY_REVERSI ||
           (survey->side <= game_reversi.size && !span_is(span_of(survey->first), "h8") &&
            (usually || survey->as_reversi > 0 || survey->points >= LONG));
}

Guess survey_guess(const Survey *survey, const FileHints *hints, gboolean usually_reversi)
{
    enum { TWO_TURNS_EACH = 5 };
    Guess guess = {hints->game, hints->size};
    Span first = span_of(survey->first);
    gboolean large = guess.size == 0 || guess.size == LARGE_SIZE;
    /* Pente opens in the centre, which is K10 where the columns skip I. */
    gboolean lettered_as_go = large && span_is(first, "k10") && !survey->has_i;
    if (!guess.game &&
        (guess.size ? guess.size == game_reversi.size : is_reversi(survey, usually_reversi))) {
        guess.game = &game_reversi;
    } else if (!guess.game && survey->points >= TWO_TURNS_EACH &&
               survey->gaps[BETWEEN_TURNS] > survey->gaps[INSIDE_TURNS]) {
        guess.game = &game_connect6;
        guess.unsure = !span_is(first, "j10");
        guess.size = !guess.size && span_is(first, "h8") && survey->side <= game_gomoku.size
                         ? game_gomoku.size
                         : guess.size;
    } else if (!guess.game && lettered_as_go && *first.at == 'K') {
        guess.game = &game_pente;
        guess.unsure = TRUE;
    }
    guess.skips_i = guess.game == &game_pente && lettered_as_go;
    if (!guess.size && !guess.game && (survey->side > game_gomoku.size || span_is(first, "j10")))
        guess.size = MAX(survey->side, LARGE_SIZE);
    return guess;
}

void draft_guessed_board(Draft *draft, const Guess *guess)
{
    draft_board(draft, guess->game, guess->size);
    draft->hints_count = TRUE;
    draft->skips_i = guess->skips_i;
    draft->unsure |= guess->unsure;
}
