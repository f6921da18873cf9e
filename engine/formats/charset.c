#include "engine/formats/charset.h"

#include "engine/formats/memory.h"

#include <errno.h>

/* Files that name these hold what Windows makes of them, which has more characters. Strict
 * Shift_JIS would also turn each backslash into a yen sign. */
static const char *as_written(const char *name)
{
    static const char *const wider[][2] = {
        {"shift_jis", "CP932"}, {"shift-jis", "CP932"},      {"sjis", "CP932"},
        {"gb2312", "GB18030"},  {"gbk", "GB18030"},          {"euc-kr", "CP949"},
        {"latin1", "CP1252"},   {"ks_c_5601-1987", "CP949"}, {"iso-8859-1", "CP1252"},
        {"latin-1", "CP1252"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(wider); i++)
        if (span_is(span_of(name), wider[i][0]))
            return wider[i][1];
    return name;
}

gboolean charset_is_known(const char *name)
{
    /* To iconv, an empty name is the locale's, and a slash begins options. */
    if (!g_ascii_isalnum(*name) || strchr(name, '/'))
        return FALSE;
    GIConv converter = g_iconv_open("UTF-8", as_written(name));
    return GPOINTER_TO_SIZE(converter) != G_MAXSIZE && g_iconv_close(converter) == 0;
}

const char *charset_marked(Span bytes)
{
    static const struct {
        const char *mark;
        gsize length;
        const char *charset;
    } marks[] = {
        {"\xef\xbb\xbf", 3, "UTF-8"},    {"\xff\xfe\0\0", 4, "UTF-32LE"},
        {"\0\0\xfe\xff", 4, "UTF-32BE"}, {"\xff\xfe", 2, "UTF-16LE"},
        {"\xfe\xff", 2, "UTF-16BE"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++)
        if (span_length(bytes) >= marks[i].length &&
            memcmp(bytes.at, marks[i].mark, marks[i].length) == 0)
            return marks[i].charset;
    return NULL;
}

static Span unmarked(Span text)
{
    span_take(&text, span_starts(text, "\ufeff") ? strlen("\ufeff") : 0);
    return text;
}

static gsize unit_of(const char *charset)
{
    Span name = span_of(charset);
    return span_starts(name, "utf-16") ? 2 : span_starts(name, "utf-32") ? 4 : 1;
}

/* Some programs pad their files with zeros, which GLib does not take for UTF-8. */
static gboolean is_utf8(Span bytes, gboolean with_zeros)
{
    while (!g_utf8_validate_len(bytes.at, span_length(bytes), &bytes.at)) {
        if (*bytes.at++ || !with_zeros)
            return FALSE;
    }
    return TRUE;
}

/* g_convert would give up at the first byte that does not fit, and abort if memory ran out. */
gboolean charset_convert(Span bytes, const char *charset, Decoded *decoded)
{
    gsize unit = unit_of(charset);
    GIConv converter = g_iconv_open("UTF-8", as_written(charset));
    g_autoptr(GString) text = g_string_new(NULL);
    char chunk[4096];
    *decoded = (Decoded){span_of("")};
    while (!span_is_empty(bytes) && memory_reserve(text, 2 * sizeof chunk)) {
        char *in = (char *)bytes.at, *out = chunk;
        gsize left = MIN(span_length(bytes), sizeof chunk / 4), room = sizeof chunk;
        gboolean stuck = g_iconv(converter, &in, &left, &out, &room) == G_MAXSIZE &&
                         (errno == EILSEQ || in == bytes.at);
        bytes.at = in;
        span_take(&bytes, stuck ? unit : 0);
        /* A converter may hold a letter back, in case an accent follows. */
        if (span_is_empty(bytes))
            g_iconv(converter, NULL, NULL, &out, &room);
        g_string_append(g_string_append_len(text, chunk, out - chunk), stuck ? "\ufffd" : "");
        decoded->damaged |= stuck;
    }
    g_iconv_close(converter);
    if (!span_is_empty(bytes))
        return FALSE;
    decoded->text = unmarked((Span){text->str, text->str + text->len});
    decoded->converted = g_string_free(g_steal_pointer(&text), FALSE);
    return TRUE;
}

gboolean charset_decode(Span bytes, const char *charset, Decoded *decoded)
{
    *decoded = (Decoded){unmarked(bytes)};
    return is_utf8(bytes, unit_of(charset) == 1) || charset_convert(bytes, charset, decoded);
}
