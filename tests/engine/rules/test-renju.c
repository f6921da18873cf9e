#include "engine/rules/fouls.h"
#include "tests/engine/rules/playing.h"
#include "tests/outside.h"

enum { SIZE = 15, EDGE = -1, POSITIONS = 100000 };

/* The rule book, word for word and without a thought for speed. */
typedef struct {
    guint8 cells[SIZE * SIZE];
} Board;

static const int ways[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

static int step(int point, int way, int steps)
{
    int x = point % SIZE + ways[way][0] * steps, y = point / SIZE + ways[way][1] * steps;
    return x < 0 || x >= SIZE || y < 0 || y >= SIZE ? EDGE : y * SIZE + x;
}

static gboolean holds(const Board *board, int point, Colour colour)
{
    return point != EDGE && board->cells[point] == colour;
}

/* How far the black run through `point` reaches in one direction. */
static int reach(const Board *board, int point, int way, int sign)
{
    int steps = 0;
    while (holds(board, step(point, way, sign * (steps + 1)), COLOUR_BLACK))
        steps++;
    return steps;
}

/* The run that a black stone on `point` is, or would be, part of. */
static int run(const Board *board, int point, int way)
{
    return reach(board, point, way, -1) + 1 + reach(board, point, way, 1);
}

static gboolean makes_five(const Board *board, int point)
{
    for (int way = 0; way < 4; way++)
        if (run(board, point, way) == 5)
            return TRUE;
    return FALSE;
}

/* A four is known by its stones, so the two ends of an open one give the same set. */
static int fours(const Board *board, int point, int way)
{
    guint last_set = 0;
    int count = 0;
    for (int first = -4; first <= 0; first++) {
        guint set = 0;
        int gap = EDGE;
        for (int i = first; i < first + 5; i++) {
            set |= (guint)holds(board, step(point, way, i), COLOUR_BLACK) << (i + 4);
            gap = holds(board, step(point, way, i), COLOUR_NONE) ? step(point, way, i) : gap;
        }
        if (__builtin_popcount(set) == 4 && gap != EDGE && run(board, gap, way) == 5) {
            count += set != last_set;
            last_set = set;
        }
    }
    return count;
}

static gboolean makes_straight_four(Board *board, int point, int way, int steps)
{
    int next = step(point, way, steps);
    board->cells[next] = COLOUR_BLACK;
    int back = reach(board, point, way, -1), on = reach(board, point, way, 1);
    int ends[2] = {step(point, way, -back - 1), step(point, way, on + 1)};
    gboolean straight = back + 1 + on == 4 && steps >= -back && steps <= on;
    for (int i = 0; i < 2; i++)
        straight = straight && holds(board, ends[i], COLOUR_NONE) && run(board, ends[i], way) == 5;
    board->cells[next] = COLOUR_NONE;
    return straight;
}

static Refusal plain_foul(Board *board, int point, int *false_threes);

static gboolean is_three(Board *board, int point, int way, int *false_threes)
{
    gboolean has_shape = FALSE;
    for (int steps = -3; steps <= 3; steps++) {
        int next = step(point, way, steps);
        if (!holds(board, next, COLOUR_NONE) || !makes_straight_four(board, point, way, steps))
            continue;
        has_shape = TRUE;
        if (!makes_five(board, next) && plain_foul(board, next, false_threes) == REFUSAL_NONE)
            return TRUE;
    }
    *false_threes += has_shape;
    return FALSE;
}

static Refusal plain_foul(Board *board, int point, int *false_threes)
{
    if (makes_five(board, point))
        return REFUSAL_NONE;
    int overlines = 0, all_fours = 0, threes = 0;
    board->cells[point] = COLOUR_BLACK;
    for (int way = 0; way < 4; way++) {
        overlines += run(board, point, way) > 5;
        all_fours += fours(board, point, way);
    }
    for (int way = 0; way < 4 && !overlines && all_fours < 2; way++)
        threes += is_three(board, point, way, false_threes);
    board->cells[point] = COLOUR_NONE;
    return overlines        ? REFUSAL_OVERLINE
           : all_fours >= 2 ? REFUSAL_DOUBLE_FOUR
           : threes >= 2    ? REFUSAL_DOUBLE_THREE
                            : REFUSAL_NONE;
}

/* Crowds stones round a point, edges and corners included, and leaves that point empty. */
static int scatter(GRand *random, Board *board)
{
    int middle = g_rand_int_range(random, 0, SIZE * SIZE);
    int black = g_rand_int_range(random, 20, 50), white = g_rand_int_range(random, 0, 12);
    memset(board->cells, COLOUR_NONE, sizeof board->cells);
    for (int down = -5; down <= 5; down++) {
        int row = step(middle, 1, down);
        for (int right = -5; row != EDGE && right <= 5; right++) {
            int point = step(row, 0, right), luck = (int)(g_rand_int(random) % 100);
            if (point != EDGE && point != middle && luck < black + white)
                board->cells[point] = luck < black ? COLOUR_BLACK : COLOUR_WHITE;
        }
    }
    return middle;
}

static void test_agrees_with_a_plain_reference(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int mirrored[SYMMETRIES][SIZE * SIZE];
    for (int i = 0; i < SYMMETRIES * SIZE * SIZE; i++)
        mirrored[i % SYMMETRIES][i / SYMMETRIES] =
            point_mirrored(SIZE, i / SYMMETRIES, i % SYMMETRIES);

    int verdicts[REFUSAL_OVERLINE + 1] = {0}, false_threes = 0;
    for (int i = 0; i < POSITIONS; i++) {
        Board board, image;
        int point = scatter(random, &board);
        Refusal expected = plain_foul(&board, point, &false_threes);
        verdicts[expected]++;
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
            for (int from = 0; from < SIZE * SIZE; from++)
                image.cells[mirrored[symmetry][from]] = board.cells[from];
            g_assert_cmpint(renju_foul(image.cells, SIZE, mirrored[symmetry][point]), ==, expected);
        }
    }

    /* The positions must be hard ones, or agreement would mean little. */
    g_test_message("%d double threes, %d double fours, %d overlines, %d false threes",
                   verdicts[REFUSAL_DOUBLE_THREE], verdicts[REFUSAL_DOUBLE_FOUR],
                   verdicts[REFUSAL_OVERLINE], false_threes);
    for (Refusal foul = REFUSAL_DOUBLE_THREE; foul <= REFUSAL_OVERLINE; foul++)
        g_assert_cmpint(verdicts[foul], >, POSITIONS / 200);
    g_assert_cmpint(false_threes, >, POSITIONS / 50);
}

