/* The page's files, which are built into the program. They are the same for everyone who reads one
 * language, and hold no names. */
#pragma once

#include <glib.h>

typedef struct {
    const char *type;
    char *version; /* an ETag */
    GBytes *plain, *gzipped;
} SiteFile;

typedef struct Site Site;

Site *site_new(void);
void site_free(Site *site);

/* What to tell someone who has asked for this computer by name. */
const SiteFile *site_wrong_address(const Site *site, const char *accepted);

/* NULL if there is none. `accepted` is the Accept-Language header, or NULL. */
const SiteFile *site_find(const Site *site, const char *path, const char *accepted);
