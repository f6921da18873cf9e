#include "engine/rules/fouls.h"

#include "engine/rules/rows.h"

/* A five through the middle reaches four points out, and the next tells it from a six. */
enum { REACH = 5, MIDDLE = REACH, WINDOW = 2 * REACH + 1 };

/* One line round a black stone, as bits. */
typedef struct {
    unsigned black, empty;
} Line;

static Line read_line(const uint8_t *cells, int size, int point, Direction direction)
{
    Line line = {1U << MIDDLE, 0};
    for (int i = 0; i < WINDOW; i++) {
        int at = point_along(size, point, direction, i - MIDDLE);
        if (at != POINT_NONE && i != MIDDLE) {
            line.black |= (unsigned)(cells[at] == COLOUR_BLACK) << i;
            line.empty |= (unsigned)(cells[at] == COLOUR_NONE) << i;
        }
    }
    return line;
}

/* The length of the run through the middle. */
static int run_of(unsigned black)
{
    int up = __builtin_ctz(~(black >> MIDDLE));
    int down = __builtin_clz(~(black << (32 - MIDDLE)));
    return up + down;
}

/* The empty points that make exactly five with the middle. */
static unsigned completions(Line line)
{
    unsigned found = 0;
    for (unsigned rest = line.empty; rest; rest &= rest - 1)
        if (run_of(line.black | (rest & -rest)) == 5)
            found |= rest & -rest;
    return found;
}

static bool is_straight_four(Line line)
{
    return run_of(line.black) == 4 && __builtin_popcount(completions(line)) == 2;
}

static int count_fours(Line line)
{
    return is_straight_four(line) ? 1 : __builtin_popcount(completions(line));
}

/* The empty points that make a straight four with the middle. */
static unsigned extensions(Line line)
{
    unsigned found = 0;
    for (int i = MIDDLE - 3; i <= MIDDLE + 3; i++) {
        unsigned bit = 1U << i;
        Line longer = {line.black | bit, line.empty & ~bit};
        if (line.empty & bit && run_of(line.black) < 4 && is_straight_four(longer))
            found |= bit;
    }
    return found;
}

typedef enum { STONE_PLAIN, STONE_FIVE, STONE_OVERLINE, STONE_FOURS, STONE_THREES } Stone;

static Stone judge_stone(uint8_t *cells, int size, int point);

/* A three is real if it can become a straight four by a move that is neither a foul nor a five. */
static bool is_real_three(uint8_t *cells, int size, int point, Direction direction, unsigned ways)
{
    for (; ways; ways &= ways - 1) {
        int next = point_along(size, point, direction, __builtin_ctz(ways) - MIDDLE);
        if (judge_stone(cells, size, next) == STONE_PLAIN)
            return true;
    }
    return false;
}

static bool has_two_threes(uint8_t *cells, int size, int point, const Line lines[LINES])
{
    unsigned ways[LINES];
    int possible = 0, real = 0;
    for (int i = 0; i < LINES; i++) {
        ways[i] = __builtin_popcount(lines[i].black) >= 3 ? extensions(lines[i]) : 0;
        possible += ways[i] != 0;
    }

    cells[point] = COLOUR_BLACK;
    for (int i = 0; i < LINES && real < 2 && real + possible >= 2; i++) {
        possible -= ways[i] != 0;
        real += is_real_three(cells, size, point, line_directions[i], ways[i]);
    }
    cells[point] = COLOUR_NONE;
    return real == 2;
}

static Stone judge_stone(uint8_t *cells, int size, int point)
{
    Line lines[LINES];
    bool overline = false;
    int fours = 0;
    for (int i = 0; i < LINES; i++) {
        lines[i] = read_line(cells, size, point, line_directions[i]);
        if (run_of(lines[i].black) == 5)
            return STONE_FIVE;
        overline |= run_of(lines[i].black) > 5;
        fours += __builtin_popcount(lines[i].black) >= 4 ? count_fours(lines[i]) : 0;
    }
    if (overline)
        return STONE_OVERLINE;
    if (fours >= 2)
        return STONE_FOURS;
    return has_two_threes(cells, size, point, lines) ? STONE_THREES : STONE_PLAIN;
}

Refusal renju_foul(uint8_t *cells, int size, int point)
{
    static const Refusal fouls[] = {
        [STONE_OVERLINE] = REFUSAL_OVERLINE,
        [STONE_FOURS] = REFUSAL_DOUBLE_FOUR,
        [STONE_THREES] = REFUSAL_DOUBLE_THREE,
    };
    return fouls[judge_stone(cells, size, point)];
}
