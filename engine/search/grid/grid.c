#include "engine/search/grid/grid.h"

#include "engine/search/search.h"

#include <stddef.h>
#include <string.h>

enum { GAIN_MASK = (1 << GRID_GAIN_BITS) - 1 };

/* What a live window with so many stones adds to the marks of its points. */
static uint64_t mark_of(const Tactics *tactics, int stones)
{
    if (stones == 0)
        return 0;
    return (UINT64_C(1) << (GRID_GAIN_BITS + GRID_COUNT_BITS * (stones - 1))) +
           (uint64_t)tactics->gains[stones];
}

static inline void change_marks(Grid *grid, int index, Colour colour, uint64_t change, int row)
{
    uint64_t *marks = &grid->marks[colour][grid->windows[index].first];
    ptrdiff_t step = grid->windows[index].step;
#pragma GCC unroll 6
    for (int i = 0; i < row; i++)
        marks[i * step] += change;
}

/* Adds a stone to the windows through a point, or with a `sign` of -1 takes it out. */
static inline void change_windows(Grid *grid, int point, Colour colour, int sign, int row)
{
    Colour other = colour_other(colour);
    for (int i = 0, count = grid->window_count[point]; i < count; i++) {
        int index = grid->windows_at[point][i];
        uint8_t *stones = grid->windows[index].stones;
        int before = stones[colour], after = before + sign, others = stones[other];
        stones[colour] = (uint8_t)after;
        if (others == 0) {
            change_marks(grid, index, colour, grid->mark_of[after] - grid->mark_of[before], row);
            grid->live[colour][before]--;
            grid->live[colour][after]++;
        } else if (before == 0 || after == 0) {
            change_marks(grid, index, other, (uint64_t)-sign * grid->mark_of[others], row);
            grid->live[other][others] -= sign;
        }
    }
}

static int step_of(const Grid *grid, int line)
{
    return line_directions[line].down * grid->size + line_directions[line].right;
}

/* Likewise for the four points from `first`, if they hold a pair that can be taken. */
static void count_take(Grid *grid, int first, int step, int sign)
{
    const uint8_t *cells = &grid->cells[first];
    if (cells[step] == COLOUR_NONE || cells[2 * step] != cells[step])
        return;
    Colour taker = colour_other(cells[step]);
    if (cells[0] + cells[3 * step] == (int)taker + COLOUR_NONE && cells[0] != cells[3 * step]) {
        grid->takes[taker][cells[0] == COLOUR_NONE ? first : first + 3 * step] += sign;
        grid->takeable[taker] += sign;
    }
}

static void count_takes_near(Grid *grid, int point, int sign)
{
    for (int line = 0; grid->tactics->captures && line < LINES; line++) {
        const uint8_t *room = grid->room[point][line];
        for (int back = 3 - room[1], step = step_of(grid, line); back <= room[0]; back++)
            count_take(grid, point - back * step, step, sign);
    }
}

static void change_stone(Grid *grid, int point, Colour colour, int sign)
{
    /* A constant length lets the compiler unroll it. */
    if (grid->tactics->row == GRID_LONGEST_ROW)
        change_windows(grid, point, colour, sign, GRID_LONGEST_ROW);
    else
        change_windows(grid, point, colour, sign, grid->tactics->row);
    count_takes_near(grid, point, -1);
    grid->cells[point] = sign > 0 ? colour : COLOUR_NONE;
    count_takes_near(grid, point, 1);
    grid->hash ^= grid->keys[colour][point];
}

static uint8_t room_from(int size, int point, int line, int sign)
{
    uint8_t room = 0;
    while (room < 3 &&
           point_along(size, point, line_directions[line], sign * (room + 1)) != POINT_NONE)
        room++;
    return room;
}

static void lay_out_windows(Grid *grid)
{
    int count = 0, row = grid->tactics->row;
    for (int first = 0; first < grid->points; first++) {
        for (int line = 0; line < LINES; line++) {
            grid->room[first][line][0] = room_from(grid->size, first, line, -1);
            grid->room[first][line][1] = room_from(grid->size, first, line, 1);
            if (point_along(grid->size, first, line_directions[line], row - 1) == POINT_NONE)
                continue;
            int step = step_of(grid, line);
            grid->windows[count].first = (int16_t)first;
            grid->windows[count].step = (int16_t)step;
            for (int point = first, i = 0; i < row; i++, point += step)
                grid->windows_at[point][grid->window_count[point]++] = (int16_t)count;
            count++;
        }
    }
}

void grid_set(Grid *grid, const Tactics *tactics, const Position *position)
{
    memset(grid, 0, sizeof *grid);
    grid->tactics = tactics;
    grid->size = position->size;
    grid->points = position->size * position->size;
    grid->turn = position->turn;
    grid->left = tactics->stones_per_turn == 2 && position->stones % 2 ? 2 : 1;
    memcpy(grid->captures, position->captures, sizeof grid->captures);
    memset(grid->cells, COLOUR_NONE, sizeof grid->cells);
    lay_out_windows(grid);
    for (int stones = 0; stones <= tactics->row; stones++)
        grid->mark_of[stones] = mark_of(tactics, stones);

    uint64_t random = (uint64_t)grid->size;
    for (int point = 0; point < grid->points; point++) {
        grid->keys[COLOUR_BLACK][point] = search_random(&random);
        grid->keys[COLOUR_WHITE][point] = search_random(&random);
        if (position->cells[point] != COLOUR_NONE)
            change_stone(grid, point, position->cells[point], 1);
    }
}

