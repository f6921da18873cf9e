#include "ui/gtk/tournament/wall-boards.h"

#include "src/draw/board.h"
#include "src/draw/pieces.h"

#include "ui/gtk/tournament/wall-text.h"

#include "ui/gtk/widgets/desktop.h"

#include <math.h>

/* As shares of a board's side. */
#define LINE_SHARE 0.15
#define GAP_SHARE 0.08

enum { FRAME_GREY = 0x2f3336, MOST_LINE_HEIGHT = 64, LEAST_MARKED_CELL = 10 };

typedef struct {
    guint columns;
    int side, line, gap;
    double x, y;
} Grid;

struct _WallBoards {
    GtkDrawingArea parent;
    const BoardTile *tiles;
    guint count;
    cairo_surface_t *empty; /* the board that all tiles share, or NULL */
    int empty_side;
    Sprites sprites;
};

G_DEFINE_FINAL_TYPE(WallBoards, wall_boards, GTK_TYPE_DRAWING_AREA)

static Grid fit_grid(WallBoards *self)
{
    Box all = box_of(GTK_WIDGET(self));
    guint count = self->count;
    Grid best = {1};
    for (guint columns = 1; columns <= count; columns++) {
        double rows = ceil((double)count / columns);
        int side = (int)MIN(all.width / (columns * (1 + GAP_SHARE)),
                            all.height / (rows * (1 + 2 * LINE_SHARE + GAP_SHARE)));
        int line = MIN((int)(side * LINE_SHARE), MOST_LINE_HEIGHT), gap = (int)(side * GAP_SHARE);
        if (side > best.side)
            best = (Grid){columns,
                          side,
                          line,
                          gap,
                          (all.width - columns * (side + gap) + gap) / 2,
                          (all.height - rows * (side + 2 * line + gap) + gap) / 2};
    }
    return best;
}

static Box tile_box(const Grid *grid, guint place)
{
    guint column = place % grid->columns, row = place / grid->columns;
    int height = grid->side + 2 * grid->line;
    return (Box){floor(grid->x) + column * (grid->side + grid->gap),
                 floor(grid->y) + row * (height + grid->gap), grid->side, height};
}

static GdkRectangle tile_area(WallBoards *self, const Grid *grid, guint place)
{
    Box box = box_on_screen(GTK_WIDGET(self), tile_box(grid, place));
    return (GdkRectangle){(int)box.x, (int)box.y, (int)box.width, (int)box.height};
}

static const char *tile_mark(const BoardTile *tile, Colour seat, gboolean mirrored)
{
    if (tile->scores[seat])
        return tile->scores[seat];
    return !tile->marked[seat] ? NULL : mirrored ? "▸" : "◂";
}

static void paint_seat(GtkWidget *widget, cairo_t *cr, Box box, const BoardTile *tile, Colour seat)
{
    const char *mark = tile_mark(tile, seat, gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL);

    double side = box.height;
    if (tile->marked[seat] && !tile->scores[seat])
        wall_shade(widget, cr, box, 0.12);
    Box stone = box_on_screen(widget, (Box){box.x, box.y, side, side});
    paint_circle(cr, stone.x + side / 2, stone.y + side / 2, side * 0.28);
    paint_use(cr, rgb_of(position_holder(&tile->position, seat) == COLOUR_BLACK ? 0 : 0xffffff), 1);
    cairo_fill_preserve(cr);
    paint_use(cr, rgb_of(0x808080), 1);
    cairo_set_line_width(cr, MAX(side / 24, 1));
    cairo_stroke(cr);
    wall_write(widget, cr, (Box){box.x + side, box.y, box.width - 1.8 * side, side},
               tile->names[seat], tile->marked[seat] ? TEXT_BOLD : TEXT_PLAIN);
    wall_write(widget, cr, (Box){box.x + box.width - side * 0.8, box.y, side * 0.8, side}, mark,
               TEXT_BOLD | TEXT_CENTRED);
}

static void make_empty(WallBoards *self, const BoardLayout *layout, const Position *position,
                       int side)
{
    g_clear_pointer(&self->empty, cairo_surface_destroy);
    self->empty_side = side;
    self->empty = gdk_window_create_similar_surface(gtk_widget_get_window(GTK_WIDGET(self)),
                                                    CAIRO_CONTENT_COLOR_ALPHA, side, side);
    cairo_t *cr = cairo_create(self->empty);
    paint_use(cr, rgb_of(FRAME_GREY), 1);
    paint_rounded_square(cr, layout->x, layout->y, layout->side, layout->border / 2.0);
    cairo_fill(cr);
    board_paint_field(cr, layout, position->game, desktop_wants_contrast());
    cairo_destroy(cr);
}

