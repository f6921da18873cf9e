/* The game file that `show`, `convert` and `import` read, and the options that they share. */
#pragma once

#include "engine/formats/gamefile.h"
#include "ui/cli/subcommand.h"

typedef struct {
    const char *path;
    FileHints hints;
    int number; /* of the only game that is wanted; 0 for all */
} GameSource;

/* Parses the command line, with `entries` for the subcommand's own options. */
gboolean game_source_parse(GameSource *source, Invocation *invocation, const GOptionEntry *entries,
                           GError **error);

/* The same for one file or more. `path` is the first. */
gboolean game_source_parse_several(GameSource *source, Invocation *invocation,
                                   const GOptionEntry *entries, GError **error);

/* FALSE leaves the game out, with the reason. */
typedef gboolean (*GameTaker)(const SavedGame *game, gpointer data, GError **error);

/* Prints a sentence on stderr, after what has gone to stdout. */
void game_source_warn(const char *message);

/* Gives `take` each game as it is read. Warnings, and the first games that are left out, are
 * reported on stderr, and the rest are still read before this fails. A skipped game is no failure,
 * unless there was no other. */
gboolean game_source_read(const GameSource *source, GameTaker take, gpointer data, GError **error);
