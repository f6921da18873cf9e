#include "ui/gtk/invite/poster.h"

#include "ui/gtk/tournament/wall-text.h"

#include <math.h>

enum { CAPTION, ADDRESS, CODE, LINES };

struct _PosterArea {
    GtkDrawingArea parent;
    Pool *pool; /* owns the rest */
    const char *url, *lines[LINES];
    QrCode qr;
    PosterExtent extent;
};

G_DEFINE_FINAL_TYPE(PosterArea, poster_area, GTK_TYPE_DRAWING_AREA)

/* In the middle of the box, with every module on whole pixels. */
static void paint_qr(cairo_t *cr, const QrCode *qr, Box box)
{
    if (qr->side == 0)
        return;
    double module = MAX(floor(MIN(box.width, box.height) / qr->side), 1), side = module * qr->side;
    cairo_save(cr);
    cairo_translate(cr, floor(box.x + (box.width - side) / 2),
                    floor(box.y + (box.height - side) / 2));
    cairo_scale(cr, module, module);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_rectangle(cr, 0, 0, qr->side, qr->side);
    cairo_fill(cr);
    cairo_set_source_rgb(cr, 0, 0, 0);
    for (int row = 0; row < qr->side; row++)
        for (int column = 0; column < qr->side; column++)
            if (qr_is_dark(qr, column, row))
                cairo_rectangle(cr, column, row, 1, 1);
    cairo_fill(cr);
    cairo_restore(cr);
}

static gboolean poster_area_draw(GtkWidget *widget, cairo_t *cr)
{
    static const struct {
        double share; /* of the height */
        unsigned style;
    } lines[LINES] = {{0.06, TEXT_FAINT}, {0.12, TEXT_BOLD}, {0.11, TEXT_PLAIN}};
    PosterArea *self = PARLOUR_POSTER_AREA(widget);
    Box rest = box_of(widget);
    double height = MIN(rest.height, rest.width);
    int first = self->extent == POSTER_WHOLE   ? CAPTION
                : self->extent == POSTER_BRIEF ? ADDRESS
                                               : LINES;
    for (int line = LINES - 1; line >= first; line--) {
        double own = lines[line].share * height;
        rest.height -= own;
        wall_write(widget, cr, (Box){0, rest.height, rest.width, own}, self->lines[line],
                   lines[line].style | TEXT_CENTRED);
    }
    paint_qr(cr, &self->qr, rest);
    return GDK_EVENT_PROPAGATE;
}

void poster_area_show(PosterArea *self, const Poster *poster, PosterExtent extent)
{
    gtk_widget_set_visible(GTK_WIDGET(self), poster != NULL);
    if (!poster || (g_strcmp0(poster->url, self->url) == 0 && extent == self->extent))
        return;
    g_clear_pointer(&self->pool, pool_free);
    Pool *pool = self->pool = pool_new(NULL, AUDIENCE_OWNER);
    self->url = pool_text(pool, poster->url);
    self->lines[CAPTION] = pool_text(pool, poster->or_type);
    self->lines[ADDRESS] = pool_text(pool, poster->address);
    self->lines[CODE] = pool_text(pool, poster->code_line);
    self->qr = qr_encode(pool, poster->url);
    self->extent = extent;
    widget_set_spoken_name(self, poster->spoken);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void poster_area_finalize(GObject *object)
{
    g_clear_pointer(&PARLOUR_POSTER_AREA(object)->pool, pool_free);
    G_OBJECT_CLASS(poster_area_parent_class)->finalize(object);
}

static void poster_area_class_init(PosterAreaClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = poster_area_finalize;
    GTK_WIDGET_CLASS(klass)->draw = poster_area_draw;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), ATK_ROLE_IMAGE);
}

static void poster_area_init(PosterArea *self)
{
}
