#include "src/ai/lines.h"

gboolean line_buffer_fill(LineBuffer *line, Span *bytes)
{
    if (line->whole) {
        line->length = 0;
        line->whole = line->too_long = FALSE;
    }
    while (!line->whole && !span_is_empty(*bytes)) {
        char byte = *bytes->at++;
        if (byte == '\n' || byte == '\r')
            line->whole = line->length > 0;
        else if (line->length < MAX_LINE_BYTES)
            line->text[line->length++] = byte ? byte : '?';
        else
            line->too_long = TRUE;
    }
    line->text[line->length] = '\0';
    return line->whole;
}

Span word_take(Span *text)
{
    span_skip_space(text);
    return span_take(text, span_count_until(*text, " \t"));
}
