#include "engine/formats/notation.h"

#include "engine/rules/opening.h"

#include <glib/gi18n.h>

void result_read(Draft *draft, Span text)
{
    text = span_trim(text);
    if (span_is(text, "0") || span_is(text, "draw") || span_is(text, "jigo")) {
        draft->winner = WINNER_DRAW;
    } else if (span_starts(text, "b+") || span_starts(text, "w+")) {
        draft->winner = span_starts(text, "b") ? WINNER_BLACK : WINNER_WHITE;
        span_take(&text, 2);
        draft->won_by = span_starts(text, "r")   ? WON_BY_RESIGNATION
                        : span_starts(text, "t") ? WON_ON_TIME
                                                 : WON_UNSTATED;
    }
}

void result_append(GString *text, const SavedGame *game)
{
    static const char *const winners[] = {"B+", "W+", "0", "?"};
    static const char *const causes[] = {"", "R", "T"};
    g_string_append(text, winners[game->facts.winner]);
    g_string_append(text, causes[game->facts.won_by]);

    Position end = saved_game_position(game, game->length);
    int score[2];
    if (end.winner <= WINNER_WHITE && position_score(&end, end.winner, score))
        g_string_append_printf(text, "%d", ABS(score[COLOUR_BLACK] - score[COLOUR_WHITE]));
}

gboolean score_read(Span word, Winner *winner)
{
    if (span_is(word, "*") || span_is(word, "1/2-1/2")) {
        *winner = span_is(word, "*") ? WINNER_NONE : WINNER_DRAW;
        return TRUE;
    }
    int black = span_take_number(&word);
    int white = span_take_byte(&word, '-') ? span_take_number(&word) : -1;
    if (black < 0 || white < 0 || !span_is_empty(word))
        return FALSE;
    *winner = black > white   ? WINNER_BLACK
              : black < white ? WINNER_WHITE
              : black > 0     ? WINNER_DRAW
                              : WINNER_NONE;
    return TRUE;
}

/* Untranslated: the names in files. A game's first row has the one that is written. */
static const struct {
    const char *name, *number;
    const Game *game;
} rules[] = {
    {"Renju", "4", &game_renju},       {"Connect6", NULL, &game_connect6},
    {"Pente", NULL, &game_pente},      {"Caro", "8", NULL},
    {"Freestyle", "0", &game_gomoku},  {"Standard", "1", &game_gomoku_standard},
    {"RIF", NULL, &game_renju},        {"Yamaguchi", NULL, &game_renju},
    {"Soosyrv", NULL, &game_renju},    {"Taraguchi", NULL, &game_renju},
    {"Tarannikov", NULL, &game_renju}, {"Sakata", NULL, &game_renju},
};

const Game *rule_read(Draft *draft, Span text)
{
    enum { LONGEST = 80 };
    text = span_trim(span_take(&text, LONGEST));
    for (gsize i = 0; !span_is_empty(text) && i < G_N_ELEMENTS(rules); i++) {
        g_autofree char *name = g_ascii_strdown(rules[i].name, -1);
        if (!span_after(text, name).at && !(rules[i].number && span_is(text, rules[i].number)))
            continue;
        if (!rules[i].game)
            draft_skip(draft, _("Parlour does not play %s"), rules[i].name);
        return rules[i].game;
    }
    return NULL;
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
