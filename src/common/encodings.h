/* The character sets that people may choose for a game file. */
#pragma once

#include <glib.h>

typedef struct {
    const char *name;      /* for iconv */
    const char *title;     /* of its script; pass it through gettext */
    const char *languages; /* whose old files are likely to be in it, with spaces between */
} Encoding;

/* Of Encoding: all of them, the likeliest first for someone who reads these languages, as
 * g_get_language_names lists them. */
GPtrArray *encodings_by_likelihood(const char *const *languages);
