/* Freestyle Gomoku: five or more in a row win. */
#include "engine/rules/game.h"
#include "engine/rules/translatable.h"

enum { WINNING_RUN = 5 };

/* Follows the stones like the one on `point`; returns how many more there are, and the last. */
static int follow(const Position *position, int point, int right, int down, int *end)
{
    int size = position->size;
    int count = 0;
    *end = point;
    for (int column = point % size + right, row = point / size + down;
         column >= 0 && column < size && row >= 0 && row < size &&
         position->cells[row * size + column] == position->cells[point];
         column += right, row += down) {
        *end = row * size + column;
        count++;
    }
    return count;
}

static void judge_point(Position *position, int point)
{
    static const int lines[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    for (int i = 0; i < 4; i++) {
        int from, to;
        int run = 1 + follow(position, point, -lines[i][0], -lines[i][1], &from) +
                  follow(position, point, lines[i][0], lines[i][1], &to);
        if (run >= WINNING_RUN) {
            position->winner = (Winner)position->cells[point];
            position->line[0] = from;
            position->line[1] = to;
            return;
        }
    }
}

static void judge_full_board(Position *position)
{
    if (position->winner == WINNER_NONE && position_count(position, COLOUR_NONE) == 0)
        position->winner = WINNER_DRAW;
}

static Refusal check(const Position *position, Action action)
{
    return action.kind == ACTION_PASS ? REFUSAL_CANNOT_PASS : REFUSAL_NONE;
}

static void place(Position *position, int point)
{
    position->cells[point] = (uint8_t)position->turn;
    judge_point(position, point);
    judge_full_board(position);
}

static void judge(Position *position)
{
    int points = position->size * position->size;
    for (int point = 0; point < points && position->winner == WINNER_NONE; point++)
        if (position->cells[point] != COLOUR_NONE)
            judge_point(position, point);
    judge_full_board(position);
}

const Game game_gomoku = {
    .name = "gomoku",
    .title = N_("Gomoku"),
    .summary = N_("Five in a row"),
    .size = 15,
    .min_size = 9,
    .max_size = BOARD_MAX_SIZE,
    .style = BOARD_LINES,
    .check = check,
    .place = place,
    .judge = judge,
};
