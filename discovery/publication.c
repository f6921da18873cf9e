#include "discovery/publication.h"

Publication publication_make(const char *stem, const Announcement *announcement, guint16 port)
{
    Publication publication = {.announcement = *announcement, .port = port};
    if (stem)
        g_strlcpy(publication.stem, stem, sizeof publication.stem);
    else
        g_snprintf(publication.stem, sizeof publication.stem, "parlour-%08x%08x", g_random_int(),
                   g_random_int());
    g_strlcpy(publication.instance, publication.stem, sizeof publication.instance);
    return publication;
}

void publication_rename(Publication *publication)
{
    g_snprintf(publication->instance, sizeof publication->instance, "%s-%08x", publication->stem,
               g_random_int());
}
