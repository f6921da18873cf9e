#include "engine/formats/charset.h"

#include <errno.h>

static gboolean has_mark(Span bytes, const char *mark, gsize length)
{
    return span_length(bytes) >= length && memcmp(bytes.at, mark, length) == 0;
}

/* Valid UTF-8, or UTF-8 with a few damaged bytes. Other charsets seldom form its sequences. */
static gboolean is_mostly_utf8(Span bytes)
{
    gsize sound = 0, damaged = 0;
    while (!span_is_empty(bytes)) {
        gboolean high = *bytes.at & 0x80;
        gboolean valid = high && g_unichar_validate(g_utf8_get_char_validated(
                                     bytes.at, (gssize)MIN(span_length(bytes), 4)));
        sound += valid;
        damaged += high && !valid;
        bytes.at = valid ? g_utf8_next_char(bytes.at) : bytes.at + 1;
    }
    return sound >= 4 * damaged;
}

/* Whether the high byte that starts `rest` looks like half a Chinese character. Accented letters
 * stand among plain ones, and Chinese characters among their own kind. */
static gboolean looks_chinese(Span rest, char before, gboolean after_chinese)
{
    enum { FIRST_LETTER = 0xc0, FIRST_SMALL_LETTER = 0xdf }; /* of Latin-1 */
    guchar first = (guchar)span_peek(rest, 0), second = (guchar)span_peek(rest, 1);
    guchar third = (guchar)span_peek(rest, 2);
    if (first == 0x80 || first == 0xff || second < 0x40 || second == 0xff)
        return FALSE;
    if (after_chinese)
        return TRUE;
    if (second >= 0x80)
        return MIN(first, second) < FIRST_LETTER ||
               (g_ascii_islower(before) && MIN(first, second) < FIRST_SMALL_LETTER) ||
               !(g_ascii_isalpha(before) || g_ascii_islower(third));
    if (g_ascii_isalpha(before))
        return FALSE;
    if (g_ascii_isalpha(second))
        return third >= 0x80 && span_peek(rest, 3) & 0x80;
    return third == ']' || third >= 0x80;
}

static gboolean is_chinese(Span bytes)
{
    gssize lead = 0;
    char before = '\0';
    gboolean after_chinese = FALSE;
    while (!span_is_empty(bytes)) {
        gboolean high = *bytes.at & 0x80;
        after_chinese = high && looks_chinese(bytes, before, after_chinese);
        if (high)
            lead += after_chinese ? 1 : -1;
        before = *span_take(&bytes, after_chinese ? 2 : 1).at;
    }
    return lead > 0;
}

/* g_convert would give up at the first byte that does not fit. */
static Span convert(Span bytes, const char *charset, gsize unit, char **converted)
{
    GString *text = g_string_sized_new(span_length(bytes));
    GIConv converter = g_iconv_open("UTF-8", charset);
    gboolean known = GPOINTER_TO_SIZE(converter) != G_MAXSIZE;
    while (!span_is_empty(bytes)) {
        char chunk[4096], *in = (char *)bytes.at, *out = chunk;
        gsize left = span_length(bytes), room = sizeof chunk;
        gboolean stuck =
            !known || (g_iconv(converter, &in, &left, &out, &room) == G_MAXSIZE && errno != E2BIG);
        g_string_append_len(text, chunk, out - chunk);
        bytes.at = in;
        if (stuck) {
            gboolean plain = unit == 1 && !(span_peek(bytes, 0) & 0x80);
            g_string_append_unichar(text, plain ? (gunichar)span_peek(bytes, 0) : 0xfffd);
            span_take(&bytes, unit);
        }
    }
    if (known)
        g_iconv_close(converter);

    Span result = {text->str, text->str + text->len};
    *converted = g_string_free(text, FALSE);
    return result;
}

Span charset_decode(Span bytes, char **converted)
{
    static const struct {
        const char *mark, *charset;
        gsize unit;
    } wide[] = {
        {"\xff\xfe\0\0", "UTF-32LE", 4},
        {"\0\0\xfe\xff", "UTF-32BE", 4},
        {"\xff\xfe", "UTF-16LE", 2},
        {"\xfe\xff", "UTF-16BE", 2},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(wide); i++)
        if (has_mark(bytes, wide[i].mark, wide[i].unit))
            return convert((Span){bytes.at + wide[i].unit, bytes.end}, wide[i].charset,
                           wide[i].unit, converted);

    span_take(&bytes, has_mark(bytes, "\xef\xbb\xbf", 3) ? 3 : 0);
    if (g_utf8_validate_len(bytes.at, span_length(bytes), NULL))
        return bytes;
    if (is_mostly_utf8(bytes))
        return convert(bytes, "UTF-8", 1, converted);
    return convert(bytes, is_chinese(bytes) ? "GB18030" : "CP1252", 1, converted);
}
