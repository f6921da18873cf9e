#include "engine/formats/span.h"

Span span_after(Span span, const char *word)
{
    for (; !span_is_empty(span); span.at++)
        if (span_starts(span, word))
            return (Span){span.at + strlen(word), span.end};
    return (Span){NULL, NULL};
}

/* How many bytes at the front are, or are not, among `bytes`. */
static gsize count_while(Span span, const char *bytes, gboolean among)
{
    /* Most runs end before a set would be made. */
    enum { SHORT_RUN = 4 };
    const char *next = span.at;
    for (int i = 0; i < SHORT_RUN; i++, next++)
        if (next == span.end || (*next && strchr(bytes, *next)) != among)
            return (gsize)(next - span.at);

    guint64 set[4] = {0};
    for (const guchar *byte = (const guchar *)bytes; *byte; byte++)
        set[*byte / 64] |= G_GUINT64_CONSTANT(1) << *byte % 64;
    while (next != span.end &&
           (gboolean)(set[(guchar)*next / 64] >> (guchar)*next % 64 & 1) == among)
        next++;
    return (gsize)(next - span.at);
}

gsize span_count(Span span, const char *bytes)
{
    return count_while(span, bytes, TRUE);
}

gsize span_count_until(Span span, const char *bytes)
{
    return count_while(span, bytes, FALSE);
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
