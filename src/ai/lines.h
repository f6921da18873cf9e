/* Cuts a stream from another program into lines, in bounded memory. */
#pragma once

#include "engine/formats/span.h"

enum { MAX_LINE_BYTES = 32 * 1024 };

/* A pass, in place of a point of the Gomocup protocol. */
static const char gomocup_pass[] = "-1,-1";

/* Start it as all zeros. */
typedef struct {
    char text[MAX_LINE_BYTES + 1]; /* a zero byte in the stream shows as '?' */
    gsize length;
    gboolean too_long; /* the line has lost its end */
    gboolean whole;
} LineBuffer;

/* Takes bytes until a line ends, in CR or LF. FALSE if they ran out first. Skips empty lines. */
gboolean line_buffer_fill(LineBuffer *line, Span *bytes);

/* Takes white space, and then the word after it. */
Span word_take(Span *text);
