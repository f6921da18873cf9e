/* Reads SGF, in the dialects of Reversi, five-in-a-row and Connect6 programs. */
#include "engine/formats/draft/results.h"
#include "engine/formats/moves.h"
#include "engine/formats/notation.h"
#include "engine/formats/types/brackets.h"
#include "engine/formats/types/formats.h"
#include "engine/formats/types/sgf-names.h"

#include <glib/gi18n.h>

enum { GM_GO = 1, GM_REVERSI = 2, GM_GOMOKU = 4, GM_ZJRENJU = 5, GM_CONNECT6 = 511 };
enum { RENJU_SIZE = 15, LARGEST_WITH_TT_PASS = 19 };

static gboolean has_digit(Span value)
{
    return g_ascii_isdigit(span_peek(span_trim(value), 1));
}

static Span first_move(const Record *record)
{
    for (guint i = 0; i < record->count; i++)
        if (part_mover(&record->parts[i]) != COLOUR_NONE)
            return span_trim(record->parts[i].value);
    return (Span){NULL, NULL};
}

/* Go opens in a corner, and five in a row near the centre. */
static gboolean opens_as_go(Span move, int size)
{
    enum { NEAR = 3, GO_SIZE = 19, SMALL_GO_SIZE = 13 };
    int centre = 'a' + (size ? size : RENJU_SIZE) / 2, near = size == SMALL_GO_SIZE ? 2 : NEAR;
    return (size == 0 || size == GO_SIZE || size == SMALL_GO_SIZE) && span_length(move) == 2 &&
           !has_digit(move) && ABS(g_ascii_tolower(move.at[0]) - centre) > near &&
           ABS(g_ascii_tolower(move.at[1]) - centre) > near;
}

/* Go editors are used for Renju too, so it takes the trappings of Go on another size of board. */
static gboolean is_go(const Record *record, int size)
{
    Span komi = record_find(record, "KM"), handicap = record_find(record, "HA");
    Span result = record_find(record, "RE");
    return size != RENJU_SIZE &&
           (span_count(komi, "0.") < span_length(komi) || span_take_number(&handicap) > 0 ||
            (span_after(result, "+").at && span_after(result, ".5").at) ||
            record_find(record, "TB").at || opens_as_go(first_move(record), size));
}

/* NULL for some kind of five in a row. */
static const Game *find_game(const Record *record, int size, Draft *draft)
{
    Span text = record_find(record, "GM"), digits = text;
    int number = span_take_number(&digits);
    if (number == GM_REVERSI || (!text.at && size == game_reversi.size))
        return &game_reversi;
    if (number == GM_CONNECT6)
        return &game_connect6;
    const Game *game = rule_read(draft, record_find(record, "RU"));
    if (game || (number < 0 && (game = rule_read(draft, text))))
        return game;
    if (!text.at && has_digit(first_move(record)))
        return &game_connect6;

    if (draft->hints.game || number == GM_GOMOKU || number == GM_ZJRENJU || span_is(text, "gomoku"))
        return NULL;
    if (text.at && number != GM_GO)
        draft_skip(draft, "%s", _("it is not a game that Parlour plays"));
    else if (is_go(record, size))
        draft_skip(draft, "%s", _("it is a game of Go, which Parlour does not play"));
    return NULL;
}

