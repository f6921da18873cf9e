/* A snapshot is all that a view needs to draw something, as plain structs. It is built in a pool,
 * which owns every part of it, and it stays as it is whatever the app does next:
 *
 *     g_autoptr(Pool) pool = pool_new(app, AUDIENCE_OWNER);
 *     const PlayView *view = play_view(pool);
 *
 * Its text is translated, and none of it is markup. */
#pragma once

#include "src/command/command.h"
#include "src/common/json.h"
#include "src/common/key.h"
#include "src/common/time.h"

typedef struct Pool Pool;

/* `app` may be NULL where there is none, if no button is made. */
Pool *pool_new(App *app, Audience viewer);
void pool_free(Pool *pool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pool, pool_free)

App *pool_app(const Pool *pool);
Audience pool_viewer(const Pool *pool);

/* These give what lasts as long as the pool. NULL gives NULL. */
gpointer pool_take(Pool *pool, gpointer memory); /* from g_malloc */
gpointer pool_take_full(Pool *pool, gpointer thing, GDestroyNotify free);
const char *pool_text(Pool *pool, const char *text);
const char *pool_printf(Pool *pool, const char *format, ...) G_GNUC_PRINTF(2, 3);
#define pool_zeros(pool, Type, count) ((Type *)pool_take(pool, g_new0(Type, count)))

/* Phrases that dots keep apart. Those that are NULL or empty are left out. */
const char *pool_join(Pool *pool, const char *const *phrases, gsize count);
#define pool_phrases(pool, ...)                                                                    \
    pool_join(pool, (const char *[]){__VA_ARGS__},                                                 \
              sizeof((const char *[]){__VA_ARGS__}) / sizeof(const char *))

/* As arguments of a request. */
const char *pool_player(Pool *pool, const Key *key);
const char *pool_id(Pool *pool, const Hash *id);

/* For countdowns: the snapshot goes stale by itself after the least delay given. -1 if never. */
void pool_expire_in(Pool *pool, Milliseconds delay);
Milliseconds pool_lifetime(const Pool *pool);

/* A key in hexadecimal; JSON's null for NULL. */
json_t *key_json(const Key *key);
