/* Plays games of Reversi on the board widget, alone in a window of the size given, and prints a
 * line for each frame: its place in its move's animation, then its time and its CPU time in ms.
 * A frame ends when the X server, whose process id is given, has drawn it. */
#include "ui/gtk/board/board-view.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { GAMES = 2, QUIET_MS = 100 };

typedef struct {
    BoardView *board;
    Hash match;
    Position position;
    int games, frame; /* `frame` is negative while a new board is drawn */
    clockid_t server;
    double began, cpu_began;
} Bench;

static double milliseconds(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double cpu_time(const Bench *bench)
{
    return milliseconds(CLOCK_PROCESS_CPUTIME_ID) + milliseconds(bench->server);
}

/* Black flips as many discs as it can, and White plays at random. */
static Action choose(const Position *position)
{
    Action actions[MAX_ACTIONS];
    int count = position_legal(position, actions), best = g_random_int_range(0, count), most = 0;
    for (int i = 0; i < count && position->turn == COLOUR_BLACK; i++) {
        Position next = *position;
        position_apply(&next, actions[i]);
        if (position_count(&next, COLOUR_BLACK) > most) {
            most = position_count(&next, COLOUR_BLACK);
            best = i;
        }
    }
    return actions[best];
}

static void step(gpointer widget)
{
    Bench *bench = g_object_get_data(widget, "bench");
    gboolean starting = !bench->position.game || bench->position.winner != WINNER_NONE;
    if (starting && bench->games++ == GAMES) {
        gtk_main_quit();
        return;
    }
    if (starting) {
        bench->position = position_start(&game_reversi, game_reversi.size);
        bench->match.bytes[0]++;
    } else {
        position_apply(&bench->position, choose(&bench->position));
    }
    bench->frame = starting ? G_MININT : 0;
    board_view_set(bench->board, &bench->match, &bench->position,
                   bench->position.turn == COLOUR_BLACK);
}

static void on_frame_begun(Bench *bench)
{
    bench->began = milliseconds(CLOCK_MONOTONIC);
    bench->cpu_began = cpu_time(bench);
}

static void on_frame_ended(Bench *bench)
{
    gdk_display_sync(gdk_display_get_default());
    if (bench->frame >= 0)
        printf("%d %.3f %.3f\n", bench->frame++, milliseconds(CLOCK_MONOTONIC) - bench->began,
               cpu_time(bench) - bench->cpu_began);
    widget_call_later(gtk_widget_get_toplevel(GTK_WIDGET(bench->board)), QUIET_MS, step);
}

static int number(const char *text)
{
    return (int)strtol(text, NULL, 10);
}

int main(int argc, char **argv)
{
    gtk_init(&argc, &argv);
    g_random_set_seed(1);
    Bench bench = {g_object_new(PARLOUR_TYPE_BOARD_VIEW, NULL), .frame = G_MININT};
    if (argc != 4 || clock_getcpuclockid(number(argv[3]), &bench.server) != 0) {
        g_printerr("usage: flip-frames WIDTH HEIGHT SERVER-PID\n");
        return EXIT_FAILURE;
    }
    GtkWidget *window = g_object_new(GTK_TYPE_WINDOW, "default-width", number(argv[1]),
                                     "default-height", number(argv[2]), "child", bench.board, NULL);
    g_object_set_data(G_OBJECT(window), "bench", &bench);
    board_view_set_dots(bench.board, TRUE);
    gtk_widget_show_all(window);
    GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
    g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(on_frame_begun), &bench);
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(on_frame_ended), &bench);
    gtk_main();
    gtk_widget_destroy(window);
    return EXIT_SUCCESS;
}
