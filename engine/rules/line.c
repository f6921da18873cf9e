#include "engine/rules/line.h"

#include "engine/rules/bitboard.h"
#include "engine/rules/game.h"
#include "engine/rules/opening.h"

enum { SQUARES = 64 };

static bool keeps_discs(const Line *line)
{
    return line->position.game == &game_reversi && line->position.opening == &opening_free;
}

void line_start(Line *line, const Position *start)
{
    *line = (Line){.position = *start};
    for (Colour colour = COLOUR_BLACK; keeps_discs(line) && colour <= COLOUR_WHITE; colour++)
        for (int point = 0; point < SQUARES; point++)
            line->discs[colour] |= (uint64_t)(start->cells[point] == colour) << point;
}

const Position *line_position(Line *line)
{
    if (!line->ahead)
        return &line->position;
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++)
        for (uint64_t discs = line->discs[colour]; discs; discs &= discs - 1)
            line->position.cells[__builtin_ctzll(discs)] = (uint8_t)colour;
    line->position.game->judge(&line->position);
    line->ahead = false;
    return &line->position;
}

static bool place_disc(Line *line, int point)
{
    Position *position = &line->position;
    uint64_t *own = &line->discs[position->turn];
    uint64_t *other = &line->discs[colour_other(position->turn)];
    uint64_t move = point >= 0 && point < SQUARES ? UINT64_C(1) << point : 0;
    uint64_t flips = move & ~(*own | *other) ? bitboard_flips(point, *own, *other) : 0;
    if (!flips)
        return false;

    *own |= move | flips;
    *other ^= flips;
    position->turn = colour_other(position->turn);
    position->last_point = point;
    position->passes = 0;
    position->stones++;
    line->ahead = true;
    return true;
}

Refusal line_apply(Line *line, Action action)
{
    if (keeps_discs(line) && action.kind == ACTION_POINT && place_disc(line, action.point))
        return REFUSAL_NONE;
    /* What is left of Reversi is a pass or a refusal, and neither changes a disc. */
    line_position(line);
    return position_apply(&line->position, action);
}

Refusal line_replay(Line *line, Action action)
{
    return keeps_discs(line) ? line_apply(line, action)
                             : position_apply_or_foul(&line->position, action);
}

bool line_must_pass(Line *line)
{
    if (!keeps_discs(line))
        return position_must_pass(&line->position);
    uint64_t own = line->discs[line->position.turn];
    uint64_t other = line->discs[colour_other(line->position.turn)];
    return !bitboard_moves(own, other) && bitboard_moves(other, own);
}
