#include "discovery/placed.h"

#include "discovery/publication.h"

void placed_init(Placed *placed)
{
    g_mutex_init(&placed->lock);
    placed->digits = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

void placed_clear(Placed *placed)
{
    g_mutex_clear(&placed->lock);
    g_hash_table_unref(placed->digits);
}

void placed_set(Placed *placed, const char *hint, gboolean is_placed)
{
    g_autofree char *digits = g_strndup(hint, KEY_DIGITS);
    g_mutex_lock(&placed->lock);
    if (is_placed)
        g_hash_table_add(placed->digits, g_steal_pointer(&digits));
    else
        g_hash_table_remove(placed->digits, digits);
    g_mutex_unlock(&placed->lock);
}

gboolean placed_has(Placed *placed, const char *instance)
{
    g_autofree char *digits = g_strndup(instance, KEY_DIGITS);
    g_mutex_lock(&placed->lock);
    gboolean has = g_hash_table_contains(placed->digits, digits);
    g_mutex_unlock(&placed->lock);
    return has;
}

guint placed_count(Placed *placed)
{
    g_mutex_lock(&placed->lock);
    guint count = g_hash_table_size(placed->digits);
    g_mutex_unlock(&placed->lock);
    return count;
}
