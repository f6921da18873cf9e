#include "ui/gtk/tournament/wall.h"

#include "src/common/event.h"
#include "ui/gtk/invite/poster.h"
#include "ui/gtk/tournament/projector.h"
#include "ui/gtk/tournament/wall-boards.h"
#include "ui/gtk/tournament/wall-standings.h"
#include "ui/gtk/tournament/wall-text.h"

#include <glib/gi18n.h>

/* The wall is a grid of equal cells. The standings take one column beside boards, or else two. */
enum { COLUMNS = 4, ROWS = 9, MARGIN = 16, WIDTH = 1280, HEIGHT = 720 };

struct _Wall {
    GtkWindow parent;
    GtkContainer *grid;
    GtkWidget *heading, *notice;
    WallBoards *boards;
    WallStandings *standings;
    PosterArea *poster;

    App *app;
    Hash id;
    Pool *pool;
    const WallView *view; /* in `pool`; NULL until there is one */
    gboolean stale;       /* whether a log has grown since the last update */
    gboolean full;
};

G_DEFINE_FINAL_TYPE(Wall, wall, GTK_TYPE_WINDOW)

static gboolean on_draw_heading(Wall *self, cairo_t *cr, GtkWidget *area)
{
    if (!self->view)
        return GDK_EVENT_PROPAGATE;
    const TournamentHeading *heading = &self->view->heading;
    Box all = box_of(area);
    double upper = all.height * 0.6, lower = all.height - upper;
    double side = all.width / COLUMNS, wide = all.width - side;

    wall_write(area, cr, (Box){0, 0, wide, upper}, heading->title, TEXT_BOLD);
    wall_write(area, cr, (Box){0, upper, wide, lower}, heading->summary, TEXT_FAINT);
    wall_write(area, cr, (Box){wide, 0, side, lower * 0.8}, heading->caption, TEXT_AT_END);
    wall_write(area, cr, (Box){wide, lower * 0.6, side, all.height - lower * 0.6}, heading->time,
               TEXT_AT_END | TEXT_BOLD);
    if (!heading->time)
        wall_write(area, cr, (Box){wide, 0, side, lower * 0.55}, _("F11: full screen on or off"),
                   TEXT_AT_END | TEXT_FAINT);
    return GDK_EVENT_PROPAGATE;
}

static gboolean on_draw_notice(Wall *self, cairo_t *cr, GtkWidget *area)
{
    const WallView *view = self->view;
    Box all = box_of(area);
    double line = all.width / 11, middle = all.height * 0.45;
    if (view && view->stage == WALL_CONGRATULATES) {
        wall_standings_paint_winners(self->standings, area, cr, view->notice);
    } else if (view) {
        wall_write(area, cr, (Box){0, middle - line, all.width, line * 0.7}, view->notice,
                   TEXT_CENTRED);
        wall_write(area, cr, (Box){0, middle, all.width, line * 1.4}, view->heading.title,
                   TEXT_CENTRED | TEXT_BOLD);
    }
    return GDK_EVENT_PROPAGATE;
}

static void show_heading(Wall *self, const TournamentHeading *heading)
{
    g_autofree char *text =
        g_strjoin("\n", heading->title, heading->summary, heading->caption, heading->time, NULL);
    if (g_strcmp0(atk_object_get_name(gtk_widget_get_accessible(self->heading)), text) != 0)
        gtk_widget_queue_draw(self->heading);
    widget_set_spoken_name(self->heading, text);
}

/* The invitation takes the foot of the notice, or else of the standings. */
static void place_poster(Wall *self, gboolean playing, gboolean shown)
{
    enum { BELOW_STANDINGS = 3, BELOW_NOTICE = 6 };
    int rows = playing ? BELOW_STANDINGS : BELOW_NOTICE, rest = ROWS - 1 - (shown ? rows : 0);
    gtk_container_child_set(self->grid, GTK_WIDGET(self->poster), "left-attach",
                            playing ? COLUMNS - 1 : 0, "width", playing ? 1 : 2, "top-attach",
                            ROWS - rows, "height", rows, NULL);
    gtk_container_child_set(self->grid, playing ? GTK_WIDGET(self->standings) : self->notice,
                            "height", rest, NULL);
}

static void arrange(Wall *self, const WallView *view)
{
    gboolean playing = view->stage == WALL_PLAYS;
    int columns = playing ? 1 : 2;
    gtk_widget_set_visible(GTK_WIDGET(self->boards), playing);
    gtk_widget_set_visible(self->notice, !playing);
    gtk_container_child_set(self->grid, GTK_WIDGET(self->standings), "left-attach",
                            COLUMNS - columns, "width", columns, "height", ROWS - 1, NULL);
    place_poster(self, playing, view->poster != NULL);
    Pool *pool = pool_new(self->app, AUDIENCE_OWNER);
    wall_standings_show(self->standings, pool, tournament_ranking(pool, &self->id));
    gtk_widget_queue_draw(self->notice);
}

