/* Reads Portable Game Notation, as Reversi's databases, Edax, PlayOK and pente.org use it. */
#include "engine/formats/draft/results.h"
#include "engine/formats/memory.h"
#include "engine/formats/moves.h"
#include "engine/formats/types/brackets.h"
#include "engine/formats/types/formats.h"
#include "engine/formats/types/pgn-tags.h"
#include "engine/formats/types/survey.h"

#include <glib/gi18n.h>

typedef struct {
    Draft *draft;
    StepId *forks; /* where each open variation was begun */
    guint depth;
    PgnHeader header;
    gboolean begun, has_board;
    gboolean closed; /* by a result */
    gboolean due;    /* whether the notes since `mark` wait for the first move of a variation */
    gsize mark;
    guint turns;      /* in PlayOK's five in a row, where the players' words alternate */
    gboolean swapped; /* whether the second of them has Black */
} Reading;

static const char breaks[] = "[{();$%";

/* Takes a comment in braces, and gives what is inside; `at` is NULL if it is never closed. */
static Span take_braces(Span *text, gboolean garbled)
{
    Span inside = {++text->at, NULL};
    for (;;) {
        inside.end = span_take(text, span_count_until(*text, "}")).end;
        if (span_is_empty(span_take(text, 1)))
            return (Span){NULL, NULL};
        /* In garbled text, a brace may be the second byte of a character. */
        if (!garbled || !(inside.end[-1] & 0x80) ||
            span_peek(*text, span_count_until(*text, "{}")) != '}')
            return inside;
    }
}

/* The moves must be seen before the board is known that they are on. */
static Guess guess_game(const Reading *reading, Span text)
{
    enum { FAR_ENOUGH = 4096 };
    const FileHints *hints = &reading->draft->hints;
    Survey survey;
    survey_start(&survey);
    text = span_take(&text, FAR_ENOUGH);
    while (!span_is_empty(text) && *text.at != '[' && !survey_is_sure(&survey, hints)) {
        if (*text.at == '{')
            take_braces(&text, FALSE);
        else if (*text.at == ';' || *text.at == '%')
            span_take_line(&text);
        else
            survey_add(&survey, span_take(&text, MAX(span_count_until(text, "[{;%"), 1)));
    }
    return survey_guess(&survey, hints, TRUE);
}

static void choose_board(Reading *reading, Span text)
{
    const PgnHeader *header = &reading->header;
    Draft *draft = reading->draft;
    if (reading->has_board)
        return;
    reading->has_board = TRUE;
    if (header->game || header->playok_rows || header->pente_org) {
        draft_board(draft, header->game, header->pente_org ? game_pente.size : header->size);
    } else if (header->fen.at) {
        draft_board(draft, &game_reversi, 0);
    } else {
        Guess guess = guess_game(reading, text);
        draft_guessed_board(draft, &guess);
    }
    pgn_finish_header(header, draft);
}

/* PlayOK names the players, and gives the result, by who began. */
static void swap_players(Draft *draft)
{
    GString *first = draft->fields[FIELD_BLACK];
    draft->fields[FIELD_BLACK] = draft->fields[FIELD_WHITE];
    draft->fields[FIELD_WHITE] = first;
    for (Notes tags = draft->tags->str; *tags;) {
        char *name = draft->tags->str + (tags - draft->tags->str);
        if (name_is_among(name, " " TAG_BLACK_RATING " " TAG_WHITE_RATING " "))
            *name = *name == 'B' ? 'W' : 'B';
        notes_next(&tags, &(Note){0});
    }
}

static void finish(Reading *reading)
{
    Draft *draft = reading->draft;
    if (reading->begun) {
        choose_board(reading, span_of(""));
        if (reading->depth > 0)
            draft_fail(draft, "%s", _("a comment or a variation is never closed"));
        /* Edax's "1-0" is a win for whoever moved first. */
        gboolean turned = reading->header.edax && draft->start.turn == COLOUR_WHITE;
        if ((turned || reading->swapped) && draft->winner <= WINNER_WHITE)
            draft->winner = (Winner)colour_other((Colour)draft->winner);
        if (reading->swapped)
            swap_players(draft);
        draft_finish(draft);
    }
    *reading = (Reading){draft, reading->forks};
}

