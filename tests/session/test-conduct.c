#include "engine/search/pace.h"
#include "src/session/computer/conduct.h"
#include "tests/engine/rules/playing.h"

static void test_a_long_clock_is_used(void)
{
    Position position = position_start(&game_renju, 15);
    Allowance allowance = conduct_allow(&position, 3600, 30);
    g_assert_cmpfloat(allowance.usual, >, 120);
    g_assert_cmpfloat(allowance.most, >, 2 * allowance.usual);
}

static void test_a_game_of_hard_moves_fits_the_clock(void)
{
    Position position = position_start(&game_reversi, 8);
    double left = 60;
    for (int point = 0; point < 64; point += 2) {
        Allowance allowance = conduct_allow(&position, left, 0.1);
        g_assert_cmpfloat(allowance.usual, <=, allowance.most);
        left -= allowance.most;
        g_assert_cmpfloat(left, >, 0.05);
        left += 0.1;
        position.cells[point] = position.cells[point + 1] = COLOUR_BLACK;
    }
}

/* Each depth ends a fifth later than the last. */
static double seconds_taken(int changes_every, double chance, double fall)
{
    Pace pace = {.usual = 10};
    double now = 0.01;
    for (int depth = 0; !pace_is_enough(&pace, depth / changes_every, chance, now); depth++) {
        now *= 1.2;
        chance -= now > 2 ? fall : 0;
    }
    return now;
}

static void test_time_goes_where_the_position_is_hard(void)
{
    double calm = seconds_taken(1000, 0.6, 0);
    g_assert_cmpfloat(calm, <, 6);
    g_assert_cmpfloat(seconds_taken(1000, 0.99, 0), <, calm * 0.7);
    g_assert_cmpfloat(seconds_taken(1, 0.6, 0), >, 20);
    g_assert_cmpfloat(seconds_taken(1000, 0.6, 0.03), >, 2 * calm);
}

static void test_only_high_levels_resign_and_only_a_proven_loss(void)
{
    g_assert_true(conduct_resigns((Outlook){0, true}, 7));
    g_assert_false(conduct_resigns((Outlook){0, true}, 6));
    g_assert_false(conduct_resigns((Outlook){0.001, false}, 8));
    g_assert_false(conduct_resigns((Outlook){0.5, true}, 8));
    g_assert_false(conduct_resigns((Outlook){1, true}, 8));
}

static void test_a_draw_is_answered_by_the_position(void)
{
    Position position = after(&game_gomoku, "h8 h9");
    g_assert_false(conduct_takes_draw((Outlook){0.05, false}, &position));
    g_assert_true(conduct_takes_draw((Outlook){0.5, true}, &position));
    g_assert_false(conduct_takes_draw((Outlook){1, true}, &position));

    memset(position.cells, COLOUR_BLACK, 30);
    g_assert_true(conduct_takes_draw((Outlook){0.05, false}, &position));
    g_assert_false(conduct_takes_draw(OUTLOOK_UNKNOWN, &position));

    memset(position.cells, COLOUR_BLACK, 180);
    g_assert_true(conduct_takes_draw((Outlook){0.5, false}, &position));
    g_assert_false(conduct_takes_draw((Outlook){0.8, false}, &position));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/conduct/a-long-clock-is-used", test_a_long_clock_is_used);
    g_test_add_func("/conduct/hard-moves-fit-the-clock", test_a_game_of_hard_moves_fits_the_clock);
    g_test_add_func("/conduct/time-goes-where-it-is-hard",
                    test_time_goes_where_the_position_is_hard);
    g_test_add_func("/conduct/resigning", test_only_high_levels_resign_and_only_a_proven_loss);
    g_test_add_func("/conduct/draw-offers", test_a_draw_is_answered_by_the_position);
    return g_test_run();
}
