#include "src/draw/picture.h"

#include "src/common/error.h"
#include "src/draw/board.h"
#include "src/draw/pieces.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>

enum { SIDE = 880, FRAME_GREY = 0x2f3336 };

static cairo_status_t append(void *bytes, const unsigned char *data, unsigned length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t paint(cairo_surface_t *surface, const Position *position,
                            const guint16 *numbers)
{
    BoardLayout layout = layout_fit(position->size, SIDE, SIDE);
    Marks marks = marks_none();
    marks.numbers = numbers;
    cairo_t *cr = cairo_create(surface);
    board_paint(cr, &layout, position, rgb_of(FRAME_GREY));
    pieces_paint(cr, &layout, position, &marks);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    return status;
}

static cairo_status_t write_png(const Position *position, const guint16 *numbers, GByteArray *bytes)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    cairo_status_t status = paint(surface, position, numbers);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_write_to_png_stream(surface, append, bytes);
    cairo_surface_destroy(surface);
    return status;
}

static cairo_status_t write_svg(const Position *position, const guint16 *numbers, GByteArray *bytes)
{
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(append, bytes, SIDE, SIDE);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    cairo_status_t status = paint(surface, position, numbers);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    return status;
}

GBytes *picture_render(const Position *position, const guint16 *numbers, PictureFormat format,
                       GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    cairo_status_t status = format == PICTURE_PNG ? write_png(position, numbers, bytes)
                                                  : write_svg(position, numbers, bytes);
    if (status != CAIRO_STATUS_SUCCESS)
        return fail_null(error, _("Cannot draw the picture: %s."), cairo_status_to_string(status));
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}
