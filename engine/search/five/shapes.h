/* What a stone on an empty point would make: along one line (a shape), and along all four (its
 * threats). Both are looked up in tables that are worked out once for a rule set. */
#pragma once

#include "engine/search/lines/features.h"

typedef enum { RULE_FREESTYLE, RULE_STANDARD, RULE_RENJU, RULES } Rule;

/* An open shape can grow into the next open one, and a wide one can do so in several ways. */
typedef enum {
    SHAPE_DEAD,
    SHAPE_FOUL, /* Black's overline, or two fours on one line, in Renju */
    SHAPE_ONE,
    SHAPE_OPEN_ONE,
    SHAPE_TWO,
    SHAPE_OPEN_TWO,
    SHAPE_WIDE_TWO,
    SHAPE_THREE,
    SHAPE_OPEN_THREE,
    SHAPE_WIDE_THREE,
    SHAPE_FOUR,
    SHAPE_OPEN_FOUR,
    SHAPE_FIVE,
    SHAPES,
} Shape;

enum {
    THREAT_FIVE = 1 << 0,
    THREAT_WIN = 1 << 1, /* leaves two ways to make five */
    THREAT_FOUR = 1 << 2,
    THREAT_CHAIN = 1 << 3, /* a four, and a three from which another four can follow */
    THREAT_FORK = 1 << 4,  /* two open threes */
    THREAT_THREE = 1 << 5, /* an open three */
    THREAT_BUILD = 1 << 6, /* a three of any kind */
    THREAT_FOUL = 1 << 7,  /* may be forbidden: only the recursive test can tell */
};

typedef struct {
    Rule rule;
    uint8_t shapes[KEYS];                             /* Black's in the low bits, then White's */
    uint8_t threats[2][1 << DIRECTIONS * SHAPE_BITS]; /* by colour, from four shapes */
} ShapeTables;

/* In Renju, each colour has its own. */
static inline int five_role(Rule rule, Colour colour)
{
    return (int)rule + (rule == RULE_RENJU && colour == COLOUR_WHITE);
}

Rule five_rule_of(const Game *game);
void five_shapes_init(ShapeTables *tables, Rule rule);
void five_sight_init(Sight *sight, const ShapeTables *tables);
