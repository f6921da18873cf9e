#include "ui/gtk/widgets/avatar.h"

#include <math.h>
#include <string.h>

struct _Avatar {
    GtkWidget parent;
    Key key;
    char *initial;
    gboolean has_status;
    Status status;
};

G_DEFINE_FINAL_TYPE(Avatar, avatar, GTK_TYPE_WIDGET)

static const unsigned palette[] = {0x2a76d6, 0xdd5f00, 0x23945f, 0xd1343f, 0x9b4fb8, 0x9c6d45,
                                   0x148a9c, 0xcf4590, 0x6569d8, 0x6f8d1c, 0xb27c00, 0x607d94};

static const unsigned status_colours[] = {
    [STATUS_FREE] = 0x2ec27e,
    [STATUS_WAITING] = 0xe5a50a,
    [STATUS_PLAYING] = 0x9a9996,
    [STATUS_DND] = 0xe01b24,
};

Rgb avatar_colour(const Key *key)
{
    return rgb_of(palette[key->bytes[0] % G_N_ELEMENTS(palette)]);
}

static void paint_badge(cairo_t *cr, const Key *key, double radius)
{
    cairo_save(cr);
    paint_circle(cr, 0, 0, radius);
    cairo_clip(cr);
    paint_use(cr, avatar_colour(key), 1);
    cairo_paint(cr);
    for (int i = 1; i <= 2; i++) {
        double angle = key->bytes[i] * 2 * G_PI / 256;
        paint_circle(cr, cos(angle) * radius * 1.3, sin(angle) * radius * 1.3, radius);
        paint_use(cr, rgb_of(i == 1 ? 0xffffff : 0), 0.17);
        cairo_fill(cr);
    }
    cairo_restore(cr);
}

static void paint_initial(Avatar *self, cairo_t *cr)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), self->initial);
    PangoRectangle ink;
    pango_layout_get_pixel_extents(layout, &ink, NULL);
    cairo_move_to(cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
    paint_use(cr, rgb_of(0xffffff), 1);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

/* Each status has its shape: a disc, a ring, a square, and a disc with a bar. */
static void paint_dot(cairo_t *cr, Status status, double radius)
{
    double at = radius * 0.72, size = radius * 0.27;
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    paint_circle(cr, at, at, size * 1.4);
    cairo_fill(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    if (status == STATUS_PLAYING)
        cairo_rectangle(cr, at - size * 0.8, at - size * 0.8, size * 1.6, size * 1.6);
    else
        paint_circle(cr, at, at, size);
    if (status == STATUS_WAITING)
        paint_circle(cr, at, at, size * 0.5);
    if (status == STATUS_DND)
        cairo_rectangle(cr, at - size * 0.7, at - size * 0.22, size * 1.4, size * 0.44);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    paint_use(cr, rgb_of(status_colours[status]), 1);
    cairo_fill(cr);
}

static gboolean avatar_draw(GtkWidget *widget, cairo_t *cr)
{
    Avatar *self = PARLOUR_AVATAR(widget);
    double width = gtk_widget_get_allocated_width(widget);
    double height = gtk_widget_get_allocated_height(widget);
    double radius = fmin(width, height) / 2;

    /* In a group, so that the gap round the dot shows whatever is behind. */
    cairo_push_group(cr);
    cairo_translate(cr, width / 2, height / 2);
    paint_badge(cr, &self->key, radius);
    paint_initial(self, cr);
    if (self->has_status)
        paint_dot(cr, self->status, radius);
    cairo_pop_group_to_source(cr);
    cairo_paint(cr);
    return GDK_EVENT_PROPAGATE;
}

/* The first thing that a reader takes for one character: an emoji can be several. */
static char *first_grapheme(const char *name)
{
    int length = (int)g_utf8_strlen(name, -1), end = MIN(1, length);
    g_autofree PangoLogAttr *breaks = g_new0(PangoLogAttr, length + 1);
    pango_get_log_attrs(name, -1, -1, pango_language_get_default(), breaks, length + 1);
    while (end < length && !breaks[end].is_cursor_position)
        end++;
    return g_utf8_strup(name, g_utf8_offset_to_pointer(name, end) - name);
}

void avatar_set(Avatar *self, const Key *key, const char *name)
{
    g_autofree char *initial = first_grapheme(name);
    if (key_equal(key, &self->key) && g_strcmp0(initial, self->initial) == 0)
        return;
    self->key = *key;
    g_free(self->initial);
    self->initial = g_steal_pointer(&initial);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void avatar_set_status(Avatar *self, Status status)
{
    if (!self->has_status || self->status != status)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->has_status = TRUE;
    self->status = status;
}

static void avatar_finalize(GObject *object)
{
    g_free(PARLOUR_AVATAR(object)->initial);
    G_OBJECT_CLASS(avatar_parent_class)->finalize(object);
}

static void avatar_class_init(AvatarClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = avatar_finalize;
    GTK_WIDGET_CLASS(klass)->draw = avatar_draw;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "avatar");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), ATK_ROLE_ICON);
}

static void avatar_init(Avatar *self)
{
    gtk_widget_set_has_window(GTK_WIDGET(self), FALSE);
}
