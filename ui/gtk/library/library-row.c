#include "ui/gtk/library/library-row.h"

#include "src/common/text.h"
#include "src/draw/board.h"
#include "src/draw/pieces.h"
#include "src/view/library/summary.h"
#include "ui/gtk/widgets/widget.h"

#include <glib/gi18n.h>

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

static char *describe(const LibraryGame *game, Colour viewer)
{
    g_autofree char *players = summary_players(game->saved);
    g_autofree char *result =
        game->unfinished ? g_strdup(_("Unfinished")) : summary_result(game->saved, viewer);
    g_autofree char *rules = summary_setting(game->saved);
    g_autofree char *event = text_clean(game->saved->facts.event);
    g_autoptr(GString) setting = g_string_new(rules);
    phrase_add(setting, event);
    g_autofree char *round = summary_round(game->saved);
    phrase_add(setting, round);
    phrase_add(setting, game->annotated ? _("With notes") : NULL);
    /* A line takes its direction from its first letter, which in a name may be any. */
    const char *mark = gtk_widget_get_default_direction() == GTK_TEXT_DIR_RTL ? "\u200f" : "\u200e";
    return g_markup_printf_escaped("<b>%s%s</b>\n%s%s\n<small>%s%s</small>", mark, players, mark,
                                   result, mark, setting->str);
}

LibraryRow *library_row_new(App *app, gint64 row, int scale)
{
    LibraryRow *shown = g_new0(LibraryRow, 1);
    g_autoptr(LibraryGame) game = library_summary(app->library, row);
    if (!game) {
        shown->markup = g_markup_escape_text(_("This game is damaged, and cannot be shown."), -1);
        return shown;
    }
    Position last = saved_game_position(game->saved, game->saved->length);
    shown->markup = describe(game, library_viewer(app->library, game));
    shown->thumbnail = draw_thumbnail(&last, scale);
    return shown;
}

void library_row_free(LibraryRow *row)
{
    g_free(row->markup);
    g_clear_pointer(&row->thumbnail, cairo_surface_destroy);
    g_free(row);
}
