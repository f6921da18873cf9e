#include "ui/gtk/tournament/wall-text.h"

#include "ui/gtk/widgets/desktop.h"

#define LETTER_SHARE 0.68 /* of a line's height */
#define LEAST_SHRINK 0.7

static gboolean is_mirrored(GtkWidget *widget)
{
    return gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
}

Box box_of(GtkWidget *widget)
{
    return (Box){0, 0, gtk_widget_get_allocated_width(widget),
                 gtk_widget_get_allocated_height(widget)};
}

Box box_on_screen(GtkWidget *widget, Box box)
{
    if (is_mirrored(widget))
        box.x = gtk_widget_get_allocated_width(widget) - box.x - box.width;
    return box;
}

static void use_ink(GtkWidget *widget, cairo_t *cr, double alpha)
{
    GtkStyleContext *style = gtk_widget_get_style_context(widget);
    GdkRGBA ink;
    gtk_style_context_get_color(style, gtk_style_context_get_state(style), &ink);
    cairo_set_source_rgba(cr, ink.red, ink.green, ink.blue, alpha);
}

/* Returns the text's width. */
static int set_font(PangoLayout *layout, double size, gboolean bold)
{
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_absolute_size(font, MAX(size, 1) * PANGO_SCALE);
    pango_font_description_set_weight(font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    int width;
    pango_layout_get_pixel_size(layout, &width, NULL);
    return width;
}

void wall_write(GtkWidget *widget, cairo_t *cr, Box box, const char *text, unsigned style)
{
    if (!text || box.width < 1)
        return;
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, text);
    double size = box.height * LETTER_SHARE;
    int width = set_font(layout, size, (style & TEXT_BOLD) != 0);
    if (width > box.width)
        set_font(layout, (int)(size * MAX(box.width / width, LEAST_SHRINK) - 0.5),
                 (style & TEXT_BOLD) != 0);
    gboolean right = ((style & TEXT_AT_END) != 0) != is_mirrored(widget);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_width(layout, (int)(box.width * PANGO_SCALE));
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_alignment(layout, style & TEXT_CENTRED ? PANGO_ALIGN_CENTER
                                       : right              ? PANGO_ALIGN_RIGHT
                                                            : PANGO_ALIGN_LEFT);
    int height;
    pango_layout_get_pixel_size(layout, NULL, &height);
    box = box_on_screen(widget, box);
    use_ink(widget, cr, style & TEXT_FAINT && !desktop_wants_contrast() ? 0.7 : 1);
    cairo_move_to(cr, box.x, box.y + (box.height - height) / 2);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

void wall_shade(GtkWidget *widget, cairo_t *cr, Box box, double alpha)
{
    box = box_on_screen(widget, box);
    use_ink(widget, cr, alpha);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    cairo_fill(cr);
}
