/* Checks the options that limit a search, for the subcommands that think. */
#pragma once

#include "engine/search/search.h"

#include <glib.h>

/* Full strength on every core, with no limit. */
SearchRequest search_options_default(void);

/* Reads the text of --time, with a point or a comma, and leaves `seconds` alone if it is NULL. */
gboolean search_options_time(const char *text, double *seconds, GError **error);

/* Its level, threads and depth. */
gboolean search_options_check(const SearchRequest *request, GError **error);
