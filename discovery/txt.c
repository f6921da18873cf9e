#include "discovery/txt.h"

#include <string.h>

enum { KEY_LENGTH = 2, HINT_DIGITS = 16 };

AvahiStringList *txt_encode(const Announcement *announcement)
{
    AvahiStringList *txt = avahi_string_list_add_printf(NULL, "v=%d", announcement->version);
    txt = avahi_string_list_add_pair(txt, "k", announcement->hint);
    return announcement->in_room ? avahi_string_list_add_pair(txt, "r", "1") : txt;
}

/* The value of a one-letter key, or NULL. DNS-SD ignores the case of keys and takes the first of
 * two alike, which in Avahi's reversed list is the last. */
static char *find_value(const AvahiStringList *txt, char key)
{
    const AvahiStringList *found = NULL;
    for (const AvahiStringList *item = txt; item; item = item->next) {
        const char *text = (const char *)item->text;
        if (item->size >= KEY_LENGTH && g_ascii_tolower(text[0]) == key && text[1] == '=')
            found = item;
    }
    if (!found)
        return NULL;
    const char *value = (const char *)found->text + KEY_LENGTH;
    gsize size = found->size - KEY_LENGTH;
    return memchr(value, '\0', size) ? NULL : g_strndup(value, size);
}

static gboolean is_hint(const char *text)
{
    return strlen(text) == HINT_DIGITS && strspn(text, "0123456789abcdef") == HINT_DIGITS;
}

gboolean txt_parse(const AvahiStringList *txt, Announcement *announcement)
{
    g_autofree char *version = find_value(txt, 'v');
    g_autofree char *hint = find_value(txt, 'k');
    guint64 number = 0;
    if (!version || !g_ascii_string_to_unsigned(version, 10, 1, G_MAXINT, &number, NULL))
        return FALSE;
    if (!hint || !is_hint(hint))
        return FALSE;

    g_autofree char *room = find_value(txt, 'r');
    *announcement = (Announcement){.version = (int)number, .in_room = g_strcmp0(room, "1") == 0};
    g_strlcpy(announcement->hint, hint, sizeof announcement->hint);
    return TRUE;
}
