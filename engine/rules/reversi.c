#include "engine/rules/bitboard.h"
#include "engine/rules/game.h"
#include "engine/rules/opening.h"
#include "engine/rules/translatable.h"

enum { SIZE = 8, POINTS = SIZE * SIZE, D4 = 27, E4 = 28, D5 = 35, E5 = 36 };

typedef struct {
    uint64_t own, other;
} Discs;

static Discs discs_of(const Position *position)
{
    uint64_t by_colour[COLOUR_NONE + 1] = {0};
    for (int point = 0; point < POINTS; point++)
        by_colour[position->cells[point]] |= UINT64_C(1) << point;
    return (Discs){by_colour[position->turn], by_colour[colour_other(position->turn)]};
}

static void start(Position *position)
{
    position->cells[D4] = position->cells[E5] = COLOUR_WHITE;
    position->cells[E4] = position->cells[D5] = COLOUR_BLACK;
}

static Refusal check(const Position *position, Action action)
{
    Discs discs = discs_of(position);
    uint64_t moves = bitboard_moves(discs.own, discs.other);
    if (action.kind == ACTION_PASS)
        return moves ? REFUSAL_CANNOT_PASS : REFUSAL_NONE;
    return moves >> action.point & 1 ? REFUSAL_NONE : REFUSAL_NO_FLIP;
}

static void judge(Position *position)
{
    Discs discs = discs_of(position);
    if (bitboard_moves(discs.own, discs.other) || bitboard_moves(discs.other, discs.own))
        return;

    int lead = position_count(position, COLOUR_BLACK) - position_count(position, COLOUR_WHITE);
    position->winner = lead > 0 ? WINNER_BLACK : lead < 0 ? WINNER_WHITE : WINNER_DRAW;
    position->finish = FINISH_COUNT;
}

static void place(Position *position, int point)
{
    Discs discs = discs_of(position);
    uint64_t move = UINT64_C(1) << point;
    uint64_t changed = move | bitboard_flips(move, discs.own, discs.other);
    for (; changed; changed &= changed - 1)
        position->cells[__builtin_ctzll(changed)] = (uint8_t)position->turn;
    judge(position);
}

/* A pass counts as an action, and a finished game as one leaf. */
static uint64_t count_leaves(uint64_t own, uint64_t other, int depth)
{
    uint64_t moves = bitboard_moves(own, other);
    if (depth == 1)
        return moves ? (uint64_t)__builtin_popcountll(moves) : 1;
    if (!moves)
        return bitboard_moves(other, own) ? count_leaves(other, own, depth - 1) : 1;

    uint64_t leaves = 0;
    for (; moves; moves &= moves - 1) {
        uint64_t move = moves & -moves;
        uint64_t flips = bitboard_flips(move, own, other);
        leaves += count_leaves(other ^ flips, own | move | flips, depth - 1);
    }
    return leaves;
}

static uint64_t perft(const Position *position, int depth)
{
    Discs discs = discs_of(position);
    return depth == 0 ? 1 : count_leaves(discs.own, discs.other, depth);
}

static const Opening *const openings[] = {&opening_free, NULL};

const Game game_reversi = {
    .name = "reversi",
    .title = N_("Reversi"),
    .summary = N_("Trap discs to flip them"),
    .help = N_("Black starts. Place a disc so that a straight row of the other colour lies between "
               "it and another disc of yours. All the discs that you trap, in every direction, "
               "flip to your colour.\n\n"
               "Every move must flip at least one disc. A player with no such move passes, and "
               "Parlour does that for you.\n\n"
               "The game ends when neither player can move. Whoever has more discs wins. A disc in "
               "a corner can never be flipped."),
    .size = SIZE,
    .min_size = SIZE,
    .max_size = SIZE,
    .usual_sizes = {SIZE},
    .openings = openings,
    .style = BOARD_SQUARES,
    .rows_from_top = true,
    .marks_legal = true,
    .counts_stones = true,
    .start = start,
    .check = check,
    .place = place,
    .judge = judge,
    .perft = perft,
};
