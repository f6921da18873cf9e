/* Makes people's text safe to show. Everything that a peer, a file or the user supplies passes
 * through here before it reaches a window or a terminal. The results are plain text, not markup. */
#pragma once

#include <glib.h>

/* One trimmed line of UTF-8, without control, direction-override or invisible characters. The
 * joiners that emoji and Arabic script need are kept. */
char *text_clean(const char *text);

/* Clean text that is neither empty nor too long, or NULL and the reason. */
char *text_to_name(const char *text, GError **error);
char *text_to_chat(const char *text, GError **error);

/* A name from text that cannot be refused: cut to length, and "?" if nothing is left. */
char *text_force_name(const char *text);

/* Whether that would leave it as it is. */
gboolean text_is_name(const char *text);

/* What a name looks like. Two names that a reader could confuse have the same skeleton. */
char *text_skeleton(const char *name);

/* The index of `word` in `words`, in any ASCII letter case; -1 if it is NULL or not there. */
int text_find_word(const char *const *words, gsize count, const char *word);
