#include "engine/rules/reversi.h"

#include "engine/rules/game.h"
#include "engine/rules/opening.h"
#include "engine/rules/reversi-perft.h"
#include "engine/rules/translatable.h"
#include "engine/rules/vector/avx2.h"

enum { SIZE = 8, POINTS = SIZE * SIZE, D4 = 27, E4 = 28, D5 = 35, E5 = 36 };

Discs discs_of(const Position *position)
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
    uint64_t moves = discs_moves(discs_of(position));
    if (action.kind == ACTION_PASS)
        return moves ? REFUSAL_CANNOT_PASS : REFUSAL_NONE;
    return moves >> action.point & 1 ? REFUSAL_NONE : REFUSAL_NO_FLIP;
}

static void judge(Position *position)
{
    Discs discs = discs_of(position);
    if (discs_moves(discs) || discs_moves(discs_passed(discs)))
        return;

    int lead = position_count(position, COLOUR_BLACK) - position_count(position, COLOUR_WHITE);
    position->winner = lead > 0 ? WINNER_BLACK : lead < 0 ? WINNER_WHITE : WINNER_DRAW;
    position->finish = FINISH_COUNT;
}

static void place(Position *position, int point)
{
    uint64_t changed = bitboard_bit(point) | discs_flips(discs_of(position), point);
    for (; changed; changed &= changed - 1)
        position->cells[bitboard_first(changed)] = (uint8_t)position->turn;
    judge(position);
}

static uint64_t perft(const Position *position, int depth)
{
    Discs discs = discs_of(position);
    return avx2_usable() ? reversi_perft_avx2(discs, depth) : count_leaves(discs, depth);
}

static const Opening *const openings[] = {&opening_free, &opening_balanced, NULL};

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
