/* Transcripts, move strings and position strings, as programs save them and people paste them. */
#include "engine/formats/draft/results.h"
#include "engine/formats/moves.h"
#include "engine/formats/notation.h"
#include "engine/formats/types/formats.h"
#include "engine/formats/types/list-line.h"
#include "engine/formats/types/survey.h"
#include "engine/rules/opening.h"

#include <glib/gi18n.h>

enum {
    WRAPPED_WIDTH = 40, /* a line this long may have been broken only to fit */
    LONGEST_TERMS = 100,
};

typedef struct {
    Draft *draft;
    Guess guess; /* for a list that has no terms */
    gboolean guessed;
    gboolean winners_first; /* whether a 1 before the moves is Black's win rather than a number */
    Span title;             /* the last line, if it was one */
    Span terms;             /* the last title that was the name of a game and its options */

    gboolean has_long_line; /* so it is not laid out with a turn on each */

    gboolean begun;
    gboolean closed;   /* by a winner or a name on its line */
    gboolean labelled; /* with terms of its own */
    Line played;       /* the game so far, as far as anyone has asked */
    guint steps;       /* of the draft that are in it */
    int number;        /* the last move number that had no mark after it */
    gsize width;       /* of the last line of moves */
    ListKind interval; /* the most that has come since that line: a blank or a title */
} Reading;

static Span take_term(Span *text)
{
    span_skip_space(text);
    return span_take(text, span_count_until(*text, " \t"));
}

/* The game of "renju" or "renju size=19 opening=rif"; NULL for any other title. */
static const Game *terms_game(Span title)
{
    if (span_is_empty(title) || span_length(title) > LONGEST_TERMS)
        return NULL;
    Span first = take_term(&title);
    while (!span_is_empty(title))
        if (!span_after(take_term(&title), "=").at)
            return NULL;
    g_autofree char *name = g_strndup(first.at, span_length(first));
    return game_find(name);
}

static void read_terms(Span terms, Draft *draft)
{
    Span size = span_after(terms, "size="), opening = span_after(terms, "opening=");
    int number = span_take_number(&size);
    draft_board(draft, terms_game(terms), MAX(number, 0));
    if (opening.at)
        opening_read(draft, take_term(&opening));
    draft->start.claim_fouls = span_after(terms, "fouls=claim").at != NULL;
}

static gboolean try_move(Line *line, Action action)
{
    if (action.kind != ACTION_PASS && line_must_pass(line))
        line_apply(line, (Action){ACTION_PASS, POINT_NONE});
    return line_apply(line, action) == REFUSAL_NONE;
}

/* Brings `played` up to date. FALSE if an illegal move is in the way. */
static gboolean catch_up(Reading *reading)
{
    const Draft *draft = reading->draft;
    if (reading->steps == 0)
        line_start(&reading->played, &draft->start);
    while (reading->steps < draft->count &&
           try_move(&reading->played, draft->steps[reading->steps].action))
        reading->steps++;
    return reading->steps == draft->count && draft->misread == REFUSAL_NONE;
}

/* Plays as many of the moves as are legal, and returns their number. `all` says if that is all. */
static guint try_moves(Line *line, Span moves, gboolean *all)
{
    guint count = 0;
    Span word;
    *all = FALSE;
    for (WordKind kind; (kind = moves_next(&moves, &word)) != WORD_END;) {
        Action action;
        if (kind != WORD_MOVE)
            continue;
        if (moves_parse(&line->position, word, &action) != REFUSAL_NONE || !try_move(line, action))
            return count;
        count++;
    }
    *all = TRUE;
    return count;
}

static void guess(Reading *reading, Span text)
{
    const FileHints *hints = &reading->draft->hints;
    Survey survey;
    survey_start(&survey);
    for (text = span_take(&text, MAX_PREAMBLE); !span_is_empty(text);) {
        ListLine line;
        gboolean signed_first = span_starts(text, "-1");
        list_line_take(&text, &line);
        reading->winners_first |= signed_first && line.winner == WINNER_WHITE;
        if (line.kind == LIST_MOVES && !terms_game(line.title) && !survey_is_sure(&survey, hints))
            survey_add(&survey, line.moves);
    }
    reading->guess = survey_guess(&survey, hints, FALSE);
    reading->guessed = TRUE;
}

