/* A whole profile as one file: its database, with one more table for the secret key and the
 * settings, and then a checksum. docs/reference/files.md gives the format. */
#pragma once

#include "src/common/key.h"
#include "src/store/store.h"

/* The store may be in use. The file is private, and whatever was at `path` stays until the new one
 * is whole and on disk. */
gboolean backup_write(Store *store, const Hash *secret, const char *settings, const char *path,
                      GError **error);

/* Checks a file that anyone may have made, and copies its database, still of the release that
 * saved it, to `database`, where there must be nothing yet. Returns the settings. */
char *backup_unpack(const char *path, const char *database, Hash *secret, GError **error);
