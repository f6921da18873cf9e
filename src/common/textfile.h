/* Reads text files as people save them. */
#pragma once

#include <glib.h>

/* UTF-8 with "\n" line ends, from UTF-8 or text with a byte-order mark, with any line ends. */
char *textfile_decode(const void *data, gsize size, GError **error);

/* Reads and decodes at most `limit` bytes; "-" is standard input. Errors name the file. A file
 * that cannot be opened gives a G_FILE_ERROR. */
char *textfile_read(const char *path, gsize limit, GError **error);
/* The same for a command that has --encoding, whose value may be NULL. */
char *textfile_read_encoded(const char *path, gsize limit, const char *encoding, GError **error);