static void finish(Reading *reading)
{
    if (reading->begun)
        draft_finish(reading->draft);
    reading->begun = reading->labelled = reading->closed = FALSE;
    reading->steps = 0;
    reading->number = 0;
}

/* `text` is the file from that line on. */
static void begin(Reading *reading, const ListLine *line, Span text)
{
    finish(reading);
    reading->begun = TRUE;
    reading->labelled = terms_game(line->title) != NULL;
    Span terms = reading->labelled ? line->title : reading->terms;
    if (terms.at) {
        read_terms(terms, reading->draft);
    } else {
        if (!reading->guessed)
            guess(reading, text);
        draft_guessed_board(reading->draft, &reading->guess);
    }
    Span title = reading->labelled ? span_of("") : line->title;
    if (!line->name.at)
        draft_tag(reading->draft, TAG_TITLE, title.at ? title : reading->title, FALSE);
}

/* The index of the step that played the line's first move; -1 if none did. */
static int find_first_move(const Draft *draft, Span moves)
{
    Span word;
    Action first;
    if (moves_next(&moves, &word) != WORD_MOVE ||
        moves_parse(&draft->start, word, &first) != REFUSAL_NONE)
        return -1;
    for (guint i = 0; first.kind == ACTION_POINT && i < draft->count; i++)
        if (action_equal(first, draft->steps[i].action))
            return (int)i;
    return -1;
}

/* Few lines of Reversi are legal both from the start and from where the game stands. */
static gboolean restarts_reversi(Reading *reading, const ListLine *line, gboolean apart)
{
    if (apart && find_first_move(reading->draft, line->moves) >= 0)
        return TRUE;
    gboolean sound = catch_up(reading), all;
    Line onward = reading->played, afresh;
    gboolean over = line_position(&onward)->winner != WINNER_NONE;
    guint further = sound ? try_moves(&onward, line->moves, &all) : 0;
    Position start = position_start(&game_reversi, game_reversi.size);
    line_start(&afresh, &start);
    guint anew = try_moves(&afresh, line->moves, &all);
    if (anew == further)
        return apart || over;
    return anew > further && (all || line->count >= FEW_MOVES);
}

/* Any line could start a game of stones in a row, so the layout has to tell. */
static gboolean restarts_rows(Reading *reading, const ListLine *line, gboolean apart)
{
    if (line->count < FEW_MOVES)
        return FALSE;
    gboolean fits = catch_up(reading);
    Line onward = reading->played;
    if (onward.position.winner != WINNER_NONE || find_first_move(reading->draft, line->moves) == 0)
        return TRUE;
    if (line->run_together && reading->width < WRAPPED_WIDTH)
        return TRUE;
    if (fits)
        try_moves(&onward, line->moves, &fits);
    return apart && !fits;
}

/* A file may have a game on each line, or one game on many. */
static gboolean starts_game(Reading *reading, const ListLine *line)
{
    const Draft *draft = reading->draft;
    if (!reading->begun || reading->closed || terms_game(line->title) ||
        (reading->labelled && line->run_together))
        return TRUE;
    /* Before a long run of moves, a number counts games. */
    if (line->number >= 0 && draft->count > 0 &&
        !(line->run_together && line->count >= FEW_MOVES && line->number != (int)draft->count + 1))
        return line->number <= 1;
    gboolean titled = reading->interval == LIST_TITLE || line->title.at || line->name.at;
    if (line->count < 2 && !titled)
        return FALSE;

    if (line->count < FEW_MOVES && reading->has_long_line &&
        find_first_move(draft, line->moves) == 0)
        return TRUE;

    gboolean apart =
        line->count >= FEW_MOVES && (line->run_together || reading->interval == LIST_BLANK);
    if (draft->start.game == &game_reversi)
        return restarts_reversi(reading, line, apart || titled);
    return titled || restarts_rows(reading, line, apart);
}

