#include "ui/gtk/library/library-row.h"

#include "src/draw/board.h"
#include "src/draw/pieces.h"
#include "src/view/library/game-row.h"
#include "ui/gtk/widgets/widget.h"

/* The board is laid out large, where whole pixels suit it, and shrunk without its frame. */
static cairo_surface_t *draw_thumbnail(const Position *position, int scale)
{
    enum { LARGE_SIDE = 300, CORNER = 5 };
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, THUMBNAIL_SIDE * scale, THUMBNAIL_SIDE * scale);
    cairo_surface_set_device_scale(surface, scale, scale);
    BoardLayout layout = layout_fit(position->size, LARGE_SIDE, LARGE_SIDE);
    Spot corner = layout_corner(&layout, 0);
    double shrink = (double)THUMBNAIL_SIDE / (layout.cell * layout.size);
    Marks marks = marks_none();

    cairo_t *cr = cairo_create(surface);
    paint_rounded_square(cr, 0, 0, THUMBNAIL_SIDE, CORNER);
    cairo_clip(cr);
    cairo_scale(cr, shrink, shrink);
    cairo_translate(cr, -corner.x, -corner.y);
    board_paint(cr, &layout, position, rgb_of(0));
    pieces_paint(cr, &layout, position, &marks);
    cairo_destroy(cr);
    return surface;
}

static char *describe(const GameRow *game)
{
    if (game->damage)
        return g_markup_escape_text(game->damage, -1);
    /* A line takes its direction from its first letter, which in a name may be any. */
    const char *mark = gtk_widget_get_default_direction() == GTK_TEXT_DIR_RTL ? "\u200f" : "\u200e";
    return g_markup_printf_escaped("<b>%s%s</b>\n%s%s\n<small>%s%s</small>", mark, game->players,
                                   mark, game->result, mark, game->setting);
}

LibraryRow *library_row_new(App *app, gint64 row, int scale)
{
    LibraryRow *shown = g_new0(LibraryRow, 1);
    g_autoptr(Pool) pool = pool_new(app, AUDIENCE_OWNER);
    GameRow game = game_row_of_library(pool, row);
    shown->markup = describe(&game);
    shown->thumbnail = game.last ? draw_thumbnail(game.last, scale) : NULL;
    return shown;
}

void library_row_free(LibraryRow *row)
{
    g_free(row->markup);
    g_clear_pointer(&row->thumbnail, cairo_surface_destroy);
    g_free(row);
}
