#include "engine/formats/moves.h"

static const char separators[] = " \t\r\n,;";

static gsize digits_from(Span text, gsize start)
{
    gsize end = start;
    while (g_ascii_isdigit(span_peek(text, end)))
        end++;
    return end - start;
}

static gsize point_length(Span text, gsize start)
{
    gsize digits = g_ascii_isalpha(span_peek(text, start)) ? digits_from(text, start + 1) : 0;
    return digits ? 1 + digits : 0;
}

/* The length of the action that starts the text; 0 if there is none. */
static gsize action_length(Span text)
{
    static const char *const words[] = {"pass",  "pa",   "ps",     "--",    "swap",  "stay",
                                        "claim", "add2", "offer:", "pick:", "count:"};
    gsize length = point_length(text, 0);
    for (gsize i = 0; length == 0 && i < G_N_ELEMENTS(words); i++) {
        if (!span_starts(text, words[i]))
            continue;
        gsize end = strlen(words[i]);
        if (words[i][end - 1] == ':')
            return end + MAX(point_length(text, end), digits_from(text, end));
        /* Not the start of "Paris", nor of a rule of dashes. */
        char next = span_peek(text, end);
        if (point_length(text, end) || span_starts((Span){text.at + end, text.end}, "pass") ||
            !(g_ascii_isalpha(next) || next == '-' || next & 0x80))
            return end;
    }
    return length;
}

/* Text from web pages and Chinese keyboards has spaces and commas of its own. */
static gsize separator_length(Span text)
{
    static const char *const wide[] = {"\u00a0", "\u200b", "\u202f", "\u3000", "\u3001", "\uff0c"};
    for (gsize i = 0; span_peek(text, 0) & 0x80 && i < G_N_ELEMENTS(wide); i++)
        if (span_starts(text, wide[i]))
            return strlen(wide[i]);
    if (span_peek(text, 0) == ' ')
        return 1;
    /* So has text from a terminal its colours. */
    if (span_starts(text, "\x1b[")) {
        gsize end = 2 + span_count((Span){text.at + 2, text.end}, "0123456789;");
        return span_peek(text, end) == 'm' ? end + 1 : 0;
    }
    if (span_peek(text, 0) == '-')
        return point_length(text, 1) ? 1 : 0;
    return g_ascii_isalnum(span_peek(text, 0)) ? 0 : span_count(text, separators);
}

Span moves_take_gap(Span *text)
{
    Span gap = {text->at, text->at};
    for (gsize length; span_peek(*text, 0) != '-' && (length = separator_length(*text));)
        gap.end = text->at += length;
    return gap;
}

WordKind moves_next(Span *text, Span *word)
{
    for (;;) {
        gsize length = point_length(*text, 0);
        if (length == 0 && (length = separator_length(*text))) {
            text->at += length;
            continue;
        }
        gsize digits = length ? 0 : digits_from(*text, 0);
        if (length || (digits == 0 && (length = action_length(*text)))) {
            *word = span_take(text, length);
            return WORD_MOVE;
        }
        gsize marks = digits ? span_count((Span){text->at + digits, text->end}, ".):") : 0;
        if (marks == 0) {
            *word = span_take(text, span_count_until(*text, separators));
            if (span_is_empty(*word))
                return WORD_END;
            return span_length(*word) == digits ? WORD_NUMBER : WORD_OTHER;
        }
        text->at += digits + marks;
    }
}

char **moves_split(const char *text)
{
    g_autoptr(GStrvBuilder) tokens = g_strv_builder_new();
    for (Span rest = span_of(text), word; moves_next(&rest, &word) != WORD_END;) {
        g_autofree char *token = g_strndup(word.at, span_length(word));
        g_strv_builder_add(tokens, token);
    }
    return g_strv_builder_end(tokens);
}

Refusal moves_parse(const Position *position, Span word, Action *action)
{
    /* Nearly every word of a large file is this short, and is worth the short way. */
    if (span_length(word) == 2 && g_ascii_isalpha(word.at[0]) && g_ascii_isdigit(word.at[1])) {
        int column = word.at[0] - (g_ascii_isupper(word.at[0]) ? 'A' : 'a');
        *action = (Action){ACTION_POINT, position_point(position, column, word.at[1] - '0')};
        return action->point == POINT_NONE ? REFUSAL_OFF_BOARD : REFUSAL_NONE;
    }
    if (span_is(word, "pa") || span_is(word, "ps") || span_is(word, "--"))
        return action_parse(position, "pass", action);

    Token token = {{0}};
    if (span_is_empty(word) || span_length(word) >= sizeof token.text)
        return REFUSAL_UNREADABLE;
    for (gsize i = 0; i < span_length(word); i++)
        token.text[i] = word.at[i] ? word.at[i] : '?';
    return action_parse(position, token.text, action);
}

Refusal moves_play(Position *position, const char *token)
{
    Action action;
    Refusal refusal = moves_parse(position, span_of(token), &action);
    if (refusal != REFUSAL_NONE)
        return refusal;

    Position next = *position;
    if (action.kind != ACTION_PASS && position_must_pass(&next))
        position_apply(&next, (Action){ACTION_PASS, POINT_NONE});
    refusal = position_apply(&next, action);
    if (refusal == REFUSAL_NONE)
        *position = next;
    return refusal;
}
