#include "discovery/publication.h"

#include <string.h>

/* Every responder on the LAN compares each record that it hears with hundreds of recent ones,
 * letter by letter. In a crowded room that is most of its work, so names are no longer than they
 * need be. */
enum { RANDOM_LETTERS = 3 };

static void append_random_letters(char *name)
{
    static const char LETTERS[] = "0123456789bcdfghjklmnpqrstvwxz";
    char *end = name + strlen(name);
    for (int i = 0; i < RANDOM_LETTERS; i++)
        *end++ = LETTERS[g_random_int_range(0, sizeof LETTERS - 1)];
    *end = '\0';
}

Publication publication_make(const char *stem, const Announcement *announcement, guint16 port)
{
    Publication publication = {.announcement = *announcement, .port = port};
    if (stem) {
        g_strlcpy(publication.stem, stem, sizeof publication.stem);
    } else {
        g_strlcpy(publication.stem, announcement->hint, KEY_DIGITS + 1);
        append_random_letters(publication.stem);
    }
    g_strlcpy(publication.instance, publication.stem, sizeof publication.instance);
    return publication;
}

void publication_rename(Publication *publication)
{
    g_strlcpy(publication->instance, publication->stem, sizeof publication->instance);
    append_random_letters(publication->instance);
}
