/* Turns a text file into UTF-8. Files name the wrong charset too often to be believed, so the
 * bytes decide. */
#pragma once

#include "engine/formats/span.h"

/* Reads UTF-8, UTF-16 and UTF-32 with a byte-order mark, GBK and Latin-1 (as Windows extends it).
 * A byte that fits none becomes U+FFFD. The result lies in `bytes`, or else in `*converted`, which
 * the caller frees. */
Span charset_decode(Span bytes, char **converted);
