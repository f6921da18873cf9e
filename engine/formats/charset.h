/* Turns text into UTF-8, from a character set that somebody has named. Nothing is guessed. */
#pragma once

#include "engine/formats/span.h"

gboolean charset_is_known(const char *name);

/* The character set that a byte-order mark at the start names, or NULL. */
const char *charset_marked(Span bytes);

typedef struct {
    Span text;        /* without a byte-order mark; it lies in the bytes, or else in `converted` */
    char *converted;  /* free it */
    gboolean damaged; /* some bytes did not fit, and became U+FFFD */
} Decoded;

/* UTF-8 stays as it is, and anything else is converted from `charset`, which must be known. FALSE
 * if memory is short. */
gboolean charset_decode(Span bytes, const char *charset, Decoded *decoded);
/* The same for a piece of a text that is not UTF-8, though the piece might pass for it. */
gboolean charset_convert(Span bytes, const char *charset, Decoded *decoded);
