/* Maximum matchings in a general graph, by Edmonds' blossom algorithm. */
#pragma once

#include "src/common/limits.h"

#include <glib.h>

enum { MATCHING_CAPACITY = 2 * MAX_ENTRANTS, UNMATCHED = -1 };

typedef struct {
    int count;
    guint8 joined[MATCHING_CAPACITY][MATCHING_CAPACITY];
    gboolean taken[MATCHING_CAPACITY]; /* no longer in the graph */
    int mates[MATCHING_CAPACITY];
} Matching;

Matching *matching_new(int count); /* with no edges; g_free it */
void matching_join(Matching *matching, int a, int b);

/* Adds a vertex that is joined to the first `neighbours`. */
int matching_add(Matching *matching, int neighbours);

/* Matches as many as can be, and returns how many are left over. */
int matching_fill(Matching *matching);

/* These two need a matching that leaves nobody over, and keep it so. The first marks each vertex
 * that `vertex` has in any such matching. The second takes a pair that it marked from the graph. */
void matching_find_partners(Matching *matching, int vertex, gboolean partners[MATCHING_CAPACITY]);
void matching_take(Matching *matching, int a, int b);
