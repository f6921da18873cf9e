#include "ui/gtk/study/panel/graph.h"

#include "src/draw/layout.h"
#include "src/draw/marks.h"
#include "src/draw/paint.h"
#include "src/view/study/words.h"
#include "ui/gtk/study/study-actions.h"

#include <glib/gi18n.h>
#include <math.h>

enum { SIGN_RADIUS = 8, CORNER = 6, CRAMPED_HEIGHT = 80 };
enum { BLACK_SHARE = 0x232428, WHITE_SHARE = 0xf3f2ee, GUIDE = 0x8c8f94, CURSOR = 0xe66100 };

struct _Graph {
    GtkDrawingArea parent;
    GtkGesture *drag;
    Pool *pool;
    const GraphView *view; /* or NULL */
    guint serial;          /* of its review; 0 for none */
    guint ply;
};

G_DEFINE_FINAL_TYPE(Graph, graph, GTK_TYPE_DRAWING_AREA)

typedef struct {
    cairo_t *cr;
    const GraphView *view;
    double width, height;
} Plot;

/* The margins keep a sign at an edge whole. */
static Spot plot_spot(const Plot *plot, guint ply)
{
    double across = (double)ply / MAX(plot->view->length, 1);
    return (Spot){SIGN_RADIUS + across * (plot->width - 2 * SIGN_RADIUS),
                  2 + (1 - plot->view->points[ply].chance) * (plot->height - 4)};
}

static guint ply_at(Graph *self, double x)
{
    double width = gtk_widget_get_allocated_width(GTK_WIDGET(self)) - 2 * SIGN_RADIUS;
    return (guint)lround(CLAMP((x - SIGN_RADIUS) / width, 0, 1) * self->view->length);
}

static void paint_shares(const Plot *plot)
{
    cairo_t *cr = plot->cr;
    paint_use(cr, rgb_of(WHITE_SHARE), 1);
    cairo_paint(cr);
    cairo_move_to(cr, 0, plot->height);
    cairo_line_to(cr, 0, plot_spot(plot, 0).y);
    for (guint ply = 0; ply <= plot->view->length; ply++)
        cairo_line_to(cr, plot_spot(plot, ply).x, plot_spot(plot, ply).y);
    cairo_line_to(cr, plot->width, plot_spot(plot, plot->view->length).y);
    cairo_line_to(cr, plot->width, plot->height);
    paint_use(cr, rgb_of(BLACK_SHARE), 1);
    cairo_fill(cr);

    cairo_rectangle(cr, 0, floor(plot->height / 2), plot->width, 1);
    paint_use(cr, rgb_of(GUIDE), 0.7);
    cairo_fill(cr);
}

static void paint_name(const Plot *plot, GtkWidget *widget, Colour colour)
{
    g_autofree char *markup = g_markup_printf_escaped("<small>%s</small>", colour_title(colour));
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
    int width, height;
    pango_layout_set_markup(layout, markup, -1);
    pango_layout_get_pixel_size(layout, &width, &height);
    gboolean black = colour == COLOUR_BLACK;
    double top = black ? plot->height - height - 1 : 1;
    cairo_rectangle(plot->cr, 0, top, width + 2 * CORNER, height);
    paint_use(plot->cr, rgb_of(black ? BLACK_SHARE : WHITE_SHARE), 1);
    cairo_fill(plot->cr);
    cairo_move_to(plot->cr, CORNER, top);
    paint_use(plot->cr, rgb_of(black ? WHITE_SHARE : BLACK_SHARE), 1);
    pango_cairo_show_layout(plot->cr, layout);
}

/* Where there is little room, an inaccuracy is only a dot, so that the curve still shows. */
static void paint_sign(const Plot *plot, const GraphSign *fault)
{
    const char *sign = fault->sign;
    gboolean dot = fault->slight && plot->height < CRAMPED_HEIGHT;
    Spot spot = plot_spot(plot, fault->ply);
    if (!dot)
        spot.y = CLAMP(spot.y, SIGN_RADIUS + 1, plot->height - SIGN_RADIUS - 1);
    cairo_new_path(plot->cr);
    paint_circle(plot->cr, spot.x, spot.y, dot ? 3 : SIGN_RADIUS - 1);
    paint_use(plot->cr, rgb_of(marks_verdict_colour(sign)), 1);
    cairo_fill_preserve(plot->cr);
    paint_use(plot->cr, rgb_of(0xffffff), 1);
    cairo_set_line_width(plot->cr, 1);
    cairo_stroke(plot->cr);
    paint_use_font(plot->cr, SIGN_RADIUS * 1.15, CAIRO_FONT_WEIGHT_BOLD);
    if (!dot)
        paint_centred_text(plot->cr, sign, spot.x, spot.y);
}

