#include "src/view/lines.h"

static void free_lines(gpointer text)
{
    g_string_free(text, TRUE);
}

GString *lines_new(Pool *pool)
{
    return pool_take_full(pool, g_string_new(NULL), free_lines);
}

void lines_add(GString *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (text->len > 0)
        g_string_append_c(text, '\n');
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
}

const char *local_time_text(Pool *pool, gint64 date, const char *format)
{
    g_autoptr(GDateTime) local = g_date_time_new_from_unix_local(date);
    return local ? pool_take(pool, g_date_time_format(local, format)) : "";
}
