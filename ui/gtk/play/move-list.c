#include "ui/gtk/play/move-list.h"

#include "engine/rules/numbering.h"
#include "src/session/words.h"

#include <glib/gi18n.h>
#include <string.h>

enum { COLUMNS = 3 }; /* the number, then a turn for each colour */

/* A turn of each colour, or else a note across the whole line. */
typedef struct {
    int number; /* of its first move; 0 where the line goes on from the one before a note */
    char turns[2][32];
    char *note;
    Colour last; /* the turn that was played last, if it is in this line */
} Line;

struct _MoveList {
    GtkScrolledWindow parent;
    GtkGrid *grid;
    Hash match;
    guint steps;
    GArray *lines; /* of Line, as shown */
};

G_DEFINE_FINAL_TYPE(MoveList, move_list, GTK_TYPE_SCROLLED_WINDOW)

static void line_clear(gpointer line)
{
    g_free(((Line *)line)->note);
}

static GArray *lines_new(void)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(Line));
    g_array_set_clear_func(lines, line_clear);
    return lines;
}

static Line *last_line(GArray *lines)
{
    return &g_array_index(lines, Line, lines->len - 1);
}

static void add_line(GArray *lines, int number, char *note)
{
    Line line = {.number = number, .last = COLOUR_NONE};
    line.note = note;
    g_array_append_val(lines, line);
}

static void add_turn(GArray *lines, int number, Colour colour, const char *text)
{
    if (number || !lines->len || last_line(lines)->note)
        add_line(lines, number, NULL);
    Line *line = last_line(lines);
    if (*line->turns[colour])
        g_strlcat(line->turns[colour], " ", sizeof line->turns[colour]);
    g_strlcat(line->turns[colour], text, sizeof line->turns[colour]);
}

/* Offers share one note. */
static void add_offer(GArray *lines, const Position *before, const char *point)
{
    if (before->offer_count == 0)
        add_line(lines, 0, g_strdup(_("Offered:")));
    g_autofree char *so_far = last_line(lines)->note;
    last_line(lines)->note = g_strjoin(" ", so_far, point, NULL);
}

static GArray *list_lines(const Match *match)
{
    GArray *lines = lines_new();
    Position position = match_start(match);
    Colour previous = COLOUR_NONE;
    int last = 0;
    for (int ply = 1; ply <= match_ply(match); ply++) {
        Action action = match_action(match, ply);
        Token point = action_token(&position, (Action){ACTION_POINT, MAX(action.point, 0)});
        if (action_places_stone(action) || action.kind == ACTION_PASS) {
            gboolean opens_line = position.turn == COLOUR_BLACK && previous != COLOUR_BLACK;
            /* A forced pass has no number, so its line takes that of White's move. */
            int number = move_number(&last, &position, action);
            add_turn(lines,
                     !opens_line ? 0
                     : number    ? number
                                 : last + 1,
                     position.turn, action.kind == ACTION_PASS ? _("pass") : point.text);
            previous = position.turn;
        } else if (action.kind == ACTION_OFFER) {
            add_offer(lines, &position, point.text);
        } else {
            add_line(lines, 0,
                     move_report(match, match_header(match)->names[position_actor(&position)],
                                 match_move(match, ply).text));
        }
        position_apply(&position, action);
    }
    if (lines->len && !last_line(lines)->note)
        last_line(lines)->last = previous;
    return lines;
}

static gboolean line_equal(const Line *a, const Line *b)
{
    return a->number == b->number && a->last == b->last && g_strcmp0(a->note, b->note) == 0 &&
           g_str_equal(a->turns[0], b->turns[0]) && g_str_equal(a->turns[1], b->turns[1]);
}

static GtkWidget *attach(MoveList *self, const char *text, const char *style, int column, int row,
                         int width)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "visible", TRUE, NULL);
    label_set(GTK_LABEL(label), text);
    widget_set_class(label, style, TRUE);
    gtk_grid_attach(self->grid, label, column, row, width, 1);
    return label;
}

static void show_line(MoveList *self, const Line *line, int row)
{
    if (line->note) {
        g_object_set(attach(self, line->note, "detail", 0, row, COLUMNS), "wrap", TRUE, "wrap-mode",
                     PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "justify", GTK_JUSTIFY_CENTER,
                     NULL);
        return;
    }
    g_autofree char *number = line->number ? g_strdup_printf("%d", line->number) : g_strdup("");
    attach(self, number, "dim-label", 0, row, 1);
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        GtkWidget *label = attach(self, line->turns[colour], "move", 1 + (int)colour, row, 1);
        widget_set_class(label, "last", line->last == colour);
    }
}

void move_list_set(MoveList *self, const Match *match)
{
    if (hash_equal(&self->match, match_id(match)) && self->steps == match_steps(match))
        return;
    self->match = *match_id(match);
    self->steps = match_steps(match);

    g_autoptr(GArray) shown = self->lines;
    self->lines = list_lines(match);
    int same = 0;
    while (same < (int)MIN(shown->len, self->lines->len) &&
           line_equal(&g_array_index(shown, Line, same), &g_array_index(self->lines, Line, same)))
        same++;
    for (int row = (int)shown->len - 1; row >= same; row--)
        gtk_grid_remove_row(self->grid, row);
    for (int row = same; row < (int)self->lines->len; row++)
        show_line(self, &g_array_index(self->lines, Line, row), row);
}

static void scroll_to_end(GtkAdjustment *scroll)
{
    gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll));
}

static void move_list_constructed(GObject *object)
{
    MoveList *self = PARLOUR_MOVE_LIST(object);
    G_OBJECT_CLASS(move_list_parent_class)->constructed(object);
    self->grid = g_object_new(GTK_TYPE_GRID, "visible", TRUE, "column-homogeneous", TRUE, "margin",
                              4, "valign", GTK_ALIGN_START, NULL);
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->grid));
    widget_set_spoken_name(self, _("Moves"));
    g_signal_connect(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self)), "changed",
                     G_CALLBACK(scroll_to_end), NULL);
}

static void move_list_finalize(GObject *object)
{
    g_array_unref(PARLOUR_MOVE_LIST(object)->lines);
    G_OBJECT_CLASS(move_list_parent_class)->finalize(object);
}

static void move_list_class_init(MoveListClass *klass)
{
    G_OBJECT_CLASS(klass)->constructed = move_list_constructed;
    G_OBJECT_CLASS(klass)->finalize = move_list_finalize;
}

static void move_list_init(MoveList *self)
{
    self->lines = lines_new();
}
