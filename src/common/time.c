#include "src/common/time.h"

#include <time.h>

Milliseconds time_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_BOOTTIME, &now);
    return (Milliseconds)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

gint64 time_unix(void)
{
    return g_get_real_time() / G_USEC_PER_SEC;
}

char *time_format_clock(Milliseconds left)
{
    int seconds = (int)((MAX(left, 0) + 999) / 1000);
    if (seconds >= 3600)
        return g_strdup_printf("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    return g_strdup_printf("%d:%02d", seconds / 60, seconds % 60);
}
