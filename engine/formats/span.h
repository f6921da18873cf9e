/* A stretch of a file's bytes. It is not ended by a zero, and may hold any byte. One of two NULLs
 * is empty. */
#pragma once

#include <glib.h>
#include <string.h>

typedef struct {
    const char *at, *end;
} Span;

static inline Span span_of(const char *text)
{
    return (Span){text, text + strlen(text)};
}

static inline gsize span_length(Span span)
{
    return (gsize)(span.end - span.at);
}

static inline gboolean span_is_empty(Span span)
{
    return span.at == span.end;
}

/* The byte at `index`, or 0 past the end. */
static inline char span_peek(Span span, gsize index)
{
    return index < span_length(span) ? span.at[index] : '\0';
}

/* Takes `length` bytes from the front, or all that there are. */
static inline Span span_take(Span *span, gsize length)
{
    Span front = {span->at, length < span_length(*span) ? span->at + length : span->end};
    span->at = front.end;
    return front;
}

/* Words are given in lower case, and match in either. */
static inline gboolean span_starts(Span span, const char *word)
{
    for (; *word; word++, span.at++) {
        char letter = span_peek(span, 0);
        if ((g_ascii_isupper(letter) ? letter - 'A' + 'a' : letter) != *word)
            return FALSE;
    }
    return TRUE;
}

static inline gboolean span_is(Span span, const char *word)
{
    return span_length(span) == strlen(word) && span_starts(span, word);
}

/* What follows the first `word`. `at` is NULL if there is none. */
Span span_after(Span span, const char *word);

/* How many bytes at the front are among `bytes`, or are not. */
gsize span_count(Span span, const char *bytes);
gsize span_count_until(Span span, const char *bytes);

void span_skip_space(Span *span);
Span span_trim(Span span);

/* Takes a line, and its end, which may be LF, CR LF or CR. */
Span span_take_line(Span *span);

/* Takes white space and then digits. -1 if there are none; at most a million. */
int span_take_number(Span *span);

/* Takes white space and then `byte`, if that is next. */
gboolean span_take_byte(Span *span, char byte);