static void read_tag(Reading *reading, Span name, Span value)
{
    if (reading->has_board || reading->closed || pgn_repeats_tag(&reading->header, name))
        finish(reading);
    reading->begun = TRUE;
    pgn_read_tag(&reading->header, name, value, reading->draft);
}

/* Gives whether the word was only a player's turn in the choice of colours. */
static gboolean read_turn(Reading *reading, Span word)
{
    Draft *draft = reading->draft;
    gboolean choice = span_is(word, "white") || span_is(word, "black");
    gboolean second = reading->turns++ % 2;
    if (choice && !notes_find(draft->tags->str, TAG_RULES))
        draft_tag(draft, TAG_RULES, span_of("Swap2"), FALSE);
    if (choice)
        reading->swapped = second == span_is(word, "black");
    else if (!span_is(word, "--"))
        reading->swapped = second == (draft->count % 2 == 0);
    return choice || span_is(word, "--");
}

static void read_sign(Draft *draft, Span word)
{
    for (int i = 0; i < PGN_SIGNS; i++)
        if (span_is(word, pgn_signs[i].sign))
            draft_note(draft, pgn_signs[i].note.name, span_of(pgn_signs[i].note.value), FALSE);
}

static void read_move(Reading *reading, Span word, Span onward)
{
    Draft *draft = reading->draft;
    if (reading->closed)
        finish(reading);
    choose_board(reading, onward);
    reading->begun = TRUE;
    if (reading->header.playok_rows && !draft->aside && read_turn(reading, word))
        return;
    draft_add_word(draft, word, COLOUR_NONE);
    if (reading->due)
        draft_move_notes(draft, reading->mark);
    reading->due = FALSE;
}

/* `end` is that of the file. */
static void read_moves(Reading *reading, Span text, const char *end)
{
    Draft *draft = reading->draft;
    Span word;
    for (WordKind kind; (kind = moves_next(&text, &word)) != WORD_END;) {
        Winner winner;
        if (kind == WORD_OTHER && score_read(word, &winner)) {
            /* The tag may have given the score, and this only the winner. */
            if (!draft->aside && winner != WINNER_NONE)
                result_read(draft, word);
            reading->closed |= !draft->aside;
        } else if (kind != WORD_MOVE && span_count(word, "!?.") == span_length(word)) {
            read_sign(draft, word);
        } else if (kind == WORD_MOVE || !reading->closed) {
            read_move(reading, word, (Span){word.at, end});
        }
    }
}

static void read_glyph(Reading *reading, Span *text)
{
    text->at++;
    Span digits = span_take(text, span_count(*text, "0123456789")), rest = digits;
    int number = span_take_number(&rest);
    if (number >= 1 && number <= PGN_SIGNS)
        read_sign(reading->draft, span_of(pgn_signs[number - 1].sign));
    else if (number >= 0)
        draft_note(reading->draft, NOTE_GLYPH, digits, FALSE);
}

/* Takes "[%emt 0:01:02.5]", the time that a move took, from the start of a comment. */
static void take_time(Draft *draft, Span *comment)
{
    enum { LONGEST = 20 };
    Span rest = *comment;
    if (!span_starts(span_take(&rest, strlen("[%emt")), "[%emt"))
        return;
    gint64 hours = span_take_number(&rest);
    gint64 minutes = span_take_byte(&rest, ':') ? span_take_number(&rest) : -1;
    if (hours < 0 || minutes < 0 || !span_take_byte(&rest, ':'))
        return;
    Span digits = span_take(&rest, MIN(span_count(rest, "0123456789."), LONGEST));
    g_autofree char *seconds = g_strndup(digits.at, span_length(digits));
    if (notes_read_seconds(seconds) >= 0 && span_take_byte(&rest, ']')) {
        draft_note_seconds(draft, (hours * 60 + minutes) * 60000 + notes_read_seconds(seconds));
        *comment = span_trim(rest);
    }
}

