#include "src/common/textfile.h"

#include "src/common/error.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

static gboolean starts_with(const char *data, gsize size, const char *mark)
{
    return size >= strlen(mark) && memcmp(data, mark, strlen(mark)) == 0;
}

char *textfile_decode(const void *data, gsize size, GError **error)
{
    const char *text = data;
    g_autofree char *converted = NULL;
    if (starts_with(text, size, "\xff\xfe") || starts_with(text, size, "\xfe\xff")) {
        converted = g_convert(text, (gssize)size, "UTF-8", "UTF-16", NULL, &size, NULL);
        text = converted;
    }
    if (size > 0 && (!text || !g_utf8_validate_len(text, size, NULL)))
        return fail_null(error, _("it is not Unicode text; save it as UTF-8"));

    GString *lines = g_string_sized_new(size);
    for (gsize i = starts_with(text, size, "\xef\xbb\xbf") ? 3 : 0; i < size; i++) {
        if (text[i] != '\r')
            g_string_append_c(lines, text[i]);
        else if (i + 1 == size || text[i + 1] != '\n')
            g_string_append_c(lines, '\n');
    }
    return g_string_free(lines, FALSE);
}

/* Stops soon after `limit`, so that an endless file costs nothing. Returns an errno value. */
static int read_bytes(const char *path, gsize limit, GByteArray *bytes)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rbe");
    if (!file)
        return errno;

    guint8 chunk[4096];
    gsize size;
    while (bytes->len <= limit && (size = fread(chunk, 1, sizeof chunk, file)) > 0)
        g_byte_array_append(bytes, chunk, (guint)size);
    int problem = ferror(file) ? errno : 0;
    if (file != stdin)
        fclose(file);
    return problem;
}

char *textfile_read(const char *path, gsize limit, GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    char *text = NULL;
    int problem = read_bytes(path, limit, bytes);
    if (problem) {
        g_set_error_literal(error, G_FILE_ERROR, (int)g_file_error_from_errno(problem),
                            g_strerror(problem));
    } else if (bytes->len > limit) {
        g_autofree char *most = g_format_size_full(limit, G_FORMAT_SIZE_IEC_UNITS);
        error_set(error, PARLOUR_ERROR_FAILED, _("it is larger than %s"), most);
    } else {
        text = textfile_decode(bytes->data, bytes->len, error);
    }

    if (!text) {
        g_autofree char *shown = g_filename_display_name(path);
        g_prefix_error(error, _("Cannot read %s: "), shown);
    }
    return text;
}
