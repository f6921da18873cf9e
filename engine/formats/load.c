#include "engine/formats/load.h"

#include "engine/formats/memory.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

gboolean load_refuse_size(GError **error, gsize limit)
{
    g_autofree char *most = g_format_size_full(limit, G_FORMAT_SIZE_IEC_UNITS);
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, _("It is larger than %s."), most);
    return FALSE;
}

gboolean load_refuse_memory(GError **error)
{
    g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_NOMEM,
                        _("It does not fit in memory. Split it into smaller files."));
    return FALSE;
}

/* Stops soon after `limit`, so that an endless file ends. Returns an errno value. */
static int read_stream(FILE *file, gsize limit, GString *bytes)
{
    char chunk[16 * 1024];
    gsize size;
    while (bytes->len <= limit && (size = fread(chunk, 1, sizeof chunk, file)) > 0) {
        if (!memory_reserve(bytes, size))
            return ENOMEM;
        g_string_append_len(bytes, chunk, (gssize)size);
    }
    return ferror(file) ? errno : 0;
}

GBytes *load_file(const char *path, gsize limit, GError **error)
{
    gboolean piped = g_str_equal(path, "-");
    GStatBuf status;
    gsize stated = !piped && g_stat(path, &status) == 0 ? (gsize)status.st_size : 0;
    g_autoptr(GString) bytes = g_string_new(NULL);
    int problem = stated <= limit && !memory_reserve(bytes, stated) ? ENOMEM : 0;
    if (stated <= limit && !problem) {
        FILE *file = piped ? stdin : fopen(path, "rbe");
        problem = file ? read_stream(file, limit, bytes) : errno;
        if (file && !piped)
            fclose(file);
    }

    if (problem == ENOMEM)
        load_refuse_memory(error);
    else if (problem)
        g_set_error(error, G_FILE_ERROR, (int)g_file_error_from_errno(problem), "%s.",
                    g_strerror(problem));
    else if (MAX(stated, bytes->len) > limit)
        load_refuse_size(error, limit);
    else
        return g_string_free_to_bytes(g_steal_pointer(&bytes));
    return NULL;
}
