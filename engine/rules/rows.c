#include "engine/rules/rows.h"

#include <string.h>

const Direction line_directions[LINES] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

/* Follows the stones like the one on `point`; returns how many more there are, and the last. */
static int follow(const Position *position, int point, Direction direction, int step, int *end)
{
    int count = 0;
    for (*end = point;; count++) {
        int next = point_along(position->size, *end, direction, step);
        if (next == POINT_NONE || position->cells[next] != position->cells[point])
            return count;
        *end = next;
    }
}

static void judge_point(Position *position, int point, const Goal goals[2])
{
    Goal goal = goals[position->cells[point]];
    for (int i = 0; i < LINES; i++) {
        int from, to;
        int run = 1 + follow(position, point, line_directions[i], -1, &from) +
                  follow(position, point, line_directions[i], 1, &to);
        if (run >= goal.least && run <= goal.most) {
            position->winner = (Winner)position->cells[point];
            position->finish = FINISH_ROW;
            position->line[0] = from;
            position->line[1] = to;
            return;
        }
    }
}

/* A foul on the last point can still be claimed. */
static void judge_full_board(Position *position)
{
    if (position->winner == WINNER_NONE && position->foul == REFUSAL_NONE &&
        !memchr(position->cells, COLOUR_NONE, (size_t)position->size * position->size)) {
        position->winner = WINNER_DRAW;
        position->finish = FINISH_FULL;
    }
}

Refusal rows_check(const Position *position, Action action)
{
    return action.kind == ACTION_PASS ? REFUSAL_CANNOT_PASS : REFUSAL_NONE;
}

void rows_place(Position *position, int point, const Goal goals[2])
{
    position->cells[point] = (uint8_t)position->turn;
    judge_point(position, point, goals);
    judge_full_board(position);
}

void rows_judge(Position *position, const Goal goals[2])
{
    int points = position->size * position->size;
    for (int point = 0; point < points && position->winner == WINNER_NONE; point++)
        if (position->cells[point] != COLOUR_NONE)
            judge_point(position, point, goals);
    judge_full_board(position);
}