static void put(Position *position, const char *points, int symmetry, guint8 value)
{
    g_auto(GStrv) tokens = moves_split(g_str_equal(points, "-") ? "" : points);
    for (char **token = tokens; *token; token++)
        position->cells[point_mirrored(SIZE, point_of(position, *token), symmetry)] = value;
}

static void check_row(char **fields, int symmetry)
{
    Position position = position_empty(&game_renju, SIZE), forbidden = position;
    put(&position, fields[1], symmetry, COLOUR_BLACK);
    put(&position, fields[2], symmetry, COLOUR_WHITE);
    put(&forbidden, fields[3], symmetry, COLOUR_BLACK);
    position_judge(&position);
    for (int point = 0; point < SIZE * SIZE; point++)
        if (position_is_forbidden(&position, point) != (forbidden.cells[point] == COLOUR_BLACK))
            g_error("%s, symmetry %d: point %d", fields[0], symmetry, point);
}

static void test_agrees_with_the_published_positions(void)
{
    g_autofree char *path = outside_data("gomoku/renju-forbidden.tsv"), *text = NULL;
    if (!path)
        return;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) rows = g_strsplit(g_strstrip(text), "\n", -1);
    g_assert_cmpuint(g_strv_length(rows), >, 100);
    for (char **row = rows + 1; *row; row++) {
        g_auto(GStrv) fields = g_strsplit(*row, "\t", -1);
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
            check_row(fields, symmetry);
    }
}

/* Black is to move, and h8 would be a double three. */
#define TWO_TWOS "f8 a1 g8 a3 h9 a5 h10 a7"

static void test_a_foul_is_refused_by_name(void)
{
    Position threes = after(&game_renju, TWO_TWOS);
    assert_refused(&threes, "h8", REFUSAL_DOUBLE_THREE);
    g_assert_true(position_is_forbidden(&threes, point_of(&threes, "h8")));
    Position fours_on_one_line = after(&game_renju, "e8 a1 g8 a3 i8 a5 k8 a7");
    assert_refused(&fours_on_one_line, "h8", REFUSAL_DOUBLE_FOUR);
    Position six = after(&game_renju, "e8 a1 f8 a3 g8 a5 i8 a7 j8 a9");
    assert_refused(&six, "h8", REFUSAL_OVERLINE);
}

