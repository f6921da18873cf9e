#include "ui/gtk/board/board-private.h"
#include "ui/gtk/widgets/desktop.h"

#include <glib/gi18n.h>
#include <string.h>

enum { REFUSAL_SHOWN_MS = 1200, SMALLEST_SIDE = 240 };

G_DEFINE_FINAL_TYPE(BoardView, board_view, GTK_TYPE_DRAWING_AREA)

BoardLayout board_layout(BoardView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    return layout_fit(self->position.size, gtk_widget_get_allocated_width(widget),
                      gtk_widget_get_allocated_height(widget));
}

void board_refresh(BoardView *self)
{
    board_queue_changes(self);
    board_accessible_update(self);
}

static gboolean guides_differ(const Position *a, const Position *b)
{
    return a->turn != b->turn || a->stage != b->stage || a->offer_count != b->offer_count ||
           a->winner != b->winner || a->last_point != b->last_point;
}

void board_view_set(BoardView *self, const Hash *match, const Position *position, gboolean my_turn)
{
    if (!hash_equal(match, &self->match) || position->game != self->position.game ||
        position->size != self->position.size) {
        self->match = *match;
        self->before = self->position = *position;
        g_clear_pointer(&self->line, line_player_free);
        self->pointer = self->cursor = self->refused = self->earlier = POINT_NONE;
        board_drop_caches(self);
    }
    gboolean moved = memcmp(position->cells, self->position.cells, sizeof position->cells) != 0;
    if (moved || guides_differ(position, &self->position)) {
        g_clear_pointer(&self->line, line_player_free);
        self->refused = POINT_NONE;
    }
    if (moved)
        board_start_ripple(self, self->editing ? position : &self->position);
    self->position = *position;
    self->my_turn = my_turn;
    board_refresh(self);
}

void board_move_mark(BoardView *self, int *mark, int point)
{
    if (*mark == point)
        return;
    *mark = point;
    board_refresh(self);
}

void board_view_mark_earlier(BoardView *self, int point)
{
    board_move_mark(self, &self->earlier, point);
}

void board_view_mark_hint(BoardView *self, int point)
{
    board_move_mark(self, &self->hint, point);
}

void board_view_mark_verdict(BoardView *self, int point, const char *sign)
{
    self->verdict = sign ? point : POINT_NONE;
    g_strlcpy(self->sign, sign ? sign : "", sizeof self->sign);
    board_refresh(self);
}

void board_view_set_numbers(BoardView *self, const guint16 *numbers)
{
    memset(self->numbers, 0, sizeof self->numbers);
    if (numbers)
        memcpy(self->numbers, numbers, sizeof *numbers * self->position.size * self->position.size);
    board_refresh(self);
}

void board_view_set_labels(BoardView *self, const Labels *labels)
{
    if (memcmp(&self->labels, labels, sizeof *labels) == 0)
        return;
    self->labels = *labels;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    board_refresh(self);
}

void board_view_set_editing(BoardView *self, gboolean editing)
{
    self->editing = editing;
    board_refresh(self);
}

void board_view_set_dots(BoardView *self, gboolean dots)
{
    self->dots = dots;
    board_refresh(self);
}

void board_view_show_line(BoardView *self, const SearchResult *result)
{
    g_clear_pointer(&self->line, line_player_free);
    self->line = line_player_new(self, (UpdateFunc)board_refresh, &self->position, result);
    board_refresh(self);
    g_autofree char *text = line_player_describe(self->line);
    widget_announce(self, text);
}

void board_view_hide_line(BoardView *self)
{
    if (!self->line)
        return;
    g_clear_pointer(&self->line, line_player_free);
    board_refresh(self);
    g_signal_emit_by_name(self, "line-hidden");
}

gboolean board_view_shows_line(BoardView *self)
{
    return self->line != NULL;
}

static void clear_refusal(gpointer widget)
{
    BoardView *self = widget;
    board_move_mark(self, &self->refused, POINT_NONE);
}

void board_view_refuse(BoardView *self, int point)
{
    board_move_mark(self, &self->refused, point);
    widget_call_later(self, REFUSAL_SHOWN_MS, clear_refusal);
}

static void board_view_finalize(GObject *object)
{
    g_clear_pointer(&PARLOUR_BOARD_VIEW(object)->line, line_player_free);
    g_clear_pointer(&PARLOUR_BOARD_VIEW(object)->field, cairo_surface_destroy);
    sprites_clear(&PARLOUR_BOARD_VIEW(object)->sprites);
    G_OBJECT_CLASS(board_view_parent_class)->finalize(object);
}

/* GTK also allocates a widget whose size is the same, as when a clock's label changes. */
static void board_view_size_allocate(GtkWidget *widget, GtkAllocation *allocation)
{
    if (allocation->width != gtk_widget_get_allocated_width(widget) ||
        allocation->height != gtk_widget_get_allocated_height(widget))
        board_drop_caches(PARLOUR_BOARD_VIEW(widget));
    GTK_WIDGET_CLASS(board_view_parent_class)->size_allocate(widget, allocation);
}

static void board_view_class_init(BoardViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = board_view_finalize;
    widget_class->draw = board_draw;
    widget_class->size_allocate = board_view_size_allocate;
    board_input_install(widget_class);
    gtk_widget_class_set_accessible_type(widget_class, board_accessible_get_type());
    gtk_widget_class_set_css_name(widget_class, "board");
    g_signal_new("point-chosen", PARLOUR_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_INT);
    g_signal_new("line-hidden", PARLOUR_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("edge-reached", PARLOUR_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void board_view_init(BoardView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->pointer = self->cursor = self->refused = self->earlier = self->hint = self->verdict =
        POINT_NONE;
    gtk_widget_set_can_focus(widget, TRUE);
    gtk_widget_set_size_request(widget, SMALLEST_SIDE, SMALLEST_SIDE);
    gtk_widget_add_events(widget, GDK_POINTER_MOTION_MASK | GDK_LEAVE_NOTIFY_MASK |
                                      GDK_BUTTON_PRESS_MASK | GDK_TOUCH_MASK | GDK_KEY_PRESS_MASK);
    widget_set_spoken_name(self, _("Board"));
    g_signal_connect(self, "style-updated", G_CALLBACK(board_drop_caches), NULL);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(board_drop_caches), NULL);
    g_signal_connect(self, "notify::is-focus", G_CALLBACK(board_refresh), NULL);
}
