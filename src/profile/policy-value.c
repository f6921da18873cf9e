#include "src/profile/policy-value.h"

#include "src/common/error.h"
#include "src/link/room.h"

#include <glib/gi18n.h>

#define QUOTE "[" QUOTE_MARKS "]"
#define COMMENT "(?:#|;|//)"

/* What the first group of `pattern` matches, or NULL. */
static char *extract(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, text, 0, &match) ? g_strstrip(g_match_info_fetch(match, 1)) : NULL;
}

static gboolean has(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, 0, 0);
}

/* Editors curl one quote and not the other, so any may close any. But an apostrophe does not close
 * a double quote, which is how to write "the boys' #1 room". */
static char *unquote(const char *written, GError **error)
{
    char *value = extract("^[\"“”„](.*?)[\"“”] ?(?:" COMMENT ".*)?$", written);
    if (!value)
        value = extract("^" QUOTE "(.*?)" QUOTE " ?(?:" COMMENT ".*)?$", written);
    return value ? value
                 : fail_null(error, _("A quote is not closed, or more than a comment follows it. "
                                      "Put the whole value in double quotes."));
}

char *policy_text(const char *written, GError **error)
{
    if (has("^" QUOTE, written))
        return unquote(written, error);

    g_autofree char *value = extract("^(.*?)(?:(?:^| )(?:#+|;+|//+)(?: |$)|$)", written);
    if (has("(?:^| )" COMMENT "|" COMMENT "(?: |$)|,$|^=| (?:--|/\\*|<!--) "
            "|(?i) (?:name|room|chat|sound|subnets|locked) ?=",
            value))
        return fail_null(error, _("It is not clear where the value ends. Put it in double quotes, "
                                  "and any comment after them, starting with #."));
    return g_steal_pointer(&value);
}

char *policy_list(const char *written)
{
    g_autoptr(GRegex) extras = g_regex_new("(?:#|//).*|" QUOTE, 0, 0, NULL);
    return g_strstrip(g_regex_replace_literal(extras, written, -1, 0, "", 0, NULL));
}