static void test_five_beats_a_foul(void)
{
    Position position = after(&game_renju, "d8 a1 e8 a3 f8 a5 g8 a7 h5 a9 h6 a11 h7 a13 h9 a15 "
                                           "h10 o1 h8");
    g_assert_cmpint(position.winner, ==, WINNER_BLACK);
}

static void test_white_has_no_fouls_and_wins_with_six(void)
{
    Position position = after(&game_renju, "a1 e8 a3 f8 a5 g8 a7 i8 a9 j8 a11 h8");
    g_assert_cmpint(position.winner, ==, WINNER_WHITE);
}

static void test_two_passes_draw(void)
{
    Position position = after(&game_renju, "h8 h9");
    assert_refused(&position, "pass", REFUSAL_EARLY_PASS);
    play(&position, "h10 pass a1 pass");
    g_assert_cmpint(position.winner, ==, WINNER_NONE);
    play(&position, "pass");
    g_assert_cmpint(position.winner, ==, WINNER_DRAW);
    g_assert_cmpint(position.finish, ==, FINISH_PASSES);
}

static void test_black_must_pass_when_only_fouls_are_left(void)
{
    Position position = position_empty(&game_renju, SIZE);
    for (int point = 0; point < SIZE * SIZE; point++)
        position.cells[point] = (point % SIZE / 2 + point / SIZE) % 2;
    put(&position, "a15 b15 c15 e15 f15", 0, COLOUR_BLACK);
    put(&position, "d15", 0, COLOUR_NONE);
    position_judge(&position);
    g_assert_true(position_must_pass(&position));
    position.claim_fouls = true;
    g_assert_false(position_must_pass(&position));
    play(&position, "d15 claim");
    g_assert_cmpint(position.winner, ==, WINNER_WHITE);
}

static void test_a_foul_loses_only_if_claimed_at_once(void)
{
    Position position = position_start(&game_renju, SIZE);
    position.claim_fouls = true;
    play(&position, TWO_TWOS);
    g_assert_false(position_is_forbidden(&position, point_of(&position, "h8")));

    Position fair = position;
    play(&fair, "o15");
    g_assert_true(position_may_claim(&fair));
    assert_refused(&fair, "claim", REFUSAL_NO_FOUL);

    play(&position, "h8");
    Position late = position;
    play(&late, "o1 o15");
    assert_refused(&late, "claim", REFUSAL_NO_FOUL);
    play(&position, "claim");
    g_assert_cmpint(position.winner, ==, WINNER_WHITE);
    g_assert_cmpstr(position_finish_text(&position), ==, "Black made a double three");
}

static void test_an_overline_can_be_claimed_later(void)
{
    Position position = position_start(&game_renju, SIZE);
    position.claim_fouls = true;
    play(&position, "a1 o15 b1 o13 c1 o11 e1 o9 f1 o7 d1 m15");
    assert_refused(&position, "claim", REFUSAL_NO_FOUL); /* not by Black */

    Position after_pass = position;
    play(&after_pass, "pass");
    g_assert_true(position_may_claim(&after_pass));
    play(&after_pass, "claim");
    g_assert_cmpint(after_pass.winner, ==, WINNER_WHITE);

    play(&position, "h8 m13 h12 claim");
    g_assert_cmpint(position.winner, ==, WINNER_WHITE);
    g_assert_cmpstr(position_finish_text(&position), ==, "Black made an overline");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/renju/agrees-with-a-plain-reference", test_agrees_with_a_plain_reference);
    g_test_add_func("/renju/agrees-with-the-published-positions",
                    test_agrees_with_the_published_positions);
    g_test_add_func("/renju/a-foul-is-refused-by-name", test_a_foul_is_refused_by_name);
    g_test_add_func("/renju/five-beats-a-foul", test_five_beats_a_foul);
    g_test_add_func("/renju/white-wins-with-six", test_white_has_no_fouls_and_wins_with_six);
    g_test_add_func("/renju/two-passes-draw", test_two_passes_draw);
    g_test_add_func("/renju/black-must-pass", test_black_must_pass_when_only_fouls_are_left);
    g_test_add_func("/renju/claims", test_a_foul_loses_only_if_claimed_at_once);
    g_test_add_func("/renju/late-claim", test_an_overline_can_be_claimed_later);
    return g_test_run();
}
