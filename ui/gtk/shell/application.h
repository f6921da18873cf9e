/* The program, from its first window to its last: it asks who is playing if it must, and then gives
 * each player in turn an App and a window. Every start is a process, and a player, of its own. */
#pragma once

#include "src/common/error.h"
#include "src/common/program.h"
#include "src/profile/options.h"
#include "ui/gtk/shell/preload.h"

typedef struct {
    AppOptions options; /* the present player's */
    char **files;       /* to open; may be NULL */
    char *encoding;     /* overrules what they say, unless it is NULL */
    char *theme;        /* from appearance_take_theme_variable */
    Preload *preload;   /* NULL once it is finished */
} Launch;

void launch_clear(Launch *launch);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Launch, launch_clear)

/* The display must be open. Failures are reported, also in a window. */
ExitStatus application_run(Launch *launch);
