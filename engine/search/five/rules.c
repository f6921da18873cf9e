#include "engine/search/five/rules.h"

#include "engine/search/five/fours.h"

enum { DEFENCE_COST = PLY / 2, FORK_PLIES = 5 };

static void play(Lines *board, int cell)
{
    five_play((Board *)board, cell);
}

static void undo(Lines *board)
{
    five_undo((Board *)board);
}

static uint64_t hash_after(const Lines *board, int cell)
{
    return five_hash_after((const Board *)board, cell);
}

static bool allows(Lines *board, int cell)
{
    return five_allowed((Board *)board, cell, board->turn);
}

static Duty duty(Lines *board)
{
    return five_duty((Board *)board);
}

static bool is_threatened(const Lines *board)
{
    return five_present((const Board *)board, colour_other(board->turn)) & THREAT_WIN;
}

static void list(Lines *board, int radius, Moves *moves)
{
    if (!five_moves_defending((Board *)board, moves))
        lines_moves_near(board, radius, moves);
}

static int cost(const Lines *board, int cell)
{
    return is_threatened(board) ? DEFENCE_COST : PLY;
}

static Proof quick_win(Lines *lines, Budget *budget, int plies)
{
    Board *board = (Board *)lines;
    if (five_present(board, lines->turn) & THREAT_FORK && plies >= FORK_PLIES &&
        !(five_present(board, colour_other(lines->turn)) & THREAT_FOUR)) {
        Moves forks;
        five_moves_with(board, lines->turn, THREAT_FORK, &forks);
        return (Proof){FORK_PLIES, forks.items[0]};
    }
    return five_win_by_fours(board, budget, plies);
}

const Rules five_rules = {
    .board_size = sizeof(Board),
    .round = 2,
    .play = play,
    .undo = undo,
    .hash_after = hash_after,
    .allows = allows,
    .duty = duty,
    .is_threatened = is_threatened,
    .list = list,
    .cost = cost,
    .quick_win = quick_win,
};
