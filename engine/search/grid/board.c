#include "engine/search/grid/board.h"

enum { DEFENCE_COST = PLY / 4, THREAT_COST = PLY * 5 / 8 };

static void change_stone(Lines *lines, ptrdiff_t cell, Colour colour, int sign)
{
    lines_mark(lines, cell, sign);
    int digit = sign * (1 + (int)colour);
#pragma GCC unroll 5
    for (int distance = 1; distance <= REACH; distance++, digit *= 3)
#pragma GCC unroll 4
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int offset = distance * lines_step(direction);
            lines->keys[cell + offset][direction] += digit * SIDES;
            lines->keys[cell - offset][direction] += digit;
        }
}

static void follow_grid(GridBoard *board)
{
    const Grid *grid = &board->grid;
    board->lines.turn = grid->turn;
    board->lines.state = grid->tactics->state(grid);
    board->lines.hash = grid_key(grid);
}

void grid_board_set(GridBoard *board, const Tactics *tactics, const Position *position)
{
    grid_set(&board->grid, tactics, position);
    lines_clear(&board->lines, position);
    for (int point = 0; point < board->grid.points; point++)
        if (position->cells[point] != COLOUR_NONE)
            change_stone(&board->lines, lines_cell(position->size, point), position->cells[point],
                         1);
    follow_grid(board);
}

/* Makes the lines agree with a move, or with a `sign` of -1 with its undoing. */
static void change_stones(GridBoard *board, const Played *played, int sign)
{
    Lines *lines = &board->lines;
    int captured = lines->captured_count[lines->ply];
    change_stone(lines, lines->path[lines->ply], played->turn, sign);
    for (int i = 0; i < played->taken; i++) {
        lines->captured[captured] = (int16_t)lines_cell(lines->size, played->stones[i]);
        change_stone(lines, lines->captured[captured++], colour_other(played->turn), -sign);
    }
    lines->captured_count[lines->ply + 1] = (uint8_t)captured;
    follow_grid(board);
}

static void play(Lines *lines, int cell)
{
    GridBoard *board = (GridBoard *)lines;
    lines->path[lines->ply] = (int16_t)cell;
    board->played[lines->ply] = grid_play(&board->grid, lines_point(lines->size, cell));
    change_stones(board, &board->played[lines->ply], 1);
    lines->ply++;
}

static void undo(Lines *lines)
{
    GridBoard *board = (GridBoard *)lines;
    grid_undo(&board->grid, &board->played[--lines->ply]);
    change_stones(board, &board->played[lines->ply], -1);
}

static uint64_t hash_after(const Lines *lines, int cell)
{
    return grid_key_after(&((const GridBoard *)lines)->grid, lines_point(lines->size, cell));
}

static bool allows(Lines *lines, int cell)
{
    return true;
}

static bool is_threatened(const Lines *lines)
{
    const Grid *grid = &((const GridBoard *)lines)->grid;
    return grid->tactics->threatens(grid, colour_other(grid->turn));
}

static Duty duty(Lines *lines)
{
    Grid *grid = &((GridBoard *)lines)->grid;
    const Tactics *tactics = grid->tactics;
    for (int stones = 1; stones <= grid->left; stones++) {
        int point = tactics->winning_point(grid, grid->turn, stones);
        if (point != POINT_NONE)
            return (Duty){DUTY_WINS, lines_cell(lines->size, point), stones};
    }
    if (!is_threatened(lines))
        return (Duty){DUTY_FREE};

    Points points;
    tactics->sure_defences(grid, &points);
    if (points.count > 1)
        return (Duty){DUTY_FREE};
    if (points.count == 1)
        return (Duty){DUTY_BLOCK, lines_cell(lines->size, points.points[0])};
    int threat = tactics->winning_point(grid, colour_other(grid->turn), tactics->stones_per_turn);
    return (Duty){DUTY_LOSES, lines_cell(lines->size, threat),
                  grid->left + tactics->stones_per_turn};
}

static void list_points(const Lines *lines, const Points *points, Moves *moves)
{
    for (moves->count = 0; moves->count < points->count; moves->count++)
        moves->items[moves->count] = lines_cell(lines->size, points->points[moves->count]);
}

static void list(Lines *lines, int radius, Moves *moves)
{
    Grid *grid = &((GridBoard *)lines)->grid;
    if (is_threatened(lines)) {
        Points points;
        grid->tactics->sure_defences(grid, &points);
        list_points(lines, &points, moves);
    } else {
        lines_moves_near(lines, radius, moves);
    }
}

void grid_board_attacks(const GridBoard *board, Moves *moves)
{
    Points points;
    board->grid.tactics->attacks(&board->grid, &points);
    list_points(&board->lines, &points, moves);
}

static int cost(const Lines *lines, int cell)
{
    const Grid *grid = &((const GridBoard *)lines)->grid;
    if (is_threatened(lines))
        return DEFENCE_COST;
    int short_of_threat = grid->tactics->row - grid->tactics->stones_per_turn - 1;
    return grid_counts_from(grid, grid->turn, lines_point(lines->size, cell), short_of_threat)
               ? THREAT_COST
               : PLY;
}

const Rules grid_rules = {
    .board_size = sizeof(GridBoard),
    .round = 4,
    .play = play,
    .undo = undo,
    .hash_after = hash_after,
    .allows = allows,
    .duty = duty,
    .is_threatened = is_threatened,
    .list = list,
    .cost = cost,
};
