/* Portable Game Notation, as Reversi's databases, servers and Edax use it. */
#include "engine/formats/formats.h"
#include "engine/formats/moves.h"
#include "engine/formats/notation.h"
#include "engine/formats/tree.h"

#include <glib/gi18n.h>

enum { SIZE = 8, WRAP_AFTER = 62 };

/* Untranslated: PGN's own words. */
static const char *const field_tags[FIELDS] = {"Black", "White", "Event", "Date"};

typedef struct {
    Draft *draft;
    gboolean begun, has_moves;
    gboolean closed; /* by a result */
    gboolean edax;
    gboolean seen[FIELDS];
} Reading;

static void finish(Reading *reading)
{
    Draft *draft = reading->draft;
    /* Edax's "1-0" is a win for whoever moved first. */
    if (reading->edax && draft->start.turn == COLOUR_WHITE && draft->winner <= WINNER_WHITE)
        draft->winner = (Winner)colour_other((Colour)draft->winner);
    if (reading->begun)
        draft_finish(draft);
    *reading = (Reading){draft};
    draft_board(draft, &game_reversi, 0);
}

/* Takes `[Name "value"]`, or nothing. */
static gboolean take_tag(Span *text, Span *name, Span *value)
{
    Span rest = *text;
    if (span_peek(rest, 0) != '[')
        return FALSE;
    rest.at++;
    span_take(&rest, span_count(rest, " \t"));
    *name = (Span){rest.at, rest.at};
    while (g_ascii_isalnum(span_peek(rest, 0)) || span_peek(rest, 0) == '_')
        name->end = ++rest.at;
    if (span_is_empty(*name) || !span_take_byte(&rest, '"'))
        return FALSE;

    value->at = rest.at;
    while (!span_is_empty(rest) && *rest.at != '\n' && *rest.at != '\r') {
        value->end = rest.at;
        char next = *span_take(&rest, *rest.at == '\\' ? 2 : 1).at;
        /* Some programs leave the quotation marks in a name as they are. */
        if (next == '"' && span_peek(rest, span_count(rest, " \t")) == ']') {
            span_take_byte(&rest, ']');
            *text = rest;
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean read_fen_row(Span row, uint8_t *cells)
{
    int column = 0;
    memset(cells, COLOUR_NONE, SIZE);
    for (; !span_is_empty(row) && column < SIZE; row.at++) {
        if (*row.at == 'p' || *row.at == 'P')
            cells[column++] = *row.at == 'p' ? COLOUR_BLACK : COLOUR_WHITE;
        else if (g_ascii_isdigit(*row.at))
            column += *row.at - '0';
        else
            return FALSE;
    }
    return column == SIZE && span_is_empty(row);
}

static void read_fen(Span text, Draft *draft)
{
    gboolean sound = TRUE;
    text = span_trim(text);
    for (int row = SIZE - 1; row >= 0; row--) {
        sound &= read_fen_row(span_take(&text, span_count_until(text, "/ \t")),
                              &draft->start.cells[row * SIZE]);
        span_take_byte(&text, '/');
    }
    draft->start.turn = span_starts(text, "w") ? COLOUR_WHITE : COLOUR_BLACK;
    draft->set_up = TRUE;
    if (!sound || !span_count(text, "bwBW"))
        draft_fail(draft, "%s", _("its FEN tag is not a Reversi position"));
    /* Letter case tells the colours apart, so a file whose case was changed has lost them. */
    else if (span_count(text, "BW"))
        draft_fail(draft, "%s", _("its FEN tag is in capitals, which hides the discs’ colours"));
}

static Field find_field(Span name)
{
    Field field = 0;
    while (field < FIELDS &&
           (span_length(name) != strlen(field_tags[field]) ||
            g_ascii_strncasecmp(name.at, field_tags[field], span_length(name)) != 0))
        field++;
    return field;
}

static void read_tag(Reading *reading, Span name, Span value)
{
    Draft *draft = reading->draft;
    Field field = find_field(name);
    if (reading->has_moves || reading->closed || (field < FIELD_DATE && reading->seen[field]))
        finish(reading);
    reading->begun = TRUE;

    if (field < FIELDS && !reading->seen[field]) {
        reading->seen[field] = TRUE;
        draft_set_field(draft, field, value, TRUE);
    } else if (span_is(name, "result")) {
        score_read(span_trim(value), &draft->winner);
    } else if (span_is(name, "fen")) {
        read_fen(value, draft);
    } else if (span_is(name, "site")) {
        reading->edax = span_is(value, "edax");
    } else if (span_is(name, "termination")) {
        draft->won_by = span_after(value, "resign").at ? WON_BY_RESIGNATION
                        : span_after(value, "time").at ? WON_ON_TIME
                                                       : WON_UNSTATED;
    }
}

static void read_moves(Reading *reading, Span text)
{
    Draft *draft = reading->draft;
    Span word;
    for (WordKind kind; (kind = moves_next(&text, &word)) != WORD_END;) {
        Winner winner;
        if (kind == WORD_OTHER && score_read(word, &winner)) {
            draft->winner = winner == WINNER_NONE ? draft->winner : winner;
            reading->closed = TRUE;
        } else if (kind == WORD_MOVE ||
                   (!reading->closed && span_count(word, "!?.") < span_length(word))) {
            if (reading->closed)
                finish(reading);
            reading->begun = reading->has_moves = TRUE;
            draft_add_word(draft, word, COLOUR_NONE);
        }
    }
}

/* Takes a comment, or a variation with all that is in it. */
static void skip_aside(Span *text, Draft *draft)
{
    gsize depth = 0;
    do {
        char next = span_peek(span_take(text, 1), 0);
        if (next == '{')
            span_take(text, span_count_until(*text, "}"));
        if (next == ';')
            span_take_line(text);
        depth += (next == '(') - (next == ')');
        if (next == '(' && depth == GAMEFILE_MAX_DEPTH + 1)
            draft_fail(draft, _("its variations are nested more than %d deep"), GAMEFILE_MAX_DEPTH);
        if (next == '{' ? !span_take_byte(text, '}') : depth > 0 && span_is_empty(*text)) {
            draft_fail(draft, "%s", _("a comment or a variation is never closed"));
            return;
        }
    } while (depth > 0);
}

/* From the first line that begins with a tag; empty if there is none. */
static Span find_start(Span text)
{
    Span head = span_take(&(Span){text.at, text.end}, MAX_PREAMBLE), name, value;
    while (!span_is_empty(head)) {
        Span line = span_trim(span_take_line(&head));
        const char *start = line.at;
        if (take_tag(&line, &name, &value))
            return (Span){start, text.end};
    }
    return (Span){text.end, text.end};
}

/* A comment in SGF may quote a tag, and a tag may quote SGF, so whichever comes first decides. */
static gboolean recognises(Span text)
{
    return find_start(text).at < tree_find(text, MAX_PREAMBLE).at;
}

static void read_file(Span text, Draft *draft)
{
    Reading reading = {draft};
    draft_board(draft, &game_reversi, 0);
    for (text = find_start(text); !span_is_empty(text) && !draft_is_full(draft);) {
        Span name, value;
        if (take_tag(&text, &name, &value)) {
            read_tag(&reading, name, value);
        } else if (*text.at == '[') {
            read_tag(&reading, span_of(""), span_take_line(&text));
            draft_fail(draft, "%s", _("one of its tags is not in the form [Name \"value\"]"));
        } else if (*text.at == '$') {
            text.at++;
            span_take(&text, span_count(text, "0123456789"));
        } else if (*text.at == '{' || *text.at == '(' || *text.at == ';') {
            skip_aside(&text, draft);
        } else {
            read_moves(&reading, span_take(&text, span_count_until(text, "[{(;$")));
        }
    }
    finish(&reading);
}

static void append_tag(GString *text, const char *name, const char *value)
{
    g_string_append_printf(text, "[%s \"", name);
    writer_escape(text, *value ? value : "?", '"');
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
    Position end = saved_game_position(game, game->length);
    int score[2];
    if (end.winner == WINNER_NONE || !position_score(&end, end.winner, score))
        return g_strdup(results[game->facts.winner]);
    return g_strdup_printf("%d-%d", score[COLOUR_BLACK], score[COLOUR_WHITE]);
}

static void append(GString *text, const SavedGame *game)
{
    const GameFacts *facts = &game->facts;
    g_autofree char *result = result_text(game);
    append_tag(text, field_tags[FIELD_EVENT], facts->event);
    append_tag(text, field_tags[FIELD_DATE], facts->date);
    append_tag(text, field_tags[FIELD_BLACK], facts->names[COLOUR_BLACK]);
    append_tag(text, field_tags[FIELD_WHITE], facts->names[COLOUR_WHITE]);
    append_tag(text, "Result", result);
    if (facts->won_by != WON_UNSTATED)
        append_tag(text, "Termination",
                   facts->won_by == WON_ON_TIME ? "time forfeit" : "resignation");
    if (game->setup)
        append_fen(text, game->setup);
    g_string_append_c(text, '\n');

    Position start = saved_game_position(game, 0);
    gsize wrapped_at = text->len;
    for (guint i = 0; i < game->length; i++) {
        Action action = saved_game_action(game, i);
        if (i % 2 == 0)
            g_string_append_printf(text, "%u. ", i / 2 + 1);
        g_string_append(text,
                        action.kind == ACTION_PASS ? "--" : action_token(&start, action).text);
        gboolean full = i % 2 == 1 && text->len - wrapped_at >= WRAP_AFTER;
        g_string_append_c(text, full ? '\n' : ' ');
        wrapped_at = full ? text->len : wrapped_at;
    }
    g_string_append_printf(text, "%s\n\n", result);
}

const FileReader reader_pgn = {.recognises = recognises, .read = read_file};
const FileWriter writer_pgn = {"pgn", N_("Portable Game Notation"), "pgn",
                               .objection = writer_only_reversi, .append = append};
