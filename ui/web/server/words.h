/* What the page says before it has a connection, in the browser's language. */
#pragma once

#include <glib.h>

typedef struct {
    const char *key, *text;
} Word;

/* It ends with a NULL key. */
extern const Word page_words[];

/* "en", the codes of po/LINGUAS, and NULL. The build makes it. */
extern const char *const page_languages[];

/* The code that best suits an Accept-Language header, which may be NULL. */
const char *words_choose_language(const char *accepted);

/* Replaces {{KEY}} with that word, {{language}} with its tag, and {{words}} with all as JSON. */
GBytes *words_fill(GBytes *html, const char *language);
