/* What the games that are won by a row of stones share. */
#pragma once

#include "engine/rules/position.h"

typedef struct {
    int right, down;
} Direction;

enum { LINES = 4 };
extern const Direction line_directions[LINES];

/* The lengths of a run that win, for one colour. */
typedef struct {
    int least, most;
} Goal;

/* The point `steps` along a line, or POINT_NONE off the board. */
static inline int point_along(int size, int point, Direction direction, int steps)
{
    int column = point % size + steps * direction.right;
    int row = point / size + steps * direction.down;
    return column >= 0 && column < size && row >= 0 && row < size ? row * size + column
                                                                  : POINT_NONE;
}

/* Refuses a pass, and nothing else. */
Refusal rows_check(const Position *position, Action action);

/* Places the next stone, and ends the game on a winning run through it or a full board. `goals` is
 * by colour. */
void rows_place(Position *position, int point, const Goal goals[2]);

/* The same for a whole board. */
void rows_judge(Position *position, const Goal goals[2]);