static void paint_board(WallBoards *self, cairo_t *cr, Box box, const BoardTile *tile)
{
    int side = (int)box.width;
    BoardLayout layout = layout_fit(tile->position.size, side, side);
    if (!self->empty || self->empty_side != side)
        make_empty(self, &layout, &tile->position, side);
    Position position = tile->position;
    /* The last move's mark would hide a small stone. */
    if (layout.cell < LEAST_MARKED_CELL)
        position.last_point = POINT_NONE;
    Marks marks = marks_none();
    marks.contrast = desktop_wants_contrast();
    marks.sprites = &self->sprites;
    box = box_on_screen(GTK_WIDGET(self), box);
    cairo_save(cr);
    cairo_translate(cr, box.x, box.y);
    cairo_set_source_surface(cr, self->empty, 0, 0);
    cairo_paint(cr);
    pieces_paint(cr, &layout, &position, &marks);
    cairo_restore(cr);
}

/* On a strip across the foot of the board. */
static void paint_ruling(GtkWidget *widget, cairo_t *cr, Box board, const BoardTile *tile)
{
    double height = board.width * LINE_SHARE * 0.7;
    Box strip = {board.x, board.y + board.height - height, board.width, height};
    Box shown = box_on_screen(widget, strip);
    gtk_render_background(gtk_widget_get_style_context(gtk_widget_get_toplevel(widget)), cr,
                          shown.x, shown.y, shown.width, shown.height);
    wall_shade(widget, cr, strip, 0.12);
    wall_write(widget, cr, strip, tile->ruling, TEXT_CENTRED);
}

static gboolean wall_boards_draw(GtkWidget *widget, cairo_t *cr)
{
    WallBoards *self = PARLOUR_WALL_BOARDS(widget);
    Grid grid = fit_grid(self);
    GdkRectangle clip;
    gdk_cairo_get_clip_rectangle(cr, &clip);
    for (guint i = 0; i < self->count && grid.line > 0; i++) {
        const BoardTile *tile = &self->tiles[i];
        GdkRectangle area = tile_area(self, &grid, i);
        if (!gdk_rectangle_intersect(&area, &clip, NULL))
            continue;
        Box box = tile_box(&grid, i);
        Box board = {box.x, box.y + 2 * grid.line, grid.side, grid.side};
        paint_board(self, cr, board, tile);
        if (tile->ruling)
            paint_ruling(widget, cr, board, tile);
        for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
            paint_seat(widget, cr, (Box){box.x, box.y + seat * grid.line, grid.side, grid.line},
                       tile, seat);
    }
    return GDK_EVENT_PROPAGATE;
}

void wall_boards_show(WallBoards *self, const WallView *view)
{
    const BoardTile *before = self->tiles;
    gboolean same_grid = view->tile_count == self->count;
    self->tiles = view->tiles;
    self->count = view->tile_count;
    if (!same_grid)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    Grid grid = fit_grid(self);
    for (guint i = 0; same_grid && i < self->count; i++) {
        GdkRectangle area = tile_area(self, &grid, i);
        if (!board_tiles_equal(&before[i], &self->tiles[i]))
            gtk_widget_queue_draw_area(GTK_WIDGET(self), area.x, area.y, area.width, area.height);
    }
    widget_set_spoken_name(self, view->spoken_tiles);
}

static void drop_caches(WallBoards *self)
{
    g_clear_pointer(&self->empty, cairo_surface_destroy);
    sprites_clear(&self->sprites);
}

static void wall_boards_finalize(GObject *object)
{
    drop_caches(PARLOUR_WALL_BOARDS(object));

    G_OBJECT_CLASS(wall_boards_parent_class)->finalize(object);
}

static void wall_boards_class_init(WallBoardsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = wall_boards_finalize;
    GTK_WIDGET_CLASS(klass)->draw = wall_boards_draw;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), ATK_ROLE_STATIC);
}

static void wall_boards_init(WallBoards *self)
{

    g_signal_connect(self, "style-updated", G_CALLBACK(drop_caches), NULL);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(drop_caches), NULL);
}
