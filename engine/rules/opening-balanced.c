/* Reversi from one of a list of even eight-move openings. Both players' programs work it out from
 * the seed, so the list and its order are part of the rules, and must never change. */
#include "engine/rules/opening.h"
#include "engine/rules/reversi.h"
#include "engine/rules/translatable.h"

enum { MOVES = 8, MOVE_BITS = 4 };

/* Each hexadecimal digit, from the left, says how many legal moves to skip, counting from a1. */
static const uint32_t openings[] = {
#include "engine/rules/opening-balanced.inc"
};

static int dictate(const Position *position)
{
    if (position->stones >= MOVES)
        return POINT_NONE;
    uint32_t opening = openings[position->seed % (sizeof openings / sizeof *openings)];
    uint32_t skip = opening >> MOVE_BITS * (MOVES - 1 - position->stones) & 0xf;
    uint64_t moves = discs_moves(discs_of(position));
    for (; skip; skip--)
        moves &= moves - 1;
    return moves ? bitboard_first(moves) : POINT_NONE;
}

const Opening opening_balanced = {
    .name = "balanced",
    .title = N_("Balanced"),
    .summary = N_("The first eight moves are played for you. They are picked at random, and leave "
                  "the game even."),
    .dictate = dictate,
};
