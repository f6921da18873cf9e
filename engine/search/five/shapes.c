#include "engine/search/five/shapes.h"

#include <string.h>

typedef struct {
    bool exact; /* six in a row do not win */
    bool fouls;
    uint8_t shapes[VIEWS][VIEWS]; /* by the views behind and ahead */
} Grower;

Rule five_rule_of(const Game *game)
{
    if (game == &game_renju)
        return RULE_RENJU;
    return game == &game_gomoku_standard ? RULE_STANDARD : RULE_FREESTYLE;
}

static int room_of(unsigned view)
{
    return 31 - __builtin_clz(view);
}

static int run_of(unsigned view)
{
    return __builtin_ctz(~(view ^ 1U << room_of(view)));
}

/* Counts the shapes that one more stone can make. */
static void count_growth(const Grower *grower, unsigned behind, unsigned ahead, int ways[SHAPES])
{
    for (int i = 0; i < REACH - 1; i++) {
        unsigned bit = 1U << i;
        if (i < room_of(behind) && !(behind & bit))
            ways[grower->shapes[behind | bit][ahead]]++;
        if (i < room_of(ahead) && !(ahead & bit))
            ways[grower->shapes[behind][ahead | bit]]++;
    }
}

static Shape shape_of(const Grower *grower, unsigned behind, unsigned ahead)
{
    static const struct {
        Shape grown;
        int ways;
        Shape shape;
    } steps[] = {
        {SHAPE_FIVE, 2, SHAPE_OPEN_FOUR},
        {SHAPE_FIVE, 1, SHAPE_FOUR},
        {SHAPE_OPEN_FOUR, 2, SHAPE_WIDE_THREE},
        {SHAPE_OPEN_FOUR, 1, SHAPE_OPEN_THREE},
        {SHAPE_FOUR, 1, SHAPE_THREE},
        {SHAPE_WIDE_THREE, 1, SHAPE_WIDE_TWO},
        {SHAPE_OPEN_THREE, 1, SHAPE_OPEN_TWO},
        {SHAPE_THREE, 1, SHAPE_TWO},
        {SHAPE_WIDE_TWO, 1, SHAPE_OPEN_ONE},
        {SHAPE_OPEN_TWO, 1, SHAPE_OPEN_ONE},
        {SHAPE_TWO, 1, SHAPE_ONE},
    };
    int run = run_of(behind) + 1 + run_of(ahead);
    if (run > 5 && grower->exact)
        return grower->fouls ? SHAPE_FOUL : SHAPE_DEAD;
    if (run >= 5)
        return SHAPE_FIVE;

    int ways[SHAPES] = {0};
    count_growth(grower, behind, ahead, ways);
    if (grower->fouls && ways[SHAPE_FIVE] >= 2 && run < 4)
        return SHAPE_FOUL;
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++)
        if (ways[steps[i].grown] >= steps[i].ways)
            return steps[i].shape;
    return SHAPE_DEAD;
}

static uint8_t threats_of(unsigned shapes, bool fouls)
{
    int fours = 0, open_threes = 0, threes = 0;
    unsigned seen = 0;
    for (int i = 0; i < DIRECTIONS; i++, shapes >>= SHAPE_BITS) {
        Shape shape = shapes % (1 << SHAPE_BITS);
        seen |= 1U << shape;
        fours += shape == SHAPE_FOUR || shape == SHAPE_OPEN_FOUR;
        open_threes += shape == SHAPE_OPEN_THREE || shape == SHAPE_WIDE_THREE;
        threes += shape >= SHAPE_THREE && shape < SHAPE_FOUR;
    }
    if (seen & 1U << SHAPE_FIVE)
        return THREAT_FIVE;
    if (fouls && (seen & 1U << SHAPE_FOUL || fours >= 2))
        return THREAT_FOUL;
    return (fours >= 2 || seen & 1U << SHAPE_OPEN_FOUR) * THREAT_WIN | (fours > 0) * THREAT_FOUR |
           (fours && threes) * THREAT_CHAIN | (open_threes > 0) * THREAT_THREE |
           (threes > 0) * THREAT_BUILD | (open_threes >= 2) * (fouls ? THREAT_FOUL : THREAT_FORK);
}

static void fill_colour(ShapeTables *tables, Colour colour)
{
    bool fouls = tables->rule == RULE_RENJU && colour == COLOUR_BLACK;
    Grower grower = {.exact = fouls || tables->rule == RULE_STANDARD, .fouls = fouls};

    /* Another stone makes a view larger, so what a shape grows into is already known. */
    for (unsigned behind = VIEWS - 1; behind > 0; behind--)
        for (unsigned ahead = VIEWS - 1; ahead > 0; ahead--)
            grower.shapes[behind][ahead] = shape_of(&grower, behind, ahead);

    uint8_t views[SIDES];
    for (int side = 0; side < SIDES; side++)
        views[side] = lines_side_view(side, colour, REACH);
    for (int key = 0; key < KEYS; key++)
        tables->shapes[key] |= grower.shapes[views[key / SIDES]][views[key % SIDES]]
                               << colour * SHAPE_BITS;
    for (unsigned shapes = 0; shapes < sizeof tables->threats[colour]; shapes++)
        tables->threats[colour][shapes] = threats_of(shapes, fouls);
}

void five_shapes_init(ShapeTables *tables, Rule rule)
{
    tables->rule = rule;
    memset(tables->shapes, 0, sizeof tables->shapes);
    fill_colour(tables, COLOUR_BLACK);
    fill_colour(tables, COLOUR_WHITE);
}

void five_sight_init(Sight *sight, const ShapeTables *tables)
{
    sight_of_four_points(sight);
    sight->shapes = tables->shapes;
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++)
        sight->roles[colour] = five_role(tables->rule, colour);
}
