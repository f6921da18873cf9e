#include "src/draw/pieces.h"

#include <glib.h>

enum { SIDE = 400 };

typedef struct {
    int alpha, red, green, blue;
} Pixel;

static int point_of(const Position *position, const char *name)
{
    Action action;
    g_assert_cmpint(action_parse(position, name, &action), ==, REFUSAL_NONE);
    return action.point;
}

static Position after(const Game *game, const char *moves)
{
    Position position = position_start(game, game->size);
    g_auto(GStrv) names = g_strsplit(moves, " ", -1);
    for (char **name = names; *name; name++) {
        Action action = {ACTION_POINT, point_of(&position, *name)};
        g_assert_cmpint(position_apply(&position, action), ==, REFUSAL_NONE);
    }
    return position;
}

/* Paints the pieces on nothing, and reads the pixel `right` cells from the middle of a point. */
static Pixel pixel_near(const Position *position, Marks marks, const char *name, double right)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    cairo_t *cr = cairo_create(surface);
    BoardLayout layout = layout_fit(position->size, SIDE, SIDE);
    pieces_paint(cr, &layout, position, &marks);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_flush(surface);

    Spot spot = layout_centre(&layout, point_of(position, name));
    const guint32 *pixels = (const void *)cairo_image_surface_get_data(surface);
    guint32 value = pixels[(int)spot.y * SIDE + (int)(spot.x + right * layout.cell)];
    cairo_surface_destroy(surface);
    return (Pixel){value >> 24, value >> 16 & 0xff, value >> 8 & 0xff, value & 0xff};
}

static gboolean is_black(Pixel pixel)
{
    return pixel.alpha == 255 && pixel.red < 90 && pixel.green < 90;
}

static gboolean is_white(Pixel pixel)
{
    return pixel.red > 190 && pixel.green > 190;
}

static gboolean is_red(Pixel pixel)
{
    return pixel.red > 190 && pixel.green < 60;
}

static void test_board_is_largest_centred_square(void)
{
    for (int size = 8; size <= BOARD_MAX_SIZE; size++) {
        BoardLayout layout = layout_fit(size, 900, 501);
        g_assert_cmpint(layout.side, >=, 500);
        g_assert_cmpint(layout.side, <=, 501);
        g_assert_cmpint(layout.x, ==, (900 - layout.side) / 2);
        g_assert_cmpint(layout.side, ==, size * layout.cell + 2 * layout.border);
    }
}

static void test_click_finds_the_point_drawn_there(void)
{
    for (int size = 8; size <= BOARD_MAX_SIZE; size++) {
        BoardLayout layout = layout_fit(size, 517, 733);
        for (int point = 0; point < size * size; point++) {
            Spot corner = layout_corner(&layout, point);
            double far = layout.cell - 0.1;
            g_assert_cmpint(layout_point_at(&layout, corner.x, corner.y), ==, point);
            g_assert_cmpint(layout_point_at(&layout, corner.x + far, corner.y + far), ==, point);
        }
    }
}

static void test_frame_is_no_point(void)
{
    BoardLayout layout = layout_fit(8, SIDE, SIDE);
    double middle = SIDE / 2.0, near = layout.border - 0.5, far = SIDE - layout.border;
    g_assert_cmpint(layout_point_at(&layout, near, middle), ==, POINT_NONE);
    g_assert_cmpint(layout_point_at(&layout, middle, near), ==, POINT_NONE);
    g_assert_cmpint(layout_point_at(&layout, far, middle), ==, POINT_NONE);
    g_assert_cmpint(layout_point_at(&layout, middle, far), ==, POINT_NONE);
}

static void test_stones_and_last_move(void)
{
    Position position = after(&game_gomoku, "a1 o15");
    g_assert_true(is_black(pixel_near(&position, marks_none(), "a1", 0)));
    g_assert_true(is_red(pixel_near(&position, marks_none(), "o15", 0)));
    g_assert_true(is_white(pixel_near(&position, marks_none(), "o15", -0.3)));
    g_assert_cmpint(pixel_near(&position, marks_none(), "h8", 0).alpha, ==, 0);
}

static void test_legal_dots_only_where_the_game_has_them(void)
{
    Position reversi = after(&game_reversi, "d3"), gomoku = after(&game_gomoku, "h8");
    Marks marks = marks_none();
    g_assert_cmpint(pixel_near(&reversi, marks, "c3", 0).alpha, ==, 0);
    marks.show_legal = true;
    g_assert_cmpint(pixel_near(&reversi, marks, "c3", 0).alpha, >, 0);
    g_assert_cmpint(pixel_near(&reversi, marks, "a1", 0).alpha, ==, 0);
    g_assert_cmpint(pixel_near(&gomoku, marks, "a1", 0).alpha, ==, 0);
}

static void test_line_runs_through_winning_row(void)
{
    Position four = after(&game_gomoku, "h8 h9 i8 i9 j8 j9 k8 k9");
    Position five = after(&game_gomoku, "h8 h9 i8 i9 j8 j9 k8 k9 l8");
    g_assert_false(is_red(pixel_near(&four, marks_none(), "h8", 0.5)));
    g_assert_true(is_red(pixel_near(&five, marks_none(), "h8", 0.5)));
}

static void test_nearer_discs_flip_first(void)
{
    Position before = position_empty(&game_reversi, 8);
    for (int point = 1; point <= 6; point++)
        before.cells[point] = COLOUR_WHITE;
    before.cells[7] = COLOUR_BLACK;
    Position position = before;
    g_assert_cmpint(position_apply(&position, (Action){ACTION_POINT, 0}), ==, REFUSAL_NONE);

    double length = pieces_ripple_seconds(&before, &position);
    Marks marks = marks_none();
    marks.before = &before;
    g_assert_true(is_white(pixel_near(&position, marks, "b1", 0)));
    marks.seconds = length / 2;
    g_assert_true(is_black(pixel_near(&position, marks, "b1", 0)));
    g_assert_true(is_white(pixel_near(&position, marks, "g1", 0)));
    marks.seconds = length;
    g_assert_true(is_black(pixel_near(&position, marks, "g1", 0)));
    g_assert_cmpfloat(pieces_ripple_seconds(&position, &position), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/layout/largest-centred-square", test_board_is_largest_centred_square);
    g_test_add_func("/layout/click-finds-its-point", test_click_finds_the_point_drawn_there);
    g_test_add_func("/layout/frame-is-no-point", test_frame_is_no_point);
    g_test_add_func("/pieces/stones-and-last-move", test_stones_and_last_move);
    g_test_add_func("/pieces/legal-dots", test_legal_dots_only_where_the_game_has_them);
    g_test_add_func("/pieces/winning-row", test_line_runs_through_winning_row);
    g_test_add_func("/pieces/nearer-discs-flip-first", test_nearer_discs_flip_first);
    return g_test_run();
}
