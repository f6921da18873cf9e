#include "engine/formats/types/pgn-tags.h"

#include "engine/formats/draft/results.h"
#include "engine/formats/notation.h"

#include <glib/gi18n.h>

enum { SIZE = 8, PLAYOK_GOMOKU = 61, LONGEST_NAME = 64 };

const PgnSign pgn_signs[PGN_SIGNS] = {
    {"!", {NOTE_GOOD, "1"}}, {"?", {NOTE_BAD, "1"}},         {"!!", {NOTE_GOOD, "2"}},
    {"??", {NOTE_BAD, "2"}}, {"!?", {NOTE_INTERESTING, ""}}, {"?!", {NOTE_DOUBTFUL, ""}},
};

/* Untranslated: PGN's own words. */
static const char *const field_tags[FIELDS][2] = {
    {"black", "player 1 name"}, {"white", "player 2 name"}, {"event"}, {"date"}};

/* PGN's name for a tag, and ours. Of a rating's, the first is written, or for a rank the second. */
/* Untranslated: PGN's own words. */
static const char *const tag_names[][2] = {
    {"Site", TAG_SITE},
    {"Round", TAG_ROUND},
    {"TimeControl", TAG_TIME_CONTROL},
    {"Score", TAG_SCORE},
    {"Rules", TAG_RULES},
    {"Title", TAG_TITLE},
    {"Annotator", "AN"},
    {"BlackElo", TAG_BLACK_RATING},
    {"BlackRank", TAG_BLACK_RATING},
    {"BlackRating", TAG_BLACK_RATING},
    {"Player 1 Rating", TAG_BLACK_RATING},
    {"WhiteElo", TAG_WHITE_RATING},
    {"WhiteRank", TAG_WHITE_RATING},
    {"WhiteRating", TAG_WHITE_RATING},
    {"Player 2 Rating", TAG_WHITE_RATING},
};

