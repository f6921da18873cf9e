#include "src/common/text.h"

#include "src/common/error.h"
#include "src/common/limits.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean is_joiner(gunichar c)
{
    gboolean flag_tag = c >= 0xe0020 && c <= 0xe007f;
    return c == 0x200c || c == 0x200d || flag_tag;
}

/* Includes the letters and the Braille pattern that are drawn as nothing. */
static gboolean is_blank(gunichar c)
{
    return g_unichar_isspace(c) || c == 0x115f || c == 0x1160 || c == 0x2800 || c == 0x3164 ||
           c == 0xffa0;
}

static gboolean is_hidden(gunichar c)
{
    GUnicodeType type = g_unichar_type(c);
    return type == G_UNICODE_CONTROL || (type == G_UNICODE_FORMAT && !is_joiner(c));
}

char *text_clean(const char *text)
{
    enum { LONGEST_JOINER_RUN = 8 }; /* a regional flag */
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *clean = g_string_new(NULL);
    gboolean gap = FALSE;
    int marks = 0, joiners = 0;

    for (const char *p = valid; *p; p = g_utf8_next_char(p)) {
        gunichar c = g_utf8_get_char(p);
        if (is_blank(c)) {
            gap = clean->len > 0;
        } else if (is_joiner(c) || g_unichar_ismark(c)) {
            gboolean fits =
                is_joiner(c) ? ++joiners <= LONGEST_JOINER_RUN : ++marks <= MAX_STACKED_MARKS;
            if (fits && clean->len > 0 && !gap)
                g_string_append_unichar(clean, c);
        } else if (!is_hidden(c)) {
            if (gap)
                g_string_append_c(clean, ' ');
            g_string_append_unichar(clean, c);
            gap = FALSE;
            marks = joiners = 0;
        }
    }
    return g_string_free(clean, FALSE);
}

char *text_to_name(const char *text, GError **error)
{
    g_autofree char *name = text_clean(text);
    if (!*name)
        return fail_null(error, _("A name needs at least one visible character."));
    if (g_utf8_strlen(name, -1) > MAX_NAME_CHARACTERS)
        return fail_null(error, _("A name can have at most %d characters."), MAX_NAME_CHARACTERS);
    return g_steal_pointer(&name);
}

char *text_to_chat(const char *text, GError **error)
{
    g_autofree char *line = text_clean(text);
    if (!*line)
        return fail_null(error, _("The message is empty."));
    if (g_utf8_strlen(line, -1) > MAX_CHAT_CHARACTERS)
        return fail_null(error, _("A message can have at most %d characters."),
                         MAX_CHAT_CHARACTERS);
    return g_steal_pointer(&line);
}

char *text_force_name(const char *text)
{
    g_autofree char *name = text_clean(text);
    if (g_utf8_strlen(name, -1) > MAX_NAME_CHARACTERS)
        *g_utf8_offset_to_pointer(name, MAX_NAME_CHARACTERS) = '\0';
    return g_strdup(*name ? g_strchomp(name) : "?");
}

/* Maps the commonest look-alikes, in lower case, onto Latin letters. */
static gunichar plain_letter(gunichar c)
{
    static const char alike[] = "01i|ıаβвсԁеεηһнкκмμоορрѕтτхχуυіιјζνα";
    static const char plain[] = "ollllabbcdeehhhkkmmooppsttxxyylljzna";
    const char *found = g_utf8_strchr(alike, -1, c);
    return found ? (gunichar)plain[g_utf8_pointer_to_offset(alike, found)] : c;
}

gboolean text_is_name(const char *text)
{
    g_autofree char *name = text_force_name(text);
    return g_str_equal(name, text);
}

char *text_skeleton(const char *name)
{
    g_autofree char *apart = g_utf8_normalize(name, -1, G_NORMALIZE_NFKD);
    g_autofree char *folded = g_utf8_casefold(apart, -1);
    GString *skeleton = g_string_new(NULL);

    /* Stopping at "#" keeps a name from borrowing the suffix that tells namesakes apart. */
    for (const char *p = folded; *p && *p != '#'; p = g_utf8_next_char(p)) {
        gunichar c = g_utf8_get_char(p);
        if (!g_unichar_iszerowidth(c) && !is_blank(c))
            g_string_append_unichar(skeleton, plain_letter(c));
    }
    return g_string_free(skeleton, FALSE);
}

int text_find_word(const char *const *words, gsize count, const char *word)
{
    for (gsize i = 0; word && i < count; i++)
        if (words[i] && g_ascii_strcasecmp(words[i], word) == 0)
            return (int)i;
    return -1;
}
