#include "ui/gtk/tournament/wall-standings.h"

#include "src/draw/paint.h"

#include "ui/gtk/tournament/wall-text.h"

enum {
    FEWEST_ROWS = 12, /* these two count the rows that would fill a column */
    MOST_ROWS = 32,
    ROW_HEIGHTS_IN_A_COLUMN = 7,
    PAGE_MS = 8000,
    MOST_WINNERS = 6,
};

struct _WallStandings {
    GtkDrawingArea parent;
    Pool *pool; /* of the ranking; NULL until there is one */
    Ranking ranking;
    guint page;
    gboolean turning; /* whether a timer is set to turn the page */
};

G_DEFINE_FINAL_TYPE(WallStandings, wall_standings, GTK_TYPE_DRAWING_AREA)

void wall_standings_show(WallStandings *self, Pool *pool, Ranking ranking)
{
    g_clear_pointer(&self->pool, pool_free);
    self->pool = pool;
    self->ranking = ranking;
    widget_set_spoken_name(self, ranking.spoken);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void paint_line(GtkWidget *widget, cairo_t *cr, Box box, const RankingLine *line)
{
    double figure = box.height * 1.5, gap = box.height * 0.35;
    unsigned style = line->in ? TEXT_PLAIN : TEXT_FAINT;
    if (!line->rank) {
        wall_write(widget, cr, (Box){box.x + gap, box.y, box.width - 2 * gap, box.height},
                   line->name, style);
        return;
    }
    g_autofree char *rank = g_strdup_printf("%d", line->rank);
    wall_write(widget, cr, (Box){box.x, box.y, figure - gap, box.height}, rank,
               TEXT_FAINT | TEXT_AT_END);
    wall_write(widget, cr, (Box){box.x + figure, box.y, box.width - 2 * figure - gap, box.height},
               line->name, style);
    wall_write(widget, cr, (Box){box.x + box.width - figure - gap, box.y, figure, box.height},
               line->points, style | TEXT_BOLD | TEXT_AT_END);
}

static void turn_page(gpointer widget)
{
    WallStandings *self = widget;
    self->page++;
    self->turning = FALSE;
    gtk_widget_queue_draw(widget);
}

static guint divide_up(guint amount, guint parts)
{
    return (amount + parts - 1) / parts;
}

static guint columns_for(Box box, guint rows)
{
    return (guint)(box.width / (ROW_HEIGHTS_IN_A_COLUMN * box.height / rows));
}

static gboolean wall_standings_draw(GtkWidget *widget, cairo_t *cr)
{
    WallStandings *self = PARLOUR_WALL_STANDINGS(widget);
    Box all = box_of(widget);
    guint count = self->ranking.count, rows = FEWEST_ROWS;
    if (count == 0)
        return GDK_EVENT_PROPAGATE;
    while (rows < MOST_ROWS && rows * columns_for(all, rows) < count)
        rows++;
    /* One full column reads better than a second that is nearly empty. */
    if (count <= MOST_ROWS && count > rows && count < rows * 3 / 2)
        rows = count;
    guint columns = CLAMP(columns_for(all, rows), 1, divide_up(count, rows));
    guint pages = divide_up(count, rows * columns), first = self->page % pages * rows * columns;
    double width = all.width / columns, height = all.height / rows;
    rows = MIN(rows, divide_up(count, columns));
    for (guint i = 0; i < MIN(rows * columns, count - first); i++) {
        guint column = i / rows, row = i % rows;
        Box box = {column * width, row * height, width - (columns > 1 ? height / 3 : 0), height};
        if (row % 2 == 0)
            wall_shade(widget, cr, box, 0.06);
        paint_line(widget, cr, box, &self->ranking.lines[first + i]);
    }
    if (pages > 1 && !self->turning) {
        self->turning = TRUE;
        widget_call_later(self, PAGE_MS, turn_page);
    }
    return GDK_EVENT_PROPAGATE;
}

static void paint_winner(GtkWidget *widget, cairo_t *cr, Box box, const RankingLine *line)
{
    static const unsigned medals[] = {0xf5c211, 0xc0bfbc, 0xdb9a5b};
    double side = box.height;
    Box medal = box_on_screen(widget, (Box){box.x, box.y, side, side});
    g_autofree char *rank = g_strdup_printf("%d", line->rank);
    paint_use(cr, rgb_of(medals[line->rank - 1]), 1);
    paint_circle(cr, medal.x + side / 2, medal.y + side / 2, side * 0.42);
    cairo_fill(cr);
    paint_use(cr, rgb_of(0x202124), 1);
    paint_use_font(cr, side / 2, CAIRO_FONT_WEIGHT_BOLD);
    paint_centred_text(cr, rank, medal.x + side / 2, medal.y + side / 2);
    cairo_new_path(cr);
    wall_write(widget, cr, (Box){box.x + side * 1.2, box.y, box.width - side * 2.4, side},
               line->name, line->rank == 1 ? TEXT_BOLD : TEXT_PLAIN);
    wall_write(widget, cr, (Box){box.x + box.width - side * 1.1, box.y, side * 1.1, side},
               line->points, TEXT_AT_END | TEXT_FAINT);
}

void wall_standings_paint_winners(WallStandings *self, GtkWidget *widget, cairo_t *cr,
                                  const char *heading)
{
    Box all = box_of(widget);
    guint count = MIN(self->ranking.medals, MOST_WINNERS);
    double step = MIN(all.height / (MOST_WINNERS + 1), all.width / 8);
    double top = (all.height - step * (count + 1)) / 2;
    if (count > 0)
        wall_write(widget, cr, (Box){0, top, all.width, step * 0.7}, heading, TEXT_CENTRED);
    for (guint i = 0; i < count; i++)
        paint_winner(widget, cr, (Box){step / 2, top + (i + 1) * step, all.width - step, step},
                     &self->ranking.lines[i]);
}

static void wall_standings_finalize(GObject *object)
{
    g_clear_pointer(&PARLOUR_WALL_STANDINGS(object)->pool, pool_free);
    G_OBJECT_CLASS(wall_standings_parent_class)->finalize(object);
}

static void wall_standings_class_init(WallStandingsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = wall_standings_finalize;
    GTK_WIDGET_CLASS(klass)->draw = wall_standings_draw;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), ATK_ROLE_STATIC);
}

static void wall_standings_init(WallStandings *self)
{
}