gboolean pgn_take_tag(Span *text, gboolean garbled, Span *name, Span *value)
{
    Span rest = *text;
    if (span_peek(rest, 0) != '[')
        return FALSE;
    rest.at++;
    span_take(&rest, span_count(rest, " \t"));
    *name = (Span){rest.at, rest.at};
    /* pente.org has spaces in its names. */
    for (char next; g_ascii_isalnum(next = span_peek(rest, 0)) || next == '_' || next == ' ';)
        name->end = ++rest.at;
    *name = span_trim(*name);
    if (span_is_empty(*name) || !span_take_byte(&rest, '"'))
        return FALSE;

    value->at = rest.at;
    while (!span_is_empty(rest) && *rest.at != '\n' && *rest.at != '\r') {
        value->end = rest.at;
        /* In garbled text, a backslash may be the second byte of a character. */
        gboolean escapes = *rest.at == '\\' && !(garbled && rest.at[-1] & 0x80);
        char next = *span_take(&rest, escapes ? 2 : 1).at;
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
    while (field < FIELDS && !span_is(name, field_tags[field][0]) &&
           !(field_tags[field][1] && span_is(name, field_tags[field][1])))
        field++;
    return field;
}

gboolean pgn_repeats_tag(const PgnHeader *header, Span name)
{
    Field field = find_field(name);
    return field < FIELD_DATE && header->seen[field];
}

static gboolean is_kin_of_pente(Span name)
{
    return span_after(name, "-pente").at || span_after(name, "keryo").at;
}

static WonBy read_termination(Span text)
{
    return span_after(text, "resign").at ? WON_BY_RESIGNATION
           : span_after(text, "time").at ? WON_ON_TIME
                                         : WON_UNSTATED;
}

/* Gives whether the tag is worth keeping as well. */
static gboolean read_game_name(PgnHeader *header, Span name, Span value, Draft *draft)
{
    if (span_is(name, "gametype")) {
        header->playok_rows = span_take_number(&value) == PLAYOK_GOMOKU;
        int size =
            header->playok_rows && span_take_byte(&value, ',') ? span_take_number(&value) : 0;
        header->size = MAX(size, 0);
        return !header->playok_rows;
    }
    if (span_is(value, "othello") || span_is(value, "reversi")) {
        header->game = &game_reversi;
        return FALSE;
    }
    /* A variant of Reversi, such as XOT, changes no rule. */
    const Game *game = rule_game(value);
    if (is_kin_of_pente(value))
        draft_skip(draft, "%s", _("it is not a game that Parlour plays"));
    if (game && !g_ascii_isdigit(span_peek(value, 0)))
        header->game = game;
    return !game || rule_says_more(value);
}

static void keep_tag(Span name, Span value, Draft *draft)
{
    char given[LONGEST_NAME + 1] = "";
    memcpy(given, name.at, MIN(span_length(name), LONGEST_NAME));
    const char *ours = given;
    for (gsize i = 0; i < G_N_ELEMENTS(tag_names) && ours == given; i++)
        if (g_ascii_strcasecmp(given, tag_names[i][0]) == 0)
            ours = tag_names[i][1];
    draft_tag(draft, ours, value, TRUE);
}

/* Gives whether the tag is worth keeping as well. */
static gboolean read_special(PgnHeader *header, Span name, Span value, Draft *draft)
{
    if (span_is(name, "result")) {
        result_read(draft, value);
    } else if (span_is(name, "fen")) {
        header->fen = value;
    } else if (span_is(name, "datetext")) {
        header->seen[FIELD_DATE] = TRUE;
        draft_set_field(draft, FIELD_DATE, value, TRUE);
    } else if (span_is(name, "timecontrol") && header->pente_org) {
        /* That site counts minutes or days, by the kind of game. */
        draft_tag(draft, "PenteTimeControl", value, TRUE);
    } else if (span_is(name, "timecontrol")) {
        time_control_read(draft, "TimeControl", value, TRUE);
    } else if (span_is(name, "game") || span_is(name, "variant") || span_is(name, "gametype")) {
        return read_game_name(header, name, span_trim(value), draft);
    } else if (span_is(name, "termination")) {
        draft->won_by = read_termination(value);
        return draft->won_by == WON_UNSTATED;
    } else {
        header->edax |= span_is(name, "site") && span_is(value, "edax");
        header->pente_org |= span_is(name, "site") && span_is(value, "pente.org");
        return !span_is(name, "setup");
    }
    return FALSE;
}

void pgn_read_tag(PgnHeader *header, Span name, Span value, Draft *draft)
{
    Field field = find_field(name);
    if (field < FIELDS && !header->seen[field]) {
        header->seen[field] = TRUE;
        if (field != FIELD_DATE || !span_starts(value, "????"))
            draft_set_field(draft, field, value, TRUE);
    } else if (field == FIELDS && read_special(header, name, value, draft)) {
        keep_tag(name, value, draft);
    }
}

/* pente.org puts the month first, which the date alone does not show. */
static void mend_date(GString *date)
{
    Span text = span_of(date->str);
    int month = span_take_number(&text);
    int day = span_take_byte(&text, '/') ? span_take_number(&text) : -1;
    int year = span_take_byte(&text, '/') ? span_take_number(&text) : -1;
    if (month > 0 && month <= G_DATE_DECEMBER && day > 0 && year > 0 && span_is_empty(text))
        g_string_printf(date, "%04d-%02d-%02d", year, month, day);
}

void pgn_finish_header(const PgnHeader *header, Draft *draft)
{
    if (header->fen.at && draft->start.game == &game_reversi)
        read_fen(header->fen, draft);
    else if (header->fen.at)
        draft_fail(draft, "%s", _("its FEN tag is not a Reversi position"));
    if (header->pente_org) {
        draft->skips_i = TRUE;
        mend_date(draft->fields[FIELD_DATE]);
    }
}

const char *pgn_tag_name(const Note *tag)
{
    static const char *const special[] = {"result", "fen", "datetext", "setup", "site"};
    gboolean rating =
        strcmp(tag->name, TAG_BLACK_RATING) == 0 || strcmp(tag->name, TAG_WHITE_RATING) == 0;
    gboolean rank = rating && strspn(tag->value, "0123456789.") < strlen(tag->value);
    Span name = span_of(tag->name), value = span_trim(span_of(tag->value));
    if (strcmp(tag->name, TAG_SITE) == 0 && span_is(value, "pente.org"))
        return NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(tag_names); i++)
        if (strcmp(tag->name, tag_names[i][1]) == 0)
            return tag_names[i + rank][0];

    gboolean clashes = find_field(name) < FIELDS;
    if (span_is(name, "game") || span_is(name, "variant"))
        clashes = rule_game(value) || is_kin_of_pente(value);
    else if (span_is(name, "gametype"))
        clashes = span_take_number(&value) == PLAYOK_GOMOKU;
    else if (span_is(name, "termination"))
        clashes = read_termination(value) != WON_UNSTATED;
    for (gsize i = 0; i < G_N_ELEMENTS(special); i++)
        clashes |= span_is(name, special[i]);
    return clashes ? NULL : tag->name;
}
