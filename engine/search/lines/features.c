#include "engine/search/lines/features.h"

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
    int length = lines_side_length(side), digits = side - lines_side_start(length);
    length = length < NEAR ? length : NEAR;
    int near = lines_side_start(length);
    for (int i = 0; i < length; i++, digits /= 3)
        if (digits % 3)
            near += lines_power_of_3(i) * (digits % 3 == 1 + (int)colour ? 1 : 2);
    return near;
}

void sight_of_four_points(Sight *sight)
{
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++)
        for (int side = 0; side < SIDES; side++) {
            sight->windows[colour][side] = near_side(side, colour);
            sight->views[colour][side] = lines_side_view(side, colour, NEAR);
        }
}

void sight_of_open_points(Sight *sight)
{
    uint8_t numbers[VIEWS][VIEWS] = {{0}}, count = 0; /* from 1, by the own and the other view */
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++)
        for (int side = 0; side < SIDES; side++) {
            unsigned view = sight->views[colour][side] = lines_side_view(side, colour, REACH);
            uint8_t *number = &numbers[view][lines_side_view(side, colour_other(colour), REACH)];
            *number = *number ? *number : ++count;
            sight->windows[colour][side] = *number - 1;
        }
    assert(count <= WINDOW_SIDES);
}

static int pair_in(const uint8_t sides[SIDES], int key)
{
    return unordered_pair(sides[key / SIDES], sides[key % SIDES]);
}

static void list_rows(const Sight *sight, int key, Colour colour, uint16_t rows[FACTORS])
{
    int shapes[2] = {sight->shapes[key] % (1 << SHAPE_BITS), sight->shapes[key] >> SHAPE_BITS};
    int pair = shapes[colour] << SHAPE_BITS | shapes[colour_other(colour)];
    rows[0] = ROWS_OWN_VIEW + pair_in(sight->views[colour], key);
    rows[1] = ROWS_OTHER_VIEW + pair_in(sight->views[colour_other(colour)], key);
    rows[2] = ROWS_SHAPES + pair;
    rows[3] = ROWS_ROLE + sight->roles[colour] * SHAPE_PAIRS + pair;
    rows[4] = ROWS_WINDOW + pair_in(sight->windows[colour], key);
}

static bool is_bare(const Sight *sight, int side)
{
    unsigned black = sight->views[COLOUR_BLACK][side];
    return black == sight->views[COLOUR_WHITE][side] && !(black & (black - 1));
}

static void fill_offset_kinds(Features *features)
{
    memset(features->offset_kinds, 0, sizeof features->offset_kinds);
    for (int down = -REACH; down <= REACH; down++)
        for (int right = -REACH; right <= REACH; right++)
            features->offset_kinds[CELLS + down * STRIDE + right] =
                unordered_pair(abs(down), abs(right));
}

void lines_features_init(Features *features, const Sight *sight)
{
    /* The features of one window differ in their shapes, and form a list. */
    uint16_t first[WINDOWS] = {0}, next[MAX_FEATURES];
    uint8_t shapes[MAX_FEATURES];
    features->count = FEATURE_NONE + 1;
    for (int key = 0; key < KEYS; key++) {
        int window = pair_in(sight->windows[COLOUR_BLACK], key), feature = first[window];
        while (feature != FEATURE_NONE && shapes[feature] != sight->shapes[key])
            feature = next[feature];
        if (feature == FEATURE_NONE &&
            !(is_bare(sight, key / SIDES) && is_bare(sight, key % SIDES))) {
            assert(features->count < MAX_FEATURES);
            feature = features->count++;
            shapes[feature] = sight->shapes[key];
            next[feature] = first[window];
            first[window] = feature;
            for (int colour = 0; colour < 2; colour++)
                list_rows(sight, key, colour, features->rows[feature][colour]);
        }
        features->of_key[key] = feature;
    }
    fill_offset_kinds(features);
}
