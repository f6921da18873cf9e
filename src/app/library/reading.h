/* Reads files or pasted text on a thread, into one list of games and one of problems. */
#pragma once

#include "engine/formats/gamefile.h"

#include <gio/gio.h>

/* What to read: `text` if it is set, else `paths`. */
typedef struct {
    char *title;
    char **paths;
    GBytes *text;
    const Game *game; /* these two are for a file that does not say; NULL and 0 to guess */
    int size;
    char *encoding;    /* for a file whose own character set is in doubt; may be NULL */
    gboolean overrule; /* `encoding` is for every file */
} Source;

typedef struct {
    Source source;
    GPtrArray *games;    /* of SavedGame */
    GPtrArray *problems; /* of sentences: the first so many */
    guint problem_count;
    GPtrArray *warnings; /* of sentences about games that were read all the same */
    GBytes *sample;      /* of text whose character set is in doubt, or NULL */
    gboolean recognised; /* whether any of it was a game file */
    gboolean guessed;    /* whether the source's game and size count for any of it */
} Reading;

/* `source` is copied. */
void reading_start(const Source *source, GCancellable *cancellable, GAsyncReadyCallback done,
                   gpointer data);

/* NULL if it was cancelled. */
Reading *reading_finish(GAsyncResult *result);

Reading *reading_ref(Reading *reading);
void reading_unref(Reading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reading, reading_unref)