static void trace_outline(const Plot *plot)
{
    cairo_new_path(plot->cr);
    for (int i = 0; i < 4; i++)
        cairo_arc(plot->cr, i == 0 || i == 3 ? plot->width - CORNER : CORNER,
                  i < 2 ? plot->height - CORNER : CORNER, CORNER, i * G_PI_2, (i + 1) * G_PI_2);
    cairo_close_path(plot->cr);
}

static gboolean graph_draw(GtkWidget *widget, cairo_t *cr)
{
    Graph *self = PARLOUR_GRAPH(widget);
    Plot plot = {cr, self->view, gtk_widget_get_allocated_width(widget),
                 gtk_widget_get_allocated_height(widget)};
    if (!plot.view)
        return GDK_EVENT_PROPAGATE;
    trace_outline(&plot);
    cairo_clip(cr);
    paint_shares(&plot);
    if (plot.height >= CRAMPED_HEIGHT) {
        paint_name(&plot, widget, COLOUR_BLACK);
        paint_name(&plot, widget, COLOUR_WHITE);
    }
    cairo_rectangle(cr, round(plot_spot(&plot, self->ply).x) - 1, 0, 2, plot.height);
    paint_use(cr, rgb_of(CURSOR), 1);
    cairo_fill(cr);
    for (guint i = 0; i < plot.view->sign_count; i++)
        paint_sign(&plot, &plot.view->signs[i]);

    gboolean focused = gtk_widget_has_visible_focus(widget);
    trace_outline(&plot);
    cairo_set_line_width(cr, focused ? 6 : 2);
    paint_use(cr, rgb_of(focused ? CURSOR : GUIDE), 1);
    cairo_stroke(cr);
    return GDK_EVENT_PROPAGATE;
}

static gboolean graph_query_tooltip(GtkWidget *widget, int x, int y, gboolean keyboard,
                                    GtkTooltip *tooltip)
{
    Graph *self = PARLOUR_GRAPH(widget);
    if (!self->view)
        return FALSE;
    gtk_tooltip_set_text(tooltip, self->view->points[keyboard ? self->ply : ply_at(self, x)].text);
    return TRUE;
}

static void on_dragged(Graph *self)
{
    double x;
    if (self->view &&
        gtk_gesture_get_point(
            self->drag, gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(self->drag)), &x,
            NULL))
        study_send_number(self, "go-in-game", (int)ply_at(self, x));
}

void graph_update(Graph *self, const Study *study, const ReviewView *view)
{
    guint serial = view->reviewed ? view->serial : 0;
    if (serial != self->serial) {
        g_clear_pointer(&self->pool, pool_free);
        self->pool = pool_new(NULL, AUDIENCE_OWNER);
        self->view = graph_view(self->pool, study);
        atk_object_set_description(gtk_widget_get_accessible(GTK_WIDGET(self)),
                                   self->view ? self->view->summary : "");
    }
    if (serial != self->serial || view->ply != self->ply)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->serial = serial;
    self->ply = view->ply;
}

static void graph_finalize(GObject *object)
{
    g_clear_pointer(&PARLOUR_GRAPH(object)->pool, pool_free);
    g_object_unref(PARLOUR_GRAPH(object)->drag);
    G_OBJECT_CLASS(graph_parent_class)->finalize(object);
}

static void graph_class_init(GraphClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = graph_finalize;
    GTK_WIDGET_CLASS(klass)->draw = graph_draw;
    GTK_WIDGET_CLASS(klass)->query_tooltip = graph_query_tooltip;
}

static void graph_init(Graph *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_add_events(widget, GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK |
                                      GDK_BUTTON_MOTION_MASK | GDK_TOUCH_MASK);
    self->drag = gtk_gesture_drag_new(widget);
    g_signal_connect_swapped(self->drag, "drag-begin", G_CALLBACK(on_dragged), self);
    g_signal_connect_swapped(self->drag, "drag-update", G_CALLBACK(on_dragged), self);
    atk_object_set_role(gtk_widget_get_accessible(widget), ATK_ROLE_CHART);
    widget_set_spoken_name(self, _("Winning chances"));
}

Graph *graph_new(void)
{
    return g_object_new(PARLOUR_TYPE_GRAPH, "visible", TRUE, "can-focus", TRUE, "has-tooltip", TRUE,
                        NULL);
}
