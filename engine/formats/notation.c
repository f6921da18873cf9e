#include "engine/formats/notation.h"

#include "engine/rules/opening.h"

#include <glib/gi18n.h>

/* Untranslated: the names in files. A game's first row has the one that is written. */
static const struct {
    const char *name, *number;
    const Game *game;
} rules[] = {
    {"Renju", "4", &game_renju},
    {"Connect6", NULL, &game_connect6},
    {"Keryo", NULL, NULL},
    {"Pente", NULL, &game_pente},
    {"Caro", "8", NULL},
    {"Freestyle", "0", &game_gomoku},
    {"Standard", "1", &game_gomoku_standard},
    {"RIF", NULL, &game_renju},
    {"Yamaguchi", NULL, &game_renju},
    {"Soosyrv", NULL, &game_renju},
    {"Taraguchi", NULL, &game_renju},
    {"Tarannikov", NULL, &game_renju},
    {"Sakata", NULL, &game_renju},
};

/* The row of a rule's name or number; -1 if there is none. */
static int find_rule(Span text)
{
    enum { LONGEST = 80 };
    text = span_trim(span_take(&text, LONGEST));
    for (int i = 0; !span_is_empty(text) && i < (int)G_N_ELEMENTS(rules); i++) {
        g_autofree char *name = g_ascii_strdown(rules[i].name, -1);
        if (span_after(text, name).at || (rules[i].number && span_is(text, rules[i].number)))
            return i;
    }
    return -1;
}

const Game *rule_game(Span text)
{
    int row = find_rule(text);
    return row < 0 ? NULL : rules[row].game;
}

const Game *rule_read(Draft *draft, Span text)
{
    int row = find_rule(text);
    if (row >= 0 && !rules[row].game)
        draft_skip(draft, _("Parlour does not play %s"), rules[row].name);
    return row < 0 ? NULL : rules[row].game;
}

gboolean rule_says_more(Span text)
{
    int row = find_rule(text);
    text = span_trim(text);
    if (row < 0 || !rules[row].game)
        return TRUE;
    g_autofree char *name = g_ascii_strdown(rule_name(rules[row].game), -1);
    return !span_is(text, name) && !(rules[row].number && span_is(text, rules[row].number));
}

const char *rule_name(const Game *game)
{
    for (gsize i = 0; i < G_N_ELEMENTS(rules); i++)
        if (rules[i].game == game)
            return rules[i].name;
    return NULL;
}

void opening_read(Draft *draft, Span name)
{
    g_autofree char *text = g_strndup(name.at, span_length(name));
    const Opening *opening = game_find_opening(draft->start.game, text);
    if (!opening)
        draft_skip(draft, "%s", _("Parlour does not know its opening"));
    else if (!opening->dictate)
        draft->start.opening = opening;
}

gboolean square_read(char mark, Colour *colour)
{
    if (mark == 'X' || mark == 'x' || mark == '*')
        *colour = COLOUR_BLACK;
    else if (mark == 'O' || mark == 'o')
        *colour = COLOUR_WHITE;
    else if (mark == '-' || mark == '.')
        *colour = COLOUR_NONE;
    else
        return FALSE;
    return TRUE;
}

void squares_append(GString *text, const Position *position, const char *marks, const char *row_end)
{
    for (int point = 0; point < position->size * position->size; point++) {
        if (point > 0 && point % position->size == 0)
            g_string_append(text, row_end);
        g_string_append_c(text, marks[position->cells[point]]);
    }
    g_string_append_c(text, ' ');
    g_string_append_c(text, marks[position->turn]);
}

void time_control_read(Draft *draft, const char *name, Span text, gboolean escaped)
{
    enum { MOST_PARTS = 3 };
    Span rest = span_trim(text);
    gint64 seconds = span_take_number(&rest);
    gboolean plain = seconds >= 0 && span_is_empty(rest);
    for (int parts = 1; parts < MOST_PARTS && seconds >= 0 && span_take_byte(&rest, ':'); parts++) {
        int part = span_take_number(&rest);
        seconds = part < 0 ? -1 : seconds * 60 + part;
    }
    /* "40/7200" begins with a number of moves. */
    gboolean counts_moves = span_peek(rest, 0) == '/' && !span_after(text, ":").at;
    if (seconds >= 0 && !counts_moves && !notes_find(draft->tags->str, TAG_TIME_CONTROL)) {
        g_autofree char *number = g_strdup_printf("%" G_GINT64_FORMAT, seconds);
        draft_tag(draft, TAG_TIME_CONTROL, span_of(number), FALSE);
    }
    if (!plain)
        draft_tag(draft, name, text, escaped);
}
