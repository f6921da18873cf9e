#include "engine/search/five/fours.h"

enum { SHORTEST = 3 }; /* a four that cannot be blocked, any move, and the five */

static int follow_up(Board *board, Budget *budget, int max_plies);

/* Any four may win if Black could be forbidden to block it. */
static unsigned useful_fours(const Board *board)
{
    bool traps = five_present(board, colour_other(board->lines.turn)) & THREAT_FOUL;
    return traps ? THREAT_FOUR : THREAT_CHAIN;
}

/* The length of the win that starts with a four on `cell`, or 0. */
static int try_four(Board *board, Budget *budget, int cell, int max_plies)
{
    if (lines_spend(budget) || !five_allowed(board, cell, board->lines.turn))
        return 0;
    five_play(board, cell);
    Duty duty = five_duty(board);
    int plies = duty.kind == DUTY_LOSES ? SHORTEST : 0;
    if (duty.kind == DUTY_BLOCK && max_plies >= SHORTEST + 2) {
        five_play(board, duty.cell);
        plies = follow_up(board, budget, max_plies - 2);
        plies += plies ? 2 : 0;
        five_undo(board);
    }
    five_undo(board);
    return plies;
}

static int try_line(Board *board, Budget *budget, int from, int direction, int max_plies)
{
    unsigned useful = useful_fours(board);
    for (int distance = 1 - REACH; distance < REACH; distance++) {
        int cell = from + distance * lines_step(direction);
        if (board->threats[board->lines.turn][cell] & useful) {
            int plies = try_four(board, budget, cell, max_plies);
            if (plies)
                return plies;
        }
    }
    return 0;
}

static int follow_up(Board *board, Budget *budget, int max_plies)
{
    Duty duty = five_duty(board);
    if (duty.kind == DUTY_WINS)
        return duty.plies;
    if (duty.kind != DUTY_FREE) {
        bool goes_on =
            duty.kind == DUTY_BLOCK && board->threats[board->lines.turn][duty.cell] & THREAT_FOUR;
        return goes_on ? try_four(board, budget, duty.cell, max_plies) : 0;
    }
    if (!(five_present(board, board->lines.turn) & useful_fours(board)))
        return 0;
    int last = lines_recent(&board->lines, 2), plies = 0;
    for (int direction = 0; direction < DIRECTIONS && !plies; direction++)
        if (five_shape(board, last, board->lines.turn, direction) >= SHAPE_THREE)
            plies = try_line(board, budget, last, direction, max_plies);
    return plies;
}

Proof five_win_by_fours(Board *board, Budget *budget, int max_plies)
{
    if (max_plies < SHORTEST)
        return (Proof){0};
    Moves moves;
    five_moves_with(board, board->lines.turn, useful_fours(board), &moves);
    for (int i = 0; i < moves.count; i++) {
        int plies = try_four(board, budget, moves.items[i], max_plies);
        if (plies)
            return (Proof){plies, moves.items[i]};
    }
    return (Proof){0};
}
