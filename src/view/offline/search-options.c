#include "src/view/offline/search-options.h"

#include "src/ai/builtin-engine.h"
#include "src/common/error.h"

#include <glib/gi18n.h>

SearchRequest search_options_default(void)
{
    return (SearchRequest){.level = LEVEL_MAX,
                           .threads = (int)MIN(g_get_num_processors(), MAX_THREADS)};
}

gboolean search_options_time(const char *text, double *seconds, GError **error)
{
    if (!text)
        return TRUE;
    g_autofree char *pointed = g_strdelimit(g_strdup(text), ",", '.');
    char *end;
    *seconds = g_ascii_strtod(pointed, &end);
    return (!*end && *seconds > 0 && *seconds <= MAX_THINKING_SECONDS) ||
           fail_as(error, PARLOUR_ERROR_USAGE,
                   _("A time is a number of seconds, such as 0.5: more than 0 and up to %d."),
                   MAX_THINKING_SECONDS);
}

gboolean search_options_check(const SearchRequest *request, GError **error)
{
    if (request->level < LEVEL_MIN || request->level > LEVEL_MAX)
        return fail_as(error, PARLOUR_ERROR_USAGE, _("A level is from %d to %d."), LEVEL_MIN,
                       LEVEL_MAX);
    if (request->threads < 1 || request->threads > MAX_THREADS)
        return fail_as(error, PARLOUR_ERROR_USAGE, _("--threads is from 1 to %d."), MAX_THREADS);
    if (request->depth < 0 || request->depth > SEARCH_MAX_LINE)
        return fail_as(error, PARLOUR_ERROR_USAGE, _("--depth is from 1 to %d."), SEARCH_MAX_LINE);
    return TRUE;
}
