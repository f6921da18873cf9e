#include "ui/gtk/tournament/wall-boards.h"

#include "src/draw/board.h"
#include "src/draw/pieces.h"
#include "src/tournament/standings.h"
#include "ui/gtk/tournament/wall-text.h"
#include "ui/gtk/tournament/words.h"
#include "ui/gtk/widgets/desktop.h"

#include <glib/gi18n.h>
#include <math.h>

/* As shares of a board's side. */
#define LINE_SHARE 0.15
#define GAP_SHARE 0.08

enum { FRAME_GREY = 0x2f3336, MOST_LINE_HEIGHT = 64, LEAST_MARKED_CELL = 10 };

typedef struct {
    guint game_number;
    Basis basis;
    Winner winner;
    int steps; /* of the match that was followed; -1 if there is none */
    gboolean recorded;
    Position position;
    char names[2][sizeof((Entrant *)NULL)->label]; /* by seat */
    char ruling[NAME_CAPACITY];                    /* or empty */
} Tile;

typedef struct {
    guint columns;
    int side, line, gap;
    double x, y;
} Grid;

struct _WallBoards {
    GtkDrawingArea parent;
    GArray *tiles;
    cairo_surface_t *empty; /* the board that all tiles share, or NULL */
    int empty_side;
    Sprites sprites;
};

G_DEFINE_FINAL_TYPE(WallBoards, wall_boards, GTK_TYPE_DRAWING_AREA)

