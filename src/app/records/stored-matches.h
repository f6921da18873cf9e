/* Reads the signed logs of played games without an App, even while a copy of Parlour is
 * running. */
#pragma once

#include <glib.h>

typedef struct Match Match;

typedef void (*MatchReader)(const Match *match, gpointer data);

/* Calls `read` for each game whose id starts with `prefix`, in the named profile or, with NULL, in
 * all. Of a game that two profiles hold, the first one's copy is read unless only another's is
 * final. What cannot be read is reported on stderr, and the rest is still read before this fails.
 */
gboolean stored_matches_read(const char *profile, const char *prefix, MatchReader read,
                             gpointer data, GError **error);

/* The signed record of the one such game. */
char *stored_match_record(const char *profile, const char *prefix, GError **error);

/* Calls `read` if the file is a signed record that holds. */
gboolean record_file_read(const char *path, MatchReader read, gpointer data, GError **error);
