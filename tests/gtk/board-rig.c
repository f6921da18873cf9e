/* Tests of the board widget that need a display but no game. test_board.py runs them. Xvfb has no
 * touch screen, so touches enter where GDK would hand them to GTK. */
#include "ui/gtk/board/board-view.h"

#include "src/draw/layout.h"

enum { SIDE = 400 };

typedef struct {
    GtkWidget *window;
    BoardView *board;
    Position position;
    int chosen, choices;
} Rig;

static void on_chosen(Rig *rig, int point)
{
    rig->chosen = point;
    rig->choices++;
}

static void show_position(Rig *rig)
{
    board_view_set(rig->board, &(Hash){0}, &rig->position, TRUE);
}

static void set_animations(gboolean on)
{
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", on, NULL);
}

static void set_up(Rig *rig, gconstpointer data)
{
    const Game *game = data;
    set_animations(FALSE);
    *rig = (Rig){.position = position_start(game, game->size)};
    rig->board = g_object_new(PARLOUR_TYPE_BOARD_VIEW, NULL);
    rig->window = g_object_new(GTK_TYPE_WINDOW, "default-width", SIDE, "default-height", SIDE,
                               "child", rig->board, NULL);
    g_signal_connect_swapped(rig->board, "point-chosen", G_CALLBACK(on_chosen), rig);
    board_view_set_dots(rig->board, TRUE);
    show_position(rig);
    gtk_widget_show_all(rig->window);
    gtk_test_widget_wait_for_draw(rig->window);
}

static void tear_down(Rig *rig, gconstpointer unused)
{
    gtk_widget_destroy(rig->window);
}

/* What is on the screen, which holds whatever a partial redraw has missed. */
static GBytes *photograph(Rig *rig)
{
    gtk_test_widget_wait_for_draw(rig->window);
    g_autoptr(GdkPixbuf) picture =
        gdk_pixbuf_get_from_window(gtk_widget_get_window(rig->window), 0, 0, SIDE, SIDE);
    return g_bytes_new(gdk_pixbuf_read_pixels(picture), gdk_pixbuf_get_byte_length(picture));
}

static gboolean looks_like(Rig *rig, GBytes *earlier)
{
    enum { ROUNDING = 12 };
    g_autoptr(GBytes) now = photograph(rig);
    gsize size;
    const guint8 *a = g_bytes_get_data(now, &size), *b = g_bytes_get_data(earlier, NULL);
    for (gsize i = 0; i < size; i++)
        if (ABS(a[i] - b[i]) > ROUNDING)
            return FALSE;
    return TRUE;
}

static void touch(Rig *rig, GdkEventType type, int point)
{
    GdkWindow *window = gtk_widget_get_window(GTK_WIDGET(rig->board));
    BoardLayout layout = layout_fit(rig->position.size, SIDE, SIDE);
    Spot spot = point == POINT_NONE ? (Spot){1, 1} : layout_centre(&layout, point);
    GdkEvent *event = gdk_event_new(type);
    event->touch.window = g_object_ref(window);
    event->touch.sequence = (GdkEventSequence *)rig;
    event->touch.emulating_pointer = TRUE;
    event->touch.x = spot.x;
    event->touch.y = spot.y;
    GdkSeat *seat = gdk_display_get_default_seat(gdk_window_get_display(window));
    gdk_event_set_device(event, gdk_seat_get_pointer(seat));
    gtk_main_do_event(event);
    gdk_event_free(event);
}

static void drag(Rig *rig, int from, int to)
{
    touch(rig, GDK_TOUCH_BEGIN, from);
    touch(rig, GDK_TOUCH_UPDATE, to);
    touch(rig, GDK_TOUCH_END, to);
}

static void test_one_tap_plays_in_a_large_cell(Rig *rig, gconstpointer unused)
{
    g_autoptr(GBytes) untouched = photograph(rig);
    drag(rig, 19, 19);
    g_assert_cmpint(rig->choices, ==, 1);
    g_assert_cmpint(rig->chosen, ==, 19);
    g_assert_true(looks_like(rig, untouched));

    drag(rig, 19, POINT_NONE);
    touch(rig, GDK_TOUCH_BEGIN, 19);
    g_assert_false(looks_like(rig, untouched));
    touch(rig, GDK_TOUCH_CANCEL, 19);
    g_assert_cmpint(rig->choices, ==, 1);
    g_assert_true(looks_like(rig, untouched));
}

static void test_first_tap_aims_in_a_small_cell(Rig *rig, gconstpointer unused)
{
    g_autoptr(GBytes) untouched = photograph(rig);
    drag(rig, 100, 100);
    drag(rig, 100, 101);
    g_assert_cmpint(rig->choices, ==, 0);
    g_assert_false(looks_like(rig, untouched));
    drag(rig, 101, 101);
    g_assert_cmpint(rig->choices, ==, 1);
    g_assert_cmpint(rig->chosen, ==, 101);
    g_assert_true(looks_like(rig, untouched));
}

static void play_at_random(Rig *rig)
{
    Action actions[MAX_ACTIONS];
    int count = position_legal(&rig->position, actions);
    Action action = actions[g_test_rand_int_range(0, count)];
    position_apply(&rig->position, action);
    show_position(rig);
}

static void test_partial_redraws_miss_nothing(Rig *rig, gconstpointer unused)
{
    enum { MOVES = 8 };
    for (int move = 0; move < MOVES; move++) {
        int point = g_test_rand_int_range(0, rig->position.size * rig->position.size);
        play_at_random(rig);
        touch(rig, GDK_TOUCH_BEGIN, point);
        board_view_mark_hint(rig->board, point / 2);
        g_autoptr(GBytes) patched = photograph(rig);
        gtk_widget_queue_draw(rig->window);
        g_assert_true(looks_like(rig, patched));
    }
}

static void test_discs_flip_only_with_animations(Rig *rig, gconstpointer unused)
{
    Position start = rig->position;
    play_at_random(rig);
    g_autoptr(GBytes) flipped = photograph(rig);
    board_view_set(rig->board, &(Hash){{1}}, &start, TRUE);
    set_animations(TRUE);
    board_view_set(rig->board, &(Hash){{1}}, &rig->position, TRUE);
    /* The animation starts from the old face, and must end at what was shown at once. */
    while (!looks_like(rig, flipped))
        rig->choices++;
    g_assert_cmpint(rig->choices, >, 0);
}

int main(int argc, char **argv)
{
    gtk_test_init(&argc, &argv, NULL);
    static const struct {
        const char *path;
        const Game *game;
        void (*run)(Rig *, gconstpointer);
    } tests[] = {
        {"/touch/one-tap-plays", &game_reversi, test_one_tap_plays_in_a_large_cell},
        {"/touch/first-tap-aims", &game_gomoku, test_first_tap_aims_in_a_small_cell},
        {"/redraw/squares", &game_reversi, test_partial_redraws_miss_nothing},
        {"/redraw/lines", &game_renju, test_partial_redraws_miss_nothing},
        {"/motion/flips", &game_reversi, test_discs_flip_only_with_animations},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].path, Rig, tests[i].game, set_up, tests[i].run, tear_down);
    return g_test_run();
}
