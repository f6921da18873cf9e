/* Reads text files as people save them. */
#pragma once

#include <glib.h>

/* UTF-8 with "\n" line ends, from UTF-8 or marked UTF-16 with any line ends. */
char *textfile_decode(const void *data, gsize size, GError **error);

/* Reads and decodes at most `limit` bytes; "-" is standard input. Errors name the file. A file
 * that cannot be opened gives a G_FILE_ERROR. */
char *textfile_read(const char *path, gsize limit, GError **error);
