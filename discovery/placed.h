/* The players whose whereabouts are known already, by the digits with which their instance names
 * start. One thread may write while another reads. */
#pragma once

#include <glib.h>

typedef struct {
    GMutex lock;
    GHashTable *digits;
} Placed;

void placed_init(Placed *placed);
void placed_clear(Placed *placed);

void placed_set(Placed *placed, const char *hint, gboolean is_placed);
gboolean placed_has(Placed *placed, const char *instance);
guint placed_count(Placed *placed);
