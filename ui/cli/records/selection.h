/* The options and ids that choose games for `games`, `delete` and `restore`. */
#pragma once

#include "src/app/records/offline-library.h"
#include "ui/cli/subcommand.h"

typedef struct {
    char *profile, *player;
    LibraryFilter filter;
    char **ids; /* the invocation's */
} Selection;

/* Parses the command line, with `entries` for the subcommand's own options. */
gboolean selection_parse(Selection *selection, Invocation *invocation, const GOptionEntry *entries,
                         GError **error);
void selection_clear(Selection *selection);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Selection, selection_clear)

/* Whether it has neither an id nor a condition. */
gboolean selection_is_blank(const Selection *selection);

/* Of gint64. It fails unless each id is that of one game. */
GArray *selection_rows(const Selection *selection, const OfflineLibrary *library, GError **error);

/* The --profile of a subcommand that works on one library. */
GOptionEntry selection_profile_option(char **profile);
