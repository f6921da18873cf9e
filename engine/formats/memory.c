#include "engine/formats/memory.h"

enum { SMALL = 256 * 1024, SPARE = 16 * 1024 * 1024 };

gboolean memory_allows(gsize bytes)
{
    if (bytes < SMALL)
        return TRUE;
    g_autofree char *trial = g_try_malloc(bytes + SPARE);
    return trial != NULL;
}

gboolean memory_reserve(GString *bytes, gsize more)
{
    gsize needed = bytes->len + more + 1;
    if (needed <= bytes->allocated_len)
        return TRUE;
    gsize room = MAX(needed, bytes->allocated_len + bytes->allocated_len / 2);
    char *grown =
        memory_allows(room - bytes->allocated_len) ? g_try_realloc(bytes->str, room) : NULL;
    if (!grown)
        return FALSE;
    bytes->str = grown;
    bytes->allocated_len = room;
    return TRUE;
}