static gboolean read_board(const Record *record, Draft *draft)
{
    Span text = record_find(record, "SZ");
    if (!text.at)
        return draft_board(draft, find_game(record, 0, draft), 0);
    int width = span_take_number(&text);
    int height = span_take_byte(&text, ':') ? span_take_number(&text) : width;
    return draft_rectangle(draft, find_game(record, width, draft), width,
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
        draft->winner = draft->aside ? draft->winner : (Winner)colour_other(colour);
        draft->won_by = draft->aside ? draft->won_by : WON_BY_RESIGNATION;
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
    if (draft->aside) {
        draft_misread(draft, first, REFUSAL_UNREADABLE);
        return;
    }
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

/* A game in a collection is below forks of that, too. */
enum { MOST_FORKS = 2 * GAMEFILE_MAX_DEPTH };

typedef struct {
    Draft *draft;
    StepId *forks;
    guint depth;
    guint nodes;    /* that have had a value */
    gboolean moved; /* since the last fork */
    gboolean due;   /* whether the notes since `mark` are about the next move, if one comes */
    gsize mark;
} Reading;

static void read_note(Reading *reading, const Part *part)
{
    Draft *draft = reading->draft;
    const char *name = part->name.text;
    Span value = part->value;
    gboolean is_tag = part_is(part, "TAG");
    if (is_tag || part_is(part, "NOTE")) {
        g_autofree char *inner = brackets_unwrap(&value);
        (is_tag ? draft_tag : draft_note)(draft, inner, value, TRUE);
    } else if (!draft->aside && name_is_among(name, SGF_OWN)) {
        if (part_is(part, "RU") && rule_says_more(value))
            draft_tag(draft, TAG_RULES, span_trim(value), TRUE);
    } else {
        gboolean in_root = reading->nodes <= 1 && draft->at == 0;
        is_tag = !draft->aside &&
                 (in_root ? !name_is_among(name, SGF_OF_NODE) : name_is_among(name, SGF_OF_GAME));
        (is_tag ? draft_tag : draft_note)(draft, name, value, TRUE);
    }
}

static void read_value(Reading *reading, const Part *part)
{
    static const char *const adders[] = {"AB", "AW", "AE"};
    Draft *draft = reading->draft;
    Colour mover = part_mover(part);
    if (mover != COLOUR_NONE || part_is(part, "CHOICE")) {
        if (mover != COLOUR_NONE)
            read_move(part->value, mover, draft);
        else
            draft_add_word(draft, span_trim(part->value), COLOUR_NONE);
        if (reading->due)
            draft_move_notes(draft, reading->mark);
        reading->due = FALSE;
        reading->moved = TRUE;
        return;
    }
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_NONE; colour++) {
        if (part_is(part, adders[colour])) {
            read_stones(part->value, colour, draft);
            return;
        }
    }
    if (part_is(part, "PL") && draft->count == 0 && !draft->aside) {
        draft->set_up = TRUE;
        draft->start.turn = span_count(span_trim(part->value), "Ww2") ? COLOUR_WHITE : COLOUR_BLACK;
    } else {
        read_note(reading, part);
    }
}

/* A node with no move adds its notes to the move before it, or at the start of a variation, to the
 * move after it. */
static void read_part(Reading *reading, const Part *part)
{
    Draft *draft = reading->draft;
    if (part->kind == PART_OPEN && reading->depth < MOST_FORKS) {
        reading->due = reading->depth > 0;
        reading->moved = !reading->due;
        reading->mark = draft_mark_notes(draft);
        reading->forks[reading->depth++] = draft->at;
    } else if (part->kind == PART_CLOSE && reading->depth > 0) {
        draft->at = reading->forks[--reading->depth];
        draft->aside = TRUE;
        reading->due = FALSE;
    } else if (part->kind == PART_VALUE && *part->name.text) {
        if (part->new_node && reading->nodes++ > 0 && reading->moved) {
            reading->due = TRUE;
            reading->mark = draft_mark_notes(draft);
        }
        read_value(reading, part);
    } else {
        draft_misread(draft, part->value, REFUSAL_UNREADABLE);
    }
}

/* What only Parlour writes. */
static void read_terms(const Record *record, Draft *draft)
{
    Position *start = &draft->start;
    Span opening = record_find(record, "OPENING");
    if (opening.at && !draft->guessed)
        opening_read(draft, opening);
    start->claim_fouls = span_is(record_find(record, "FOULS"), "claim");

    Span captures = start->game->pairs_to_win ? record_find(record, "CAPTURES") : (Span){0};
    for (int i = 0; captures.at && i < 2; i++) {
        int pairs = span_take_number(&captures);
        start->captures[i] = MAX(pairs, 0);
        span_take_byte(&captures, ':');
        draft->set_up = TRUE;
    }
}

static void read_record(Record *record, Draft *draft)
{
    Span charset = draft->charset ? record_find(record, "CA") : (Span){0};
    draft->mixed |=
        charset.at && (span_length(charset) != strlen(draft->charset) ||
                       g_ascii_strncasecmp(charset.at, draft->charset, span_length(charset)));
    if (!read_board(record, draft))
        return;
    brackets_read_fields(record, draft);
    result_read(draft, record_find(record, "RE"));
    read_terms(record, draft);

    StepId forks[MOST_FORKS];
    Reading reading = {draft, forks};
    for (guint i = 0; i < record->count; i++)
        read_part(&reading, &record->parts[i]);
    for (Part part; !draft->fault && brackets_next(&record->rest, &part) != PART_END;)
        read_part(&reading, &part);

    if (draft->set_up && draft->count > 0 && draft->steps[0].colour != COLOUR_NONE &&
        !record_find(record, "PL").at)
        draft->start.turn = draft->steps[0].colour;
}

static gboolean recognises(Span text)
{
    return !span_is_empty(brackets_find(text, MAX_PREAMBLE));
}

static Span declared_charset(Span bytes)
{
    Span tree = brackets_find(bytes, MAX_PREAMBLE);
    Scanner scanner = {span_take(&tree, MAX_PREAMBLE), TRUE};
    for (Part part; brackets_next(&scanner, &part) != PART_END;)
        if (part_is(&part, "CA"))
            return span_trim(part.value);
    return (Span){NULL, NULL};
}

static void read_file(Span text, Draft *draft)
{
    brackets_read_all(text, read_record, draft);
}

const FileReader reader_sgf = {
    .recognises = recognises, .declared = declared_charset, .read = read_file};
