#include "src/command/arguments.h"

#include "src/common/error.h"

#include <glib/gi18n.h>

static const char *closing_quote(const char *text)
{
    static const char *const pairs[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"„", "“"}};
    for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++)
        if (g_str_has_prefix(text, pairs[i][0]))
            return pairs[i][1];
    return NULL;
}

char *arguments_next(const char **rest, GError **error)
{
    g_autoptr(GString) word = g_string_new(NULL);
    const char *p = *rest;
    const char *closing = closing_quote(p);
    if (closing) {
        for (p = g_utf8_next_char(p); !g_str_has_prefix(p, closing); p++) {
            if (!*p)
                return fail_null(error, _("A quote is not closed."));
            if (*p == '\\' && (p[1] == '\\' || g_str_has_prefix(p + 1, closing)))
                p++;
            g_string_append_c(word, *p);
        }
        p += strlen(closing);
    }

    gsize length = strcspn(p, " ");
    g_string_append_len(word, p, (gssize)length);
    *rest = p + length + strspn(p + length, " ");
    return g_string_free(g_steal_pointer(&word), FALSE);
}

char *arguments_all(const char *rest)
{
    const char *after = rest;
    g_autofree char *word = arguments_next(&after, NULL);
    return word && !*after ? g_steal_pointer(&word) : g_strdup(rest);
}

char *arguments_quote(const char *word)
{
    if (!strchr(word, ' ') && !closing_quote(word))
        return g_strdup(word);
    g_autoptr(GString) inside = g_string_new(word);
    g_string_replace(inside, "\\", "\\\\", 0);
    g_string_replace(inside, "\"", "\\\"", 0);
    return g_strdup_printf("\"%s\"", inside->str);
}
