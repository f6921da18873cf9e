#include "ui/study/move-sheet.h"

#include "ui/files/row-list.h"
#include "ui/study/coach.h"
#include "ui/study/narration.h"

#include <glib/gi18n.h>
#include <string.h>

enum { VALUE_WIDTH = 60 };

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

static char *describe_row(guint ply, gpointer sheet)
{
    MoveSheet *self = sheet;
    if (ply == 0)
        return g_markup_escape_text(C_("position", "Start"), -1);
    Position before = saved_game_position(self->line, ply - 1);
    Action action = saved_game_action(self->line, ply - 1);
    g_autofree char *title = action_title(&before, action);
    gboolean varies = self->varied && ply > self->fork;
    g_autofree char *move = g_markup_printf_escaped(
        varies ? "<i>%u.\t%s\t↳ <b>%s</b></i>" : "<span alpha='70%%'>%u.\t%s</span>\t<b>%s</b>",
        ply, colour_title(action_colour(&before, action)), title);

    const Judgement *fault = coach_fault(self->study, ply);
    if (!fault)
        return g_steal_pointer(&move);
    g_autofree char *badge = sign_markup(fault_sign(fault));
    g_autofree char *verdict = g_markup_escape_text(fault_title(fault), -1);
    return g_strdup_printf("%s\t%s %s", move, badge, verdict);
}

/* For the player who has just moved. */
static char *describe_value(const Study *study, guint ply)
{
    const Outlook *outlook = ply ? coach_outlook(study, ply) : NULL;
    if (!outlook)
        return NULL;
    Colour player = study->review->judgements[ply - 1].player;
    int lead = player == COLOUR_BLACK ? outlook->margin : -outlook->margin;
    if (outlook->exact)
        return g_strdup_printf(lead > 0 ? "+%d" : lead < 0 ? "−%d" : "%d", ABS(lead));
    int percent = (int)(100 * outlook_chance(outlook, player) + 0.5);
    return g_strdup_printf("%d%%",
                           outlook->proven == WINNER_NONE ? CLAMP(percent, 1, 99) : percent);
}

static void put_value(GtkTreeViewColumn *column, GtkCellRenderer *cell, GtkTreeModel *model,
                      GtkTreeIter *iter, gpointer sheet)
{
    g_autoptr(GtkTreePath) path = gtk_tree_model_get_path(model, iter);
    g_autofree char *text =
        describe_value(PARLOUR_MOVE_SHEET(sheet)->study, (guint)*gtk_tree_path_get_indices(path));
    g_object_set(cell, "text", text, NULL);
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
        gtk_tree_view_column_set_visible(self->values, self->reviewed);
        row_list_fill(self->rows, self->line->length + 1, describe_row, self);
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

static void move_sheet_init(MoveSheet *self)
{
    self->rows = g_object_new(PARLOUR_TYPE_ROW_LIST, "visible", TRUE, NULL);
    widget_set_spoken_name(self->rows, _("Moves of the opened game"));
    g_signal_connect_swapped(self->rows, "chosen", G_CALLBACK(on_chosen), self);

    GtkTreeView *view = GTK_TREE_VIEW(self->rows);
    GtkCellRenderer *cell =
        g_object_new(GTK_TYPE_CELL_RENDERER_TEXT, "xalign", 1.0, "xpad", 10, NULL);
    self->values = g_object_new(GTK_TYPE_TREE_VIEW_COLUMN, "sizing", GTK_TREE_VIEW_COLUMN_FIXED,
                                "fixed-width", VALUE_WIDTH, NULL);
    gtk_tree_view_column_pack_start(self->values, cell, TRUE);
    gtk_tree_view_column_set_cell_data_func(self->values, cell, put_value, self, NULL);
    gtk_tree_view_column_set_expand(gtk_tree_view_get_column(view, 0), TRUE);
    gtk_tree_view_column_set_fixed_width(gtk_tree_view_get_column(view, 0), VALUE_WIDTH);
    gtk_tree_view_append_column(view, self->values);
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
