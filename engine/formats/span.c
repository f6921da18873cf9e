#include "engine/formats/span.h"

Span span_after(Span span, const char *word)
{
    for (; !span_is_empty(span); span.at++)
        if (span_starts(span, word))
            return (Span){span.at + strlen(word), span.end};
    return (Span){NULL, NULL};
}

static gboolean is_among(char byte, const char *bytes)
{
    for (; *bytes; bytes++)
        if (*bytes == byte)
            return TRUE;
    return FALSE;
}

gsize span_count(Span span, const char *bytes)
{
    gsize count = 0;
    while (count < span_length(span) && is_among(span.at[count], bytes))
        count++;
    return count;
}

gsize span_count_until(Span span, const char *bytes)
{
    gsize count = 0;
    while (count < span_length(span) && !is_among(span.at[count], bytes))
        count++;
    return count;
}

void span_skip_space(Span *span)
{
    while (g_ascii_isspace(span_peek(*span, 0)))
        span->at++;
}

Span span_trim(Span span)
{
    span_skip_space(&span);
    while (!span_is_empty(span) && g_ascii_isspace(span.end[-1]))
        span.end--;
    return span;
}

Span span_take_line(Span *span)
{
    Span line = {span->at, span->at};
    while (line.end < span->end && *line.end != '\n' && *line.end != '\r')
        line.end++;
    span->at = line.end;
    span_take(span, span_starts(*span, "\r\n") ? 2 : 1);
    return line;
}

int span_take_number(Span *span)
{
    enum { MOST = 1000000 };
    span_skip_space(span);
    int number = -1;
    for (; g_ascii_isdigit(span_peek(*span, 0)); span->at++)
        number = MIN(MAX(number, 0) * 10 + *span->at - '0', MOST);
    return number;
}

gboolean span_take_byte(Span *span, char byte)
{
    span_skip_space(span);
    if (span_peek(*span, 0) != byte)
        return FALSE;
    span->at++;
    return TRUE;
}
