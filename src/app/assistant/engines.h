/* The outside programs that the user has added, as "PROTOCOL:COMMAND", and whom they last chose to
 * play. */
#pragma once

#include "src/profile/settings.h"

char **engines_list(Settings *settings);
gboolean engines_add(Settings *settings, const char *spec, GError **error);
gboolean engines_remove(Settings *settings, const char *spec, GError **error);

/* "level:N", or one of the list. An engine that has been removed gives way to the usual level. */
char *engines_chosen(Settings *settings);
gboolean engines_choose(Settings *settings, const char *spec, GError **error);
