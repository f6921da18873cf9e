/* GLib ends the program when memory runs out. Whatever grows with a file asks here first, so that a
 * file that is too large is refused. */
#pragma once

#include <glib.h>

/* Whether so many bytes can be had, with some to spare for small things. */
gboolean memory_allows(gsize bytes);

/* Makes room in `bytes` for so many more. FALSE, and it stays as it was, if memory is short. */
gboolean memory_reserve(GString *bytes, gsize more);

/* For a GString that holds an array: lengthens it, and gives the new part or NULL. */
static inline gpointer memory_extend(GString *bytes, gsize more)
{
    if (bytes->len + more >= bytes->allocated_len && !memory_reserve(bytes, more))
        return NULL;
    bytes->len += more;
    bytes->str[bytes->len] = '\0';
    return bytes->str + bytes->len - more;
}