static void read_moves(Reading *reading, Span moves)
{
    Draft *draft = reading->draft;

    reading->width = span_length(moves);
    reading->interval = LIST_MOVES;

    Span word;
    for (WordKind kind; (kind = moves_next(&moves, &word)) != WORD_END;) {
        Span digits = word;
        int number = kind == WORD_NUMBER ? span_take_number(&digits) : -1;
        /* A number out of its order is more likely a move that lost its letter. */
        if (number == reading->number + 1 || number == (int)draft->count + 1 ||
            (draft->count == 0 && number == (int)draft->finished + 1))
            reading->number = number;
        else if (kind == WORD_OTHER && score_read(word, &draft->winner))
            result_read(draft, word);
        else if (kind != WORD_OTHER || span_count(word, "!?.") < span_length(word))
            draft_add_word(draft, word, COLOUR_NONE);
    }
}

static void read_board(Reading *reading, const ListLine *line)
{
    Draft *draft = reading->draft;
    finish(reading);
    reading->begun = TRUE;
    draft_board(draft, &game_reversi, 0);
    if (line->kind == LIST_BAD_BOARD) {
        draft_fail(draft, "%s", _("its board is not 64 squares and the side to move"));
    } else if (line->turn == COLOUR_NONE) {
        draft_fail(draft, "%s",
                   _("it does not say who is to move; add X for Black or O for White"));
    } else {
        memcpy(draft->start.cells, line->cells, sizeof line->cells);
        draft->start.turn = line->turn;
        draft->set_up = TRUE;
    }
    read_moves(reading, line->moves);
    /* Moves may follow on the next line, unless a semicolon has left room for them on this. */
    if (draft->count == 0 && span_after(line->moves, ";").at)
        finish(reading);
}

/* In the middle of a game, a line that starts with a point of the board, or is too short to be a
 * title, is moves with a slip in them. */
static gboolean is_slip(const Reading *reading, Span title)
{
    Span rest = title, word;
    Winner winner;
    Action action;
    if (!reading->begun || moves_next(&rest, &word) == WORD_END || score_read(word, &winner))
        return FALSE;
    if (moves_parse(&reading->draft->start, word, &action) == REFUSAL_NONE &&
        action.kind == ACTION_POINT)
        return TRUE;
    return span_is_empty(rest) && span_length(word) <= LONGEST_SLIP && g_ascii_isalnum(*word.at) &&
           !span_is(word, "end");
}

static void read_line(Reading *reading, const ListLine *line, Span text)
{
    Draft *draft = reading->draft;
    if (starts_game(reading, line))
        begin(reading, line, text);
    read_moves(reading, line->moves);
    if (line->name.at)
        draft_tag(draft, TAG_TITLE, line->name, FALSE);
    if (line->winner != WINNER_NONE)
        draft->winner = line->winner;
    else if (reading->winners_first && line->number == 1)
        draft->winner = WINNER_BLACK;
    reading->closed = line->whole;
    reading->has_long_line |= line->count >= FEW_MOVES;
    reading->title = (Span){NULL, NULL};
}

static void read_file(Span text, Draft *draft)
{
    Reading reading = {draft};
    while (!span_is_empty(text) && !draft_is_full(draft)) {
        Span from_line = text;
        ListLine line;
        list_line_take(&text, &line);
        if (line.kind == LIST_MOVES) {
            read_line(&reading, &line, from_line);
        } else if (line.kind == LIST_BOARD || line.kind == LIST_BAD_BOARD) {
            read_board(&reading, &line);
        } else if (terms_game(line.title)) {
            finish(&reading);
            reading.terms = line.title;
        } else if (line.kind == LIST_TITLE && is_slip(&reading, line.title)) {
            read_moves(&reading, line.title);
        } else if (reading.interval != LIST_TITLE) {
            reading.interval = line.kind;
            reading.title = span_take(&line.title, SAVED_MAX_TEXT);
        }
    }
    finish(&reading);
}

static gboolean recognises(Span text)
{
    ListLine line = {LIST_BLANK};
    if (memchr(text.at, 0, MIN(span_length(text), MAX_PREAMBLE)))
        return FALSE;
    for (text = span_take(&text, MAX_PREAMBLE); !span_is_empty(text) && line.kind <= LIST_TITLE;)
        list_line_take(&text, &line);
    return line.kind > LIST_TITLE;
}

const FileReader reader_list = {.recognises = recognises, .read = read_file};
