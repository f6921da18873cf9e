#include "ui/study/move-sheet.h"

#include "ui/files/row-list.h"
#include "ui/study/coach.h"
#include "ui/study/narration.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

enum { COLUMN_WIDTH = 56, MOVER_PADDING = 24 };

struct _MoveSheet {
    GtkScrolledWindow parent;
    RowList *rows; /* row N is the position after N actions */
    GtkTreeViewColumn *values;
    Study *study;

    /* What the rows were made from. */
    SavedGame *line;
    guint opened, fork;
    gboolean varied, reviewed;
};

G_DEFINE_FINAL_TYPE(MoveSheet, move_sheet, GTK_TYPE_SCROLLED_WINDOW)

/* A figure space lines up the shorter numbers. */
static char *mark_up_mover(guint ply, const char *colour)
{
    return g_markup_printf_escaped("%s%u.\u2002%s", ply < 10 ? "\u2007" : "", ply, colour);
}

static char *describe_mover(guint ply, gpointer sheet)
{
    const SavedGame *line = PARLOUR_MOVE_SHEET(sheet)->line;
    if (ply == 0)
        return g_markup_escape_text(C_("position", "Start"), -1);
    Position before = saved_game_position(line, ply - 1);
    return mark_up_mover(ply,
                         colour_title(action_colour(&before, saved_game_action(line, ply - 1))));
}

static char *describe_move(guint ply, gpointer sheet)
{
    MoveSheet *self = sheet;
    Position before = saved_game_position(self->line, ply - 1);
    g_autofree char *title = action_title(&before, saved_game_action(self->line, ply - 1));
    g_autofree char *move = g_markup_printf_escaped(
        self->varied && ply > self->fork ? "↳ <b><i>%s</i></b>" : "<b>%s</b>", title);
    const Judgement *fault = coach_fault(self->study, ply);
    if (!fault)
        return g_steal_pointer(&move);
    g_autofree char *badge = sign_markup(fault_sign(fault));
    g_autofree char *verdict = g_markup_escape_text(fault_title(fault), -1);
    return g_strdup_printf("%s\u2003%s %s", move, badge, verdict);
}

/* For the player who has just moved. */
static char *describe_value(guint ply, gpointer sheet)
{
    const Study *study = PARLOUR_MOVE_SHEET(sheet)->study;
    const Outlook *outlook = coach_outlook(study, ply);
    if (!outlook)
        return NULL;
    Colour player = study->review->judgements[ply - 1].player;
    int lead = player == COLOUR_BLACK ? outlook->margin : -outlook->margin;
    if (outlook->exact)
        return g_strdup_printf(AS_WRITTEN("%s%d"), lead > 0 ? "+" : lead < 0 ? "−" : "", ABS(lead));
    int percent = (int)lround(100 * outlook_chance(outlook, player));
    return g_strdup_printf("%d%%",
                           outlook->proven == WINNER_NONE ? CLAMP(percent, 1, 99) : percent);
}

static void put_cell(GtkCellRenderer *cell, GtkTreeModel *model, GtkTreeIter *iter,
                     RowMarkupFunc describe, gpointer sheet)
{
    g_autoptr(GtkTreePath) path = gtk_tree_model_get_path(model, iter);
    guint ply = (guint)*gtk_tree_path_get_indices(path);
    g_autofree char *markup = ply ? describe(ply, sheet) : NULL;
    g_object_set(cell, "markup", markup ? markup : "", NULL);
}

static void put_move(GtkTreeViewColumn *column, GtkCellRenderer *cell, GtkTreeModel *model,
                     GtkTreeIter *iter, gpointer sheet)
{
    put_cell(cell, model, iter, describe_move, sheet);
}

static void put_value(GtkTreeViewColumn *column, GtkCellRenderer *cell, GtkTreeModel *model,
                      GtkTreeIter *iter, gpointer sheet)
{
    put_cell(cell, model, iter, describe_value, sheet);
}

static void fit_movers(MoveSheet *self)
{
    int widest = 0;
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        g_autofree char *markup = mark_up_mover(self->line->length, colour_title(colour));
        g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
        int width;
        pango_layout_set_markup(layout, markup, -1);
        pango_layout_get_pixel_size(layout, &width, NULL);
        widest = MAX(widest, width);
    }
    gtk_tree_view_column_set_fixed_width(gtk_tree_view_get_column(GTK_TREE_VIEW(self->rows), 0),
                                         widest + MOVER_PADDING);
}