static void update(gpointer widget)
{
    Wall *self = widget;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const WallView *view = tournament_wall_view(pool, &self->id, self->view);
    if (!view)
        return;
    if (self->stale || !view->poster != !self->view->poster)
        arrange(self, view);
    poster_area_show(self->poster, view->poster,
                     view->stage == WALL_PLAYS ? POSTER_BRIEF : POSTER_WHOLE);
    self->stale = FALSE;
    wall_boards_show(self->boards, view);
    show_heading(self, &view->heading);
    widget_update_when_stale(self, pool, update);
    g_clear_pointer(&self->pool, pool_free);
    self->pool = g_steal_pointer(&pool);
    self->view = view;
}

static void on_event(Wall *self, const Event *event)
{
    if (event->kind == EVENT_TOURNAMENT)
        self->stale = TRUE;
}

gboolean wall_shows(Wall *self, const Hash *id)
{
    return hash_equal(&self->id, id);
}

static void toggle_full_screen(Wall *self)
{
    if (self->full)
        gtk_window_unfullscreen(GTK_WINDOW(self));
    else
        gtk_window_fullscreen(GTK_WINDOW(self));
}

static gboolean wall_window_state(GtkWidget *widget, GdkEventWindowState *event)
{
    PARLOUR_WALL(widget)->full = (event->new_window_state & GDK_WINDOW_STATE_FULLSCREEN) != 0;
    return GTK_WIDGET_CLASS(wall_parent_class)->window_state_event(widget, event);
}

static gboolean wall_key_press(GtkWidget *widget, GdkEventKey *event)
{
    Wall *self = PARLOUR_WALL(widget);
    guint key = gdk_keyval_to_lower(event->keyval);
    if (key == GDK_KEY_F11 || (key == GDK_KEY_Escape && self->full))
        toggle_full_screen(self);
    else if (key == GDK_KEY_Escape || (key == GDK_KEY_w && event->state & GDK_CONTROL_MASK))
        gtk_window_close(GTK_WINDOW(self));
    else
        return GTK_WIDGET_CLASS(wall_parent_class)->key_press_event(widget, event);
    return GDK_EVENT_STOP;
}

static gboolean on_button(Wall *self, const GdkEventButton *event)
{
    if (event->type == GDK_2BUTTON_PRESS)
        toggle_full_screen(self);
    return GDK_EVENT_STOP;
}

static void wall_destroy(GtkWidget *widget)
{
    Wall *self = PARLOUR_WALL(widget);
    if (self->app)
        command_run(g_steal_pointer(&self->app), AUDIENCE_OWNER, &(Request){"tournament follow"},
                    NULL, NULL);
    GTK_WIDGET_CLASS(wall_parent_class)->destroy(widget);
}

static void wall_finalize(GObject *object)
{
    g_clear_pointer(&PARLOUR_WALL(object)->pool, pool_free);
    G_OBJECT_CLASS(wall_parent_class)->finalize(object);
}

static void wall_class_init(WallClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = wall_finalize;
    GTK_WIDGET_CLASS(klass)->window_state_event = wall_window_state;
    GTK_WIDGET_CLASS(klass)->key_press_event = wall_key_press;
    GTK_WIDGET_CLASS(klass)->destroy = wall_destroy;
}

static gpointer add_area(Wall *self, GType type, int columns, int top, int rows)
{
    GtkWidget *area = g_object_new(type, "visible", TRUE, "events", GDK_BUTTON_PRESS_MASK, NULL);
    g_signal_connect_swapped(area, "button-press-event", G_CALLBACK(on_button), self);
    gtk_grid_attach(GTK_GRID(self->grid), area, 0, top, columns, rows);
    return area;
}

static void wall_init(Wall *self)
{
    self->grid = g_object_new(GTK_TYPE_GRID, "visible", TRUE, "row-homogeneous", TRUE,
                              "column-homogeneous", TRUE, "margin", MARGIN, "row-spacing",
                              MARGIN / 2, "column-spacing", MARGIN, NULL);
    self->heading = add_area(self, GTK_TYPE_DRAWING_AREA, COLUMNS, 0, 1);
    self->notice = add_area(self, GTK_TYPE_DRAWING_AREA, COLUMNS - 2, 1, ROWS - 1);
    self->boards = add_area(self, PARLOUR_TYPE_WALL_BOARDS, COLUMNS - 1, 1, ROWS - 1);
    self->standings = add_area(self, PARLOUR_TYPE_WALL_STANDINGS, 1, 1, ROWS - 1);
    self->poster = add_area(self, PARLOUR_TYPE_POSTER_AREA, 1, 1, 1);
    g_signal_connect_swapped(self->heading, "draw", G_CALLBACK(on_draw_heading), self);
    g_signal_connect_swapped(self->notice, "draw", G_CALLBACK(on_draw_notice), self);
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->grid));
    widget_set_class(self, "parlour", TRUE);
    widget_set_class(self, "wall", TRUE);
    self->stale = TRUE;
}

GtkWidget *wall_open(GtkWindow *main_window, App *app, const Hash *id)
{
    Wall *self = g_object_new(PARLOUR_TYPE_WALL, "title", _("Tournament Wall"), "default-width",
                              WIDTH, "default-height", HEIGHT, NULL);
    self->app = app;
    self->id = *id;
    Hex hex = hash_hex(id);
    widget_send(main_window, &(Request){"tournament follow", {hex.text}});
    widget_listen(self, app, G_CALLBACK(on_event));
    widget_follow(self, app, update);
    projector_show(GTK_WINDOW(self), main_window);
    return GTK_WIDGET(self);
}
