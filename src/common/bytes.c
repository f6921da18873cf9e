#include "src/common/bytes.h"

#include <string.h>

void bytes_put(GByteArray *bytes, const void *data, gsize size)
{
    g_byte_array_append(bytes, data, (guint)size);
}

void bytes_put_number(GByteArray *bytes, guint64 number, int size)
{
    guint64 big_endian = GUINT64_TO_BE(number);
    bytes_put(bytes, (const guint8 *)&big_endian + sizeof big_endian - size, size);
}

void bytes_put_text(GByteArray *bytes, const char *text)
{
    gsize length = strlen(text);
    g_assert(length <= G_MAXUINT8);
    bytes_put_number(bytes, length, 1);
    bytes_put(bytes, text, length);
}

Reader reader_of(GBytes *bytes)
{
    Reader reader = {0};
    reader.next = g_bytes_get_data(bytes, &reader.left);
    return reader;
}

void reader_get(Reader *reader, void *data, gsize size)
{
    reader->failed |= size > reader->left;
    if (reader->failed) {
        memset(data, 0, size);
        return;
    }
    memcpy(data, reader->next, size);
    reader->next += size;
    reader->left -= size;
}

guint64 reader_get_number(Reader *reader, int size)
{
    guint64 big_endian = 0;
    reader_get(reader, (guint8 *)&big_endian + sizeof big_endian - size, size);
    return GUINT64_FROM_BE(big_endian);
}

GBytes *reader_get_bytes(Reader *reader, gsize size)
{
    reader->failed |= size > reader->left;
    if (reader->failed || size == 0)
        return g_bytes_new_static("", 0);
    void *data = g_malloc(size);
    reader_get(reader, data, size);
    return g_bytes_new_take(data, size);
}

void reader_get_text(Reader *reader, char *text, gsize capacity)
{
    gsize length = reader_get_number(reader, 1);
    reader->failed |= length >= capacity;
    if (!reader->failed) {
        reader_get(reader, text, length);
        reader->failed |= !g_utf8_validate_len(text, length, NULL);
    }
    text[reader->failed ? 0 : length] = '\0';
}

gboolean reader_done(const Reader *reader)
{
    return !reader->failed && reader->left == 0;
}
