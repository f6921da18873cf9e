/* Writes and reads the fixed layouts that signatures cover. Numbers are big-endian; text has a
 * one-byte length before it. */
#pragma once

#include <glib.h>

void bytes_put(GByteArray *bytes, const void *data, gsize size);
void bytes_put_number(GByteArray *bytes, guint64 number, int size);
void bytes_put_text(GByteArray *bytes, const char *text);

/* After a read that does not fit, every read gives zeros, so one check at the end is enough. */
typedef struct {
    const guint8 *next;
    gsize left;
    gboolean failed;
} Reader;

Reader reader_of(GBytes *bytes);
void reader_get(Reader *reader, void *data, gsize size);
guint64 reader_get_number(Reader *reader, int size);

GBytes *reader_get_bytes(Reader *reader, gsize size); /* empty if they do not fit */

/* Fails on text that is too long for `capacity`, is not UTF-8 or holds a zero byte. */
void reader_get_text(Reader *reader, char *text, gsize capacity);

/* Whether every read fitted and nothing is left over. */
gboolean reader_done(const Reader *reader);
