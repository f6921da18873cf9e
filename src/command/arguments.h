/* Splits what follows a slash command. An argument that starts with a quote runs to the closing
 * one, so an apostrophe inside a name is just a letter. */
#pragma once

#include <glib.h>

/* The next argument, and moves `rest` past it and the spaces after it. Empty at the end of the
 * line. `rest` is clean text. */
char *arguments_next(const char **rest, GError **error);

/* The whole of `rest` as one argument, whether or not it is quoted. */
char *arguments_all(const char *rest);

/* Text that arguments_next reads as `word`. */
char *arguments_quote(const char *word);
