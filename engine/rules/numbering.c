#include "engine/rules/numbering.h"

#include "engine/rules/game.h"

#include <string.h>

bool position_is_mid_turn(const Position *position)
{
    return position->game->moves_again && position->winner == WINNER_NONE &&
           position->last_point != POINT_NONE &&
           position->cells[position->last_point] == position->turn;
}

int move_number(int *last, const Position *before, Action action)
{
    if (action.kind == ACTION_PASS ? position_must_pass(before) : !action_places_stone(action))
        return 0;
    return *last > 0 && position_is_mid_turn(before) ? *last : ++*last;
}

void number_stones(const Position *start, const Action *line, int length,
                   uint16_t numbers[BOARD_MAX_POINTS])
{
    memset(numbers, 0, BOARD_MAX_POINTS * sizeof *numbers);
    Position position = *start;
    for (int i = 0, last = 0; i < length; i++) {
        int number = move_number(&last, &position, line[i]);
        if (action_places_stone(line[i]))
            numbers[line[i].point] = (uint16_t)number;
        position_apply_or_foul(&position, line[i]);
    }
}

Colour action_colour(const Position *before, Action action)
{
    return action_places_stone(action) ? before->turn
                                       : position_holder(before, position_actor(before));
}