/* Takes a row of lines that each begin with a semicolon, as one comment. */
static void read_line_comments(Draft *draft, Span *text)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    while (span_peek(*text, 0) == ';') {
        span_take(text, span_peek(*text, 1) == ' ' ? 2 : 1);
        Span line = span_take_line(text);
        if (memory_reserve(lines, span_length(line) + 1))
            g_string_append_c(g_string_append_len(lines, line.at, (gssize)span_length(line)), '\n');
        else
            draft_out_of_memory(draft);
    }
    Span comment = span_trim((Span){lines->str, lines->str + lines->len});
    if (!span_is_empty(comment))
        draft_note(draft, NOTE_COMMENT, comment, FALSE);
}

static void read_comment(Reading *reading, Span *text)
{
    Draft *draft = reading->draft;
    Span comment = take_braces(text, draft->garbled);
    if (!comment.at)
        draft_fail(draft, "%s", _("a comment or a variation is never closed"));
    comment = span_trim(comment);
    take_time(draft, &comment);
    if (!span_is_empty(comment))
        draft_note(draft, NOTE_COMMENT, comment, FALSE);
}

/* A variation stands in for the move before it. */
static void read_bracket(Reading *reading, char bracket)
{
    Draft *draft = reading->draft;
    if (bracket == '(' && reading->depth == GAMEFILE_MAX_DEPTH) {
        draft_fail(draft, _("its variations are nested more than %d deep"), GAMEFILE_MAX_DEPTH);
    } else if (bracket == '(') {
        reading->forks[reading->depth++] = draft->at;
        draft->at = draft_parent(draft, draft->at);
        reading->mark = draft_mark_notes(draft);
    } else if (reading->depth > 0) {
        draft->at = reading->forks[--reading->depth];
    } else {
        draft_fail(draft, "%s", _("it has a closing bracket too many"));
    }
    reading->due = bracket == '(';
    draft->aside = reading->depth > 0;
}

/* From the first line that begins with a tag; empty if there is none. */
static Span find_start(Span text)
{
    Span head = span_take(&(Span){text.at, text.end}, MAX_PREAMBLE), name, value;
    while (!span_is_empty(head)) {
        Span line = span_trim(span_take_line(&head));
        const char *start = line.at;
        if (pgn_take_tag(&line, TRUE, &name, &value))
            return (Span){start, text.end};
    }
    return (Span){text.end, text.end};
}

/* A comment in SGF may quote a tag, and a tag may quote SGF, so whichever comes first decides. */
static gboolean recognises(Span text)
{
    return find_start(text).at < brackets_find(text, MAX_PREAMBLE).at;
}

static void read_file(Span text, Draft *draft)
{
    StepId forks[GAMEFILE_MAX_DEPTH];
    Reading reading = {draft, forks};
    for (text = find_start(text); !span_is_empty(text) && !draft_is_full(draft);) {
        Span name, value;
        char next = *text.at;
        if (pgn_take_tag(&text, draft->garbled, &name, &value)) {
            read_tag(&reading, name, value);
        } else if (next == '[') {
            read_tag(&reading, span_of("?"), span_take_line(&text));
            draft_fail(draft, "%s", _("one of its tags is not in the form [Name \"value\"]"));
        } else if (next == '%') {
            span_take_line(&text);
        } else if (next == '$') {
            read_glyph(&reading, &text);
        } else if (next == ';') {
            read_line_comments(draft, &text);
        } else if (next == '{') {
            read_comment(&reading, &text);
        } else if (next == '(' || next == ')') {
            read_bracket(&reading, *text.at++);
        } else {
            read_moves(&reading, span_take(&text, MAX(span_count_until(text, breaks), 1)),
                       text.end);
        }
    }
    finish(&reading);
}

const FileReader reader_pgn = {.recognises = recognises, .read = read_file};