static void on_chosen(MoveSheet *self)
{
    int row = row_list_chosen(self->rows);
    if (row != (int)self->study->trail.ply)
        study_go(self->study, row);
}

static gboolean is_current(MoveSheet *self)
{
    const Trail *trail = &self->study->trail;
    const SavedGame *line = trail_line(trail);
    return self->line && self->opened == self->study->opened && self->fork == trail->fork &&
           self->varied == (trail->variation && !trail->set_up) &&
           self->reviewed == (coach_review(self->study) != NULL) &&
           self->line->game == line->game && self->line->length == line->length &&
           memcmp(self->line->packed, line->packed, line->length * sizeof *line->packed) == 0;
}

void move_sheet_update(MoveSheet *self)
{
    const Trail *trail = &self->study->trail;
    if (!is_current(self)) {
        saved_game_free(self->line);
        self->line = saved_game_copy(trail_line(trail));
        self->opened = self->study->opened;
        self->fork = trail->fork;
        self->varied = trail->variation && !trail->set_up;
        self->reviewed = coach_review(self->study) != NULL;
        row_list_fill(self->rows, self->line->length + 1, describe_mover, self);
        gtk_tree_view_column_set_visible(self->values, self->reviewed);
        fit_movers(self);
    }
    if (row_list_chosen(self->rows) != (int)trail->ply) {
        g_autoptr(GtkTreePath) path = gtk_tree_path_new_from_indices((int)trail->ply, -1);
        row_list_choose(self->rows, (int)trail->ply);
        gtk_tree_view_scroll_to_cell(GTK_TREE_VIEW(self->rows), path, NULL, TRUE, 0.5F, 0);
    }
    gtk_widget_set_sensitive(GTK_WIDGET(self->rows), study_may_step(self->study));
}

static void move_sheet_grab_focus(GtkWidget *widget)
{
    gtk_widget_grab_focus(GTK_WIDGET(PARLOUR_MOVE_SHEET(widget)->rows));
}

static void move_sheet_finalize(GObject *object)
{
    saved_game_free(PARLOUR_MOVE_SHEET(object)->line);
    G_OBJECT_CLASS(move_sheet_parent_class)->finalize(object);
}

static void move_sheet_class_init(MoveSheetClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = move_sheet_finalize;
    GTK_WIDGET_CLASS(klass)->grab_focus = move_sheet_grab_focus;
}

static GtkTreeViewColumn *add_column(MoveSheet *self, GtkTreeCellDataFunc put, double align)
{
    GtkCellRenderer *cell = g_object_new(GTK_TYPE_CELL_RENDERER_TEXT, "xalign", align, "xpad", 4,
                                         "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    GtkTreeViewColumn *column =
        g_object_new(GTK_TYPE_TREE_VIEW_COLUMN, "sizing", GTK_TREE_VIEW_COLUMN_FIXED, "fixed-width",
                     COLUMN_WIDTH, NULL);
    gtk_tree_view_column_pack_start(column, cell, TRUE);
    gtk_tree_view_column_set_cell_data_func(column, cell, put, self, NULL);
    gtk_tree_view_append_column(GTK_TREE_VIEW(self->rows), column);
    return column;
}

static void move_sheet_init(MoveSheet *self)
{
    self->rows = g_object_new(PARLOUR_TYPE_ROW_LIST, "visible", TRUE, NULL);
    widget_set_spoken_name(self->rows, _("Moves of the opened game"));
    g_signal_connect_swapped(self->rows, "chosen", G_CALLBACK(on_chosen), self);

    gtk_tree_view_column_set_expand(add_column(self, put_move, 0), TRUE);
    self->values = add_column(self, put_value, 1);
    widget_set_class(self, "sheet", TRUE);
}

MoveSheet *move_sheet_new(Study *study)
{
    MoveSheet *self = g_object_new(PARLOUR_TYPE_MOVE_SHEET, "visible", TRUE, "vexpand", TRUE,
                                   "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
    self->study = study;
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->rows));
    return self;
}
