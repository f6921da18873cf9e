#include "engine/search/grid/sight.h"

enum { ROW = 6, MOST_WINDOWS = 3 };

/* How many stones the fullest live windows through a point have, and how many they are. */
static int connect6_shape(unsigned behind, unsigned ahead)
{
    int most = 0, windows = 0;
    for (int back = 0; back < ROW; back++) {
        unsigned before = 1U << back, after = 1U << (ROW - 1 - back);
        int stones =
            __builtin_popcount(behind & (before - 1)) + __builtin_popcount(ahead & (after - 1));
        if (behind < before || ahead < after || stones < most)
            continue;
        windows = stones > most ? 1 : windows + (windows < MOST_WINDOWS);
        most = stones;
    }
    return most ? MOST_WINDOWS * (most - 1) + windows : 0;
}

void connect6_sight_init(Sight *sight, ShapeTables *tables)
{
    *sight = (Sight){.shapes = tables->shapes};
    sight_of_open_points(sight);
    uint8_t by_views[VIEWS][VIEWS];
    for (unsigned behind = 0; behind < VIEWS; behind++)
        for (unsigned ahead = 0; ahead < VIEWS; ahead++)
            by_views[behind][ahead] = connect6_shape(behind, ahead);

    const uint8_t *black = sight->views[COLOUR_BLACK], *white = sight->views[COLOUR_WHITE];
    for (int key = 0; key < KEYS; key++)
        tables->shapes[key] = by_views[black[key / SIDES]][black[key % SIDES]] |
                              by_views[white[key / SIDES]][white[key % SIDES]] << SHAPE_BITS;
}

/* As in Gomoku, so that its training can start from those weights. The views show the captures. */
void pente_sight_init(Sight *sight, ShapeTables *tables)
{
    five_shapes_init(tables, RULE_FREESTYLE);
    five_sight_init(sight, tables);
}