static void capture(Grid *grid, Played *played, int line, int sign)
{
    Colour other = colour_other(played->turn);
    int step = sign * step_of(grid, line), far = played->point + 3 * step;
    if (grid->room[played->point][line][sign > 0] < 3 || grid->cells[far] != played->turn ||
        grid->cells[far - step] != other || grid->cells[far - 2 * step] != other)
        return;
    for (int i = 1; i <= 2; i++) {
        played->stones[played->taken++] = (int16_t)(far - i * step);
        change_stone(grid, far - i * step, other, -1);
    }
}

Played grid_play(Grid *grid, int point)
{
    Played played = {.point = point, .left = grid->left, .turn = grid->turn};
    bool takes = grid->takes[grid->turn][point];
    change_stone(grid, point, grid->turn, 1);
    for (int line = 0; takes && line < LINES; line++) {
        capture(grid, &played, line, 1);
        capture(grid, &played, line, -1);
    }
    grid->captures[grid->turn] += played.taken / 2;
    if (--grid->left == 0) {
        grid->turn = colour_other(grid->turn);
        grid->left = grid->tactics->stones_per_turn;
    }
    return played;
}

void grid_undo(Grid *grid, const Played *played)
{
    grid->turn = played->turn;
    grid->left = played->left;
    grid->captures[grid->turn] -= played->taken / 2;
    for (int i = 0; i < played->taken; i++)
        change_stone(grid, played->stones[i], colour_other(grid->turn), 1);
    change_stone(grid, played->point, grid->turn, -1);
}

int grid_windows_at(const Grid *grid, Colour colour, int point, int stones)
{
    int count = 0;
    for (uint64_t rest = grid_counts_from(grid, colour, point, stones); rest;
         rest >>= GRID_COUNT_BITS)
        count += (int)(rest & ((1 << GRID_COUNT_BITS) - 1));
    return count;
}

void grid_points_in_windows(const Grid *grid, Colour colour, int stones, Points *points)
{
    int windows = 0;
    for (int more = stones; more < grid->tactics->row; more++)
        windows += grid->live[colour][more];
    /* Most blocks of points have none. */
    for (int first = 0; windows > 0 && first < grid->points; first += GRID_BLOCK) {
        uint64_t any = 0;
#pragma GCC unroll 8
        for (int i = 0; i < GRID_BLOCK; i++)
            any |= grid->marks[colour][first + i];
        if (!grid_counts_in(any, stones))
            continue;
        for (int point = first; point < first + GRID_BLOCK; point++)
            if (grid_counts_from(grid, colour, point, stones) && grid->cells[point] == COLOUR_NONE)
                points_add(points, point);
    }
}

static int promise_of(const Grid *grid, Colour colour, int point)
{
    return (int)(grid->marks[colour][point] & GAIN_MASK) +
           grid->takes[colour][point] * grid->tactics->capture_values[1];
}

void grid_keep_best(const Grid *grid, Points *points, int most)
{
    int worths[BOARD_MAX_POINTS], kept = 0;
    for (int i = 0; most > 0 && i < points->count; i++) {
        int16_t point = points->points[i];
        int worth = 5 * promise_of(grid, grid->turn, point) +
                    4 * promise_of(grid, colour_other(grid->turn), point);
        if (kept == most && worth <= worths[kept - 1])
            continue;
        int place = kept < most ? kept++ : kept - 1;
        for (; place > 0 && worths[place - 1] < worth; place--) {
            worths[place] = worths[place - 1];
            points->points[place] = points->points[place - 1];
        }
        worths[place] = worth;
        points->points[place] = point;
    }
    points->count = kept;
}

void grid_best_points(const Grid *grid, Points *points, int most)
{
    /* Points that no live window has a stone in are worth a look only when too few others are. */
    points->count = 0;
    for (int point = 0; point < grid->points; point++)
        if (grid->marks[0][point] | grid->marks[1][point] | grid->takes[0][point] |
                grid->takes[1][point] &&
            grid->cells[point] == COLOUR_NONE)
            points_add(points, point);
    if (points->count < most) {
        points->count = 0;
        for (int point = 0; point < grid->points; point++)
            if (grid->cells[point] == COLOUR_NONE)
                points_add(points, point);
    }
    grid_keep_best(grid, points, most);
}

static int worth_of(const Grid *grid, Colour colour)
{
    const Tactics *tactics = grid->tactics;
    int worth = 0;
    for (int stones = 1; stones < tactics->row; stones++)
        worth += grid->live[colour][stones] * tactics->values[stones];
    return worth + tactics->capture_values[grid->captures[colour]] +
           tactics->take_value * grid->takeable[colour];
}

int grid_evaluate(const Grid *grid)
{
    return worth_of(grid, grid->turn) - worth_of(grid, colour_other(grid->turn)) +
           grid->tactics->tempo * (2 * grid->left - grid->tactics->stones_per_turn);
}

static uint64_t turn_key(const Grid *grid, Colour turn, int left)
{
    uint64_t state = (uint64_t)(turn | left << 1 | grid->captures[COLOUR_BLACK] << 4 |
                                grid->captures[COLOUR_WHITE] << 8);
    return search_random(&state);
}

uint64_t grid_key(const Grid *grid)
{
    return grid->hash ^ turn_key(grid, grid->turn, grid->left);
}

uint64_t grid_key_after(const Grid *grid, int point)
{
    return grid->hash ^ grid->keys[grid->turn][point] ^
           (grid->left > 1
                ? turn_key(grid, grid->turn, grid->left - 1)
                : turn_key(grid, colour_other(grid->turn), grid->tactics->stones_per_turn));
}