static Grid fit_grid(WallBoards *self)
{
    Box all = box_of(GTK_WIDGET(self));
    guint count = self->tiles->len;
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

static const char *tile_mark(const Tile *tile, Colour seat, gboolean mirrored)
{
    if (tile->basis != BASIS_PENDING)
        return tile->winner == WINNER_DRAW ? "½" : tile->winner == (Winner)seat ? "1" : "0";
    gboolean acts = tile->steps >= 0 && position_phase(&tile->position) != PHASE_OVER &&
                    position_actor(&tile->position) == seat;
    return !acts ? NULL : mirrored ? "▸" : "◂";
}

static void paint_seat(GtkWidget *widget, cairo_t *cr, Box box, const Tile *tile, Colour seat)
{
    const char *mark = tile_mark(tile, seat, gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL);
    gboolean pending = tile->basis == BASIS_PENDING;
    gboolean bold = pending ? mark != NULL : tile->winner == (Winner)seat;
    double side = box.height;
    if (pending && mark)
        wall_shade(widget, cr, box, 0.12);
    Box stone = box_on_screen(widget, (Box){box.x, box.y, side, side});
    paint_circle(cr, stone.x + side / 2, stone.y + side / 2, side * 0.28);
    paint_use(cr, rgb_of(position_holder(&tile->position, seat) == COLOUR_BLACK ? 0 : 0xffffff), 1);
    cairo_fill_preserve(cr);
    paint_use(cr, rgb_of(0x808080), 1);
    cairo_set_line_width(cr, MAX(side / 24, 1));
    cairo_stroke(cr);
    wall_write(widget, cr, (Box){box.x + side, box.y, box.width - 1.8 * side, side},
               tile->names[seat], bold ? TEXT_BOLD : TEXT_PLAIN);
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

static void paint_board(WallBoards *self, cairo_t *cr, Box box, const Tile *tile)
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
static void paint_ruling(GtkWidget *widget, cairo_t *cr, Box board, const Tile *tile)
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
    for (guint i = 0; i < self->tiles->len && grid.line > 0; i++) {
        const Tile *tile = &g_array_index(self->tiles, Tile, i);
        GdkRectangle area = tile_area(self, &grid, i);
        if (!gdk_rectangle_intersect(&area, &clip, NULL))
            continue;
        Box box = tile_box(&grid, i);
        Box board = {box.x, box.y + 2 * grid.line, grid.side, grid.side};
        paint_board(self, cr, board, tile);
        if (*tile->ruling)
            paint_ruling(widget, cr, board, tile);
        for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
            paint_seat(widget, cr, (Box){box.x, box.y + seat * grid.line, grid.side, grid.line},
                       tile, seat);
    }
    return GDK_EVENT_PROPAGATE;
}

static gboolean has_names_of(const Tile *tile, const Tournament *tournament,
                             const PairedGame *paired)
{
    return g_str_equal(tile->names[COLOUR_BLACK],
                       paired_game_label(tournament, paired, COLOUR_BLACK)) &&
           g_str_equal(tile->names[COLOUR_WHITE],
                       paired_game_label(tournament, paired, COLOUR_WHITE));
}

/* Returns whether it has changed. A game's last position stays until its record arrives. */
static gboolean update_tile(Tile *tile, App *app, const Tournament *tournament,
                            const PairedGame *paired)
{
    const Match *match =
        paired->basis == BASIS_PENDING ? tournaments_board(app->tournaments, paired->number) : NULL;
    gboolean same_game = tile->position.game && tile->game_number == paired->number;
    int steps = match ? (int)match_steps(match) : -1;
    if (same_game && tile->basis == paired->basis && tile->winner == paired->winner &&
        tile->steps == steps && tile->recorded == (paired->game != NULL) &&
        has_names_of(tile, tournament, paired))
        return FALSE;
    Position position = paired->game ? saved_game_position(paired->game, paired->game->length)
                        : match      ? *match_position(match)
                        : same_game  ? tile->position
                                     : terms_start(&tournament->options.terms);
    *tile = (Tile){paired->number, paired->basis,        paired->winner,
                   steps,          paired->game != NULL, position};
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
        g_strlcpy(tile->names[seat], paired_game_label(tournament, paired, seat),
                  sizeof tile->names[seat]);
    g_autofree char *ruling =
        paired->basis == BASIS_RULING ? paired_game_ruling_text(paired) : NULL;
    g_strlcpy(tile->ruling, ruling ? ruling : "", sizeof tile->ruling);
    return TRUE;
}

static void list_round(GArray *numbers, const Tournament *tournament)
{
    for (guint number = tournament->games->len; number-- > 0;) {
        const PairedGame *paired = tournament_game(tournament, number);
        if (paired->round != tournament->round)
            break;
        if (paired->basis != BASIS_BYE)
            g_array_prepend_val(numbers, number);
    }
}

/* A place whose game is over, or else a new one. */
static guint free_place(const GArray *numbers, const Tournament *tournament)
{
    guint place = numbers->len;
    if (place < (guint)tournament_count_in(tournament) / 2)
        return place;
    while (place-- > 0)
        if (tournament_game(tournament, g_array_index(numbers, guint, place))->basis)
            return place;
    return numbers->len;
}

/* An arena's games come and go one by one, so each keeps its place until that is needed. */
static void list_arena(GArray *numbers, const GArray *tiles, const Tournament *tournament)
{
    guint unseen = 0;
    for (guint i = 0; i < tiles->len; i++) {
        guint number = g_array_index(tiles, Tile, i).game_number;
        if (number >= tournament->games->len)
            continue;
        g_array_append_val(numbers, number);
        unseen = MAX(unseen, number + 1);
    }
    for (guint number = unseen; number < tournament->games->len; number++) {
        if (tournament_game(tournament, number)->basis != BASIS_PENDING)
            continue;
        guint place = free_place(numbers, tournament);
        g_array_set_size(numbers, MAX(numbers->len, place + 1));
        g_array_index(numbers, guint, place) = number;
    }
}

static void describe(WallBoards *self, const Tournament *tournament)
{
    g_autoptr(GString) spoken = g_string_new(_("Pairings"));
    for (guint i = 0; i < self->tiles->len; i++) {
        const Tile *tile = &g_array_index(self->tiles, Tile, i);
        const PairedGame *paired = tournament_game(tournament, tile->game_number);
        g_autofree char *players = paired_game_players(tournament, paired);
        g_string_append_printf(spoken, "\n%s %s", players, paired_game_result_text(paired));
        phrase_add(spoken, tile->ruling);
    }
    widget_set_spoken_name(self, spoken->str);
}

void wall_boards_set(WallBoards *self, App *app, const Tournament *tournament)
{
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(guint));
    if (tournament->options.format == FORMAT_ARENA)
        list_arena(numbers, self->tiles, tournament);
    else
        list_round(numbers, tournament);
    if (numbers->len != self->tiles->len)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    g_array_set_size(self->tiles, numbers->len);
    Grid grid = fit_grid(self);
    for (guint i = 0; i < numbers->len; i++) {
        const PairedGame *paired = tournament_game(tournament, g_array_index(numbers, guint, i));
        GdkRectangle area = tile_area(self, &grid, i);
        if (update_tile(&g_array_index(self->tiles, Tile, i), app, tournament, paired))
            gtk_widget_queue_draw_area(GTK_WIDGET(self), area.x, area.y, area.width, area.height);
    }
    describe(self, tournament);
}

static void drop_caches(WallBoards *self)
{
    g_clear_pointer(&self->empty, cairo_surface_destroy);
    sprites_clear(&self->sprites);
}

static void wall_boards_finalize(GObject *object)
{
    drop_caches(PARLOUR_WALL_BOARDS(object));
    g_array_unref(PARLOUR_WALL_BOARDS(object)->tiles);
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
    self->tiles = g_array_new(FALSE, TRUE, sizeof(Tile));
    g_signal_connect(self, "style-updated", G_CALLBACK(drop_caches), NULL);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(drop_caches), NULL);
}
