#pragma once

#include <glib.h>

/* Reads all of a file, or of standard input for "-". It refuses one that is over the limit or does
 * not fit in memory. The error is a G_FILE_ERROR that does not name the file. */
GBytes *load_file(const char *path, gsize limit, GError **error);

/* These set such an error, and give FALSE. */
gboolean load_refuse_size(GError **error, gsize limit);
gboolean load_refuse_memory(GError **error);
