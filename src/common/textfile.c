#include "src/common/textfile.h"

#include "engine/formats/charset.h"
#include "engine/formats/load.h"
#include "src/common/error.h"

#include <glib/gi18n.h>

/* `advice` is the message for bytes that are not text. */
static char *decode(const char *data, gsize size, const char *encoding, const char *advice,
                    GError **error)
{
    Span bytes = size ? (Span){data, data + size} : span_of("");
    const char *charset = encoding ? encoding : charset_marked(bytes);
    if (encoding && !charset_is_known(encoding))
        return fail_null(error, _("This system knows no character set called %s."), encoding);
    Decoded decoded;
    if (!charset_decode(bytes, charset ? charset : "UTF-8", &decoded)) {
        load_refuse_memory(error);
        return NULL;
    }
    G_GNUC_UNUSED g_autofree char *converted = decoded.converted;
    if (decoded.damaged || memchr(decoded.text.at, 0, span_length(decoded.text)))
        return fail_null(error, "%s", advice);

    GString *lines = g_string_sized_new(span_length(decoded.text));
    for (Span text = decoded.text; !span_is_empty(text); text.at++)
        if (*text.at != '\r' || span_peek(text, 1) != '\n')
            g_string_append_c(lines, *text.at == '\r' ? '\n' : *text.at);
    return g_string_free(lines, FALSE);
}

static const char *save_as_unicode(void)
{
    return _("it is not Unicode text; save it as UTF-8");
}

char *textfile_decode(const void *data, gsize size, GError **error)
{
    return decode(data, size, NULL, save_as_unicode(), error);
}

static char *read_text(const char *path, gsize limit, const char *encoding, const char *advice,
                       GError **error)
{
    g_autoptr(GBytes) bytes = load_file(path, limit, error);
    char *text = bytes ? decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), encoding,
                                advice, error)
                       : NULL;
    if (!text) {
        g_autofree char *shown = g_filename_display_name(path);
        g_prefix_error(error, _("Cannot read %s: "), shown);
    }
    return text;
}

char *textfile_read(const char *path, gsize limit, GError **error)
{
    return read_text(path, limit, NULL, save_as_unicode(), error);
}

char *textfile_read_encoded(const char *path, gsize limit, const char *encoding, GError **error)
{
    return read_text(
        path, limit, encoding,
        _("its character set is another; name it with --encoding, or save it as UTF-8"), error);
}
