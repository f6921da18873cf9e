/* What the user has opened: its games, what was wrong with it, and other ways to read it. */
#pragma once

#include "src/view/snapshot.h"

/* Quick to ask at every change. */
typedef struct {
    gboolean open;       /* whether there is anything to show */
    guint changes;       /* the snapshot stays the same for as long as this does */
    guint summons;       /* it grows when the file should be brought to the front */
    const char *refusal; /* why the latest change opened nothing, or NULL */
} OpenedFileStatus;

OpenedFileStatus opened_file_status(Pool *pool);

typedef struct {
    const char *title;
    Request request; /* no name, for a row that only invites a choice */
} ReadingChoice;

typedef struct {
    ReadingChoice *at;
    guint count; /* 0 if there is nothing to choose */
    guint chosen;
} ReadingChoices;

typedef struct {
    const char *title;
    const char *count;      /* "3 games · 1 left out" */
    const char *problems;   /* warnings first, a line each; or NULL */
    const char *nothing;    /* what to say in place of the games, or NULL */
    const GPtrArray *games; /* of SavedGame, for game_row_of_file; NULL if there is `nothing` */
    ReadingChoices rules;
    ReadingChoices charsets; /* each with a preview of the file's own text */
} OpenedFile;

/* NULL unless it is open. */
const OpenedFile *opened_file(Pool *pool);

/* With the first `most` games spelled out. */
json_t *opened_file_json(Pool *pool, const OpenedFile *file, guint most);

/* As the first argument of "library open" and its like. */
const char *pool_paths(Pool *pool, char **paths);
