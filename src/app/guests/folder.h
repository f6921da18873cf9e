/* Where a host's guests keep their keys and games. */
#pragma once

#include <glib.h>

typedef struct {
    char *path;
    char *temporary; /* the folder round it, if it is a visitor's; else NULL */
    int lock;        /* on that */
} GuestsFolder;

/* `profile` is NULL for a visitor, whose guests get a folder in the login's runtime folder. Closing
 * erases that, and so does the next visitor to host after a crash. */
GuestsFolder *guests_folder_open(const char *profile, GError **error);
void guests_folder_close(GuestsFolder *folder);
