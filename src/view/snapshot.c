#include "src/view/snapshot.h"

typedef struct {
    gpointer thing;
    GDestroyNotify free;
} Owned;

struct Pool {
    App *app;
    Audience viewer;
    GArray *owned;
    Milliseconds lifetime;
};

Pool *pool_new(App *app, Audience viewer)
{
    Pool *pool = g_new(Pool, 1);
    *pool = (Pool){app, viewer, g_array_new(FALSE, FALSE, sizeof(Owned)), -1};
    return pool;
}

void pool_free(Pool *pool)
{
    for (guint i = pool->owned->len; i-- > 0;) {
        const Owned *owned = &g_array_index(pool->owned, Owned, i);
        owned->free(owned->thing);
    }
    g_array_unref(pool->owned);
    g_free(pool);
}

App *pool_app(const Pool *pool)
{
    return pool->app;
}

Audience pool_viewer(const Pool *pool)
{
    return pool->viewer;
}

gpointer pool_take_full(Pool *pool, gpointer thing, GDestroyNotify free)
{
    if (thing)
        g_array_append_vals(pool->owned, &(Owned){thing, free}, 1);
    return thing;
}

gpointer pool_take(Pool *pool, gpointer memory)
{
    return pool_take_full(pool, memory, g_free);
}

const char *pool_text(Pool *pool, const char *text)
{
    return pool_take(pool, g_strdup(text));
}

const char *pool_printf(Pool *pool, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return pool_take(pool, text);
}

const char *pool_join(Pool *pool, const char *const *phrases, gsize count)
{
    GString *line = g_string_new(NULL);
    for (gsize i = 0; i < count; i++)
        if (phrases[i] && *phrases[i])
            g_string_append_printf(line, "%s%s", line->len ? " · " : "", phrases[i]);
    return pool_take(pool, g_string_free(line, FALSE));
}

const char *pool_player(Pool *pool, const Key *key)
{
    return pool_printf(pool, "#%s", key_hex(key).text);
}

const char *pool_id(Pool *pool, const Hash *id)
{
    return pool_text(pool, hash_hex(id).text);
}

void pool_expire_in(Pool *pool, Milliseconds delay)
{
    if (delay >= 0 && (pool->lifetime < 0 || delay < pool->lifetime))
        pool->lifetime = delay;
}

Milliseconds pool_lifetime(const Pool *pool)
{
    return pool->lifetime;
}

json_t *key_json(const Key *key)
{
    return key ? json_hex(key, KEY_SIZE) : json_null();
}
