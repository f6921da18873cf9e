#include "engine/search/five/features.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { NEAR = REACH - 1, WINDOWS = ROWS - ROWS_WINDOW };

/* A line reads the same from either end. */
static int unordered_pair(int a, int b)
{
    return a > b ? a * (a + 1) / 2 + b : b * (b + 1) / 2 + a;
}

/* The first NEAR points of a side, with the digit 1 for the stones of `colour`. */
static int near_side(int side, Colour colour)
{
    int length = five_side_length(side), digits = side - five_side_start(length);
    length = length < NEAR ? length : NEAR;
    int near = five_side_start(length);
    for (int i = 0; i < length; i++, digits /= 3)
        if (digits % 3)
            near += five_power_of_3(i) * (digits % 3 == 1 + (int)colour ? 1 : 2);
    return near;
}

static int view_pair(int key, Colour colour)
{
    return unordered_pair(five_side_view(key / SIDES, colour, NEAR),
                          five_side_view(key % SIDES, colour, NEAR));
}

static void list_rows(const ShapeTables *tables, int key, Colour colour, uint16_t rows[FACTORS])
{
    int shapes[2] = {tables->shapes[key] % (1 << SHAPE_BITS), tables->shapes[key] >> SHAPE_BITS};
    int pair = shapes[colour] * SHAPES + shapes[colour_other(colour)];
    rows[0] = ROWS_OWN_VIEW + view_pair(key, colour);
    rows[1] = ROWS_OTHER_VIEW + view_pair(key, colour_other(colour));
    rows[2] = ROWS_SHAPES + pair;
    rows[3] = ROWS_ROLE + five_role(tables->rule, colour) * SHAPES * SHAPES + pair;
    rows[4] = ROWS_WINDOW +
              unordered_pair(near_side(key / SIDES, colour), near_side(key % SIDES, colour));
}

static bool is_bare(int near)
{
    return near == five_side_start(five_side_length(near));
}

static void fill_offset_kinds(Features *features)
{
    memset(features->offset_kinds, 0, sizeof features->offset_kinds);
    for (int down = -REACH; down <= REACH; down++)
        for (int right = -REACH; right <= REACH; right++)
            features->offset_kinds[CELLS + down * STRIDE + right] =
                unordered_pair(abs(down), abs(right));
}

void five_features_init(Features *features, const ShapeTables *tables)
{
    /* The features of one window differ in their shapes, and form a list. */
    uint16_t first[WINDOWS] = {0}, next[MAX_FEATURES];
    uint8_t shapes[MAX_FEATURES], near[SIDES];
    for (int side = 0; side < SIDES; side++)
        near[side] = near_side(side, COLOUR_BLACK);

    features->count = FEATURE_NONE + 1;
    for (int key = 0; key < KEYS; key++) {
        int behind = near[key / SIDES], ahead = near[key % SIDES];
        int window = unordered_pair(behind, ahead), feature = first[window];
        while (feature != FEATURE_NONE && shapes[feature] != tables->shapes[key])
            feature = next[feature];
        if (feature == FEATURE_NONE && !(is_bare(behind) && is_bare(ahead))) {
            assert(features->count < MAX_FEATURES);
            feature = features->count++;
            shapes[feature] = tables->shapes[key];
            next[feature] = first[window];
            first[window] = feature;
            for (int colour = 0; colour < 2; colour++)
                list_rows(tables, key, colour, features->rows[feature][colour]);
        }
        features->of_key[key] = feature;
    }
    fill_offset_kinds(features);
}
