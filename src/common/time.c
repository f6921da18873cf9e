#include "src/common/time.h"

#include <time.h>

Milliseconds time_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_BOOTTIME, &now);
    return (Milliseconds)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static gint64 read_boot(void)
{
    g_autofree char *id = NULL;
    if (!g_file_get_contents("/proc/sys/kernel/random/boot_id", &id, NULL, NULL))
        id = g_uuid_string_random();
    g_autofree char *digits = g_compute_checksum_for_string(G_CHECKSUM_SHA256, id, -1);
    digits[15] = '\0';
    return g_ascii_strtoll(digits, NULL, 16) | 1;
}

Instant instant_now(void)
{
    static gsize known;
    static gint64 boot;
    if (g_once_init_enter(&known)) {
        boot = read_boot();
        g_once_init_leave(&known, 1);
    }
    return (Instant){boot, time_now()};
}

Milliseconds instant_between(Instant then, Instant now)
{
    return then.boot == now.boot ? MAX(now.time - then.time, 0) : now.time;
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
