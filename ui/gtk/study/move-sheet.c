#include "ui/gtk/study/move-sheet.h"

#include "src/ai/review/words.h"
#include "src/common/text.h"
#include "ui/gtk/library/row-list.h"
#include "ui/gtk/study/coach.h"
#include "ui/gtk/study/narration.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
    COLUMN_WIDTH = 56,
    MOVER_PADDING = 20,
    VALUE_PADDING = 12,
    DEEPEST_INDENT = 3,
    PREVIEW_ACTIONS = 6,
    PREVIEW_BYTES = 200, /* of a comment */
};

struct _MoveSheet {
    GtkScrolledWindow parent;
    RowList *rows;
    GtkTreeViewColumn *values;
    Study *study;
    gboolean updating;
    gboolean choosing; /* a row is chosen, and the study has yet to follow */
    gboolean hidden;   /* whether the notes were, at the last update */

    GArray *outline; /* of OutlineRow */

    /* What that was made from. */
    SavedGame *line;
    guint opened, edits, reviews;
};

G_DEFINE_FINAL_TYPE(MoveSheet, move_sheet, GTK_TYPE_SCROLLED_WINDOW)

static guint review_on_show(const Study *study)
{
    return coach_review(study) ? study->reviews : 0;
}

/* NULL while the rows are of a tree that is gone, as they are behind the editor. */
static const OutlineRow *row_at(MoveSheet *self, guint index)
{
    const Study *study = self->study;
    return self->opened == study->opened && self->edits == study->cursor.edits &&
                   index < self->outline->len
               ? &g_array_index(self->outline, OutlineRow, index)
               : NULL;
}

/* A puzzle's answer may well be in them. */
static gboolean hides_notes(MoveSheet *self)
{
    return self->study->puzzles.stage != PUZZLES_OFF;
}

static Notes notes_of(MoveSheet *self, const OutlineRow *row)
{
    return row->node == NODE_NONE || hides_notes(self)
               ? NULL
               : game_tree_notes(self->study->cursor.tree, row->node);
}

static void append_faint(GString *markup, const char *text)
{
    g_autofree char *faint = g_markup_printf_escaped("<span alpha='70%%'>%s</span>", text);
    g_string_append(markup, faint);
}

/* A figure space lines up the shorter numbers. */
static char *mark_up_mover(const OutlineRow *row)
{
    GString *text = g_string_new(NULL);
    for (int i = MIN(row->depth, DEEPEST_INDENT); i > 0; i--)
        g_string_append(text, i == 1 && row->opens ? "<tt>↳</tt> " : "<tt>│</tt> ");
    g_autofree char *number =
        g_strdup_printf("%s%d.", row->number < 10 ? "\u2007" : "", row->number);
    g_autofree char *colour = g_markup_escape_text(colour_title(row->colour), -1);
    g_string_append_printf(text, "%s\u2002%s", row->number ? number : "\u2007\u2007\u2008", colour);
    return g_string_free(text, FALSE);
}

static char *describe_mover(guint index, gpointer sheet)
{
    const OutlineRow *row = row_at(sheet, index);
    if (!row)
        return g_strdup("");
    return index ? mark_up_mover(row) : g_markup_escape_text(C_("position", "Start"), -1);
}

static void append_preview(GString *markup, const ReplayCursor *cursor, NodeId node)
{
    for (int i = 0; i < PREVIEW_ACTIONS; i++) {
        node = game_tree_child(cursor->tree, node);
        if (node == NODE_NONE)
            return;
        append_faint(g_string_append_c(markup, ' '),
                     action_token(&cursor->position, game_tree_action(cursor->tree, node)).text);
    }
    append_faint(markup, game_tree_child(cursor->tree, node) == NODE_NONE ? "" : " …");
}

/* A turn's verdict stands at its last stone. */
static const Judgement *fault_of(MoveSheet *self, const OutlineRow *row)
{
    const Review *review = coach_review(self->study);
    if (!review || !row->main || row->ply == 0)
        return NULL;
    guint start = review_turn_start(review, row->ply - 1);
    const Judgement *judgement = &review->judgements[start];
    return start + (guint)judgement->span == row->ply && judgement_is_fault(judgement) ? judgement
                                                                                       : NULL;
}

static char *describe_move(guint index, gpointer sheet)
{
    MoveSheet *self = sheet;
    const OutlineRow *row = row_at(self, index);
    if (!row)
        return NULL;
    const char *title = !row->title ? "" : row->folded && hides_notes(self) ? "…" : row->title;
    g_autofree char *move = g_markup_printf_escaped(row->node == NODE_NONE ? "<i>%s</i>"
                                                    : row->folded          ? "%s"
                                                                           : "<b>%s</b>",
                                                    title);
    GString *markup = g_string_new(move);
    const Judgement *fault = fault_of(self, row);
    const char *sign = fault ? fault_sign(fault) : index ? notes_sign(notes_of(self, row)) : NULL;
    const char *comment = notes_find(notes_of(self, row), NOTE_COMMENT);
    if (sign) {
        g_autofree char *badge = sign_markup(sign);
        g_string_append_printf(markup, "\u2002%s", badge);
    }
    if (row->folded && !hides_notes(self)) {
        append_preview(markup, &self->study->cursor, row->node);
    } else if (comment) {
        g_autofree char *start = g_strdelimit(g_strndup(comment, PREVIEW_BYTES), "\n\t", ' ');
        g_autofree char *clean = text_clean(start);
        append_faint(g_string_append(markup, index ? "\u2002" : ""), clean);
    } else if (fault) {
        g_autofree char *verdict = g_markup_escape_text(fault_title(fault), -1);
        g_string_append_printf(markup, " %s", verdict);
    }
    return g_string_free(markup, FALSE);
}

/* Black's prospects in a reviewed game, and else the time that the move took. */
static char *describe_value(guint index, gpointer sheet)
{
    MoveSheet *self = sheet;
    const OutlineRow *row = row_at(self, index);
    const Review *review = coach_review(self->study);
    if (!row || index == 0 || (review && !row->main))
        return NULL;
    if (!review) {
        g_autofree char *time = notes_time(notes_of(self, row));
        return time ? g_markup_escape_text(time, -1) : NULL;
    }
    const Outlook *outlook = &review->outlooks[row->ply];
    g_autofree char *lead = outlook_lead(outlook);
    if (outlook->exact)
        return g_strdup_printf(AS_WRITTEN("<b>%s</b>"), lead);
    return g_strdup_printf(AS_WRITTEN("%s%s%d%%"), outlook->counted ? lead : "",
                           outlook->counted ? "\u2002" : "", outlook_percent(outlook));
}

static void put_cell(GtkCellRenderer *cell, GtkTreeModel *model, GtkTreeIter *iter,
                     RowMarkupFunc describe, gpointer sheet)
{
    g_autoptr(GtkTreePath) path = gtk_tree_model_get_path(model, iter);
    g_autofree char *markup = describe((guint)*gtk_tree_path_get_indices(path), sheet);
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

static int width_of(MoveSheet *self, const char *markup)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
    int width;
    pango_layout_set_markup(layout, markup, -1);
    pango_layout_get_pixel_size(layout, &width, NULL);
    return width;
}

static void fit_columns(MoveSheet *self)
{
    OutlineRow most = {.number = 1};
    gboolean timed = FALSE;
    for (guint i = 0; i < self->outline->len; i++) {
        const OutlineRow *row = row_at(self, i);
        most.number = MAX(most.number, row->number);
        most.depth = MAX(most.depth, row->depth);
        timed |= notes_find(notes_of(self, row), NOTE_SECONDS) != NULL;
    }
    int widest = 0;
    for (most.colour = COLOUR_BLACK; most.colour <= COLOUR_WHITE; most.colour++) {
        g_autofree char *markup = mark_up_mover(&most);
        widest = MAX(widest, width_of(self, markup));
    }
    gtk_tree_view_column_set_fixed_width(gtk_tree_view_get_column(GTK_TREE_VIEW(self->rows), 0),
                                         widest + MOVER_PADDING);

    const Review *review = coach_review(self->study);
    int values = review && review->outlooks[0].counted
                     ? width_of(self, "−00.0\u200200%") + VALUE_PADDING
                     : COLUMN_WIDTH;
    gtk_tree_view_column_set_fixed_width(self->values, values);
    gtk_tree_view_column_set_visible(self->values, review || timed);
}

static void follow_choice(gpointer sheet)
{
    MoveSheet *self = sheet;
    const OutlineRow *row = row_at(self, (guint)row_list_chosen(self->rows));
    gboolean wanted = self->choosing;
    self->choosing = FALSE;
    if (!row || !wanted)
        return;
    /* A move of the main line leaves a variation that comes after it, too. */
    if (row->on_line && (!row->main || !self->study->cursor.variation))
        study_go(self->study, (int)row->ply);
    else
        study_go_to_node(self->study, row->node);
}

/* The rows may change, which must wait until the list has finished with the click. */
static void on_chosen(MoveSheet *self)
{
    if (self->updating)
        return;
    self->choosing = TRUE;
    widget_call_later(self, 0, follow_choice);
}

static gboolean is_current(MoveSheet *self)
{
    const Study *study = self->study;
    const SavedGame *line = replay_cursor_line(&study->cursor);
    return self->line && self->opened == study->opened && self->edits == study->cursor.edits &&
           self->reviews == review_on_show(study) && self->line->length == line->length &&
           memcmp(self->line->packed, line->packed, line->length * sizeof *line->packed) == 0;
}

static void fill(MoveSheet *self)
{
    const Study *study = self->study;
    saved_game_free(self->line);
    g_array_unref(self->outline);
    self->line = saved_game_copy(replay_cursor_line(&study->cursor));
    self->outline = outline_of(&study->cursor);
    self->opened = study->opened;
    self->edits = study->cursor.edits;
    self->reviews = review_on_show(study);
    row_list_fill(self->rows, self->outline->len, describe_mover, self);
    fit_columns(self);
}

static int row_on_show(MoveSheet *self)
{
    guint index = self->outline->len - 1;
    while (!row_at(self, index)->on_line || row_at(self, index)->ply != self->study->cursor.ply)
        index--;
    return (int)index;
}

void move_sheet_update(MoveSheet *self)
{
    self->updating = TRUE;
    if (!is_current(self)) {
        fill(self);
        self->choosing = FALSE;
    }
    int index = row_on_show(self);
    if (!self->choosing && row_list_chosen(self->rows) != index) {
        g_autoptr(GtkTreePath) path = gtk_tree_path_new_from_indices(index, -1);
        row_list_choose(self->rows, index);
        gtk_tree_view_scroll_to_cell(GTK_TREE_VIEW(self->rows), path, NULL, TRUE, 0.5F, 0);
    }
    if (self->hidden != hides_notes(self))
        gtk_widget_queue_draw(GTK_WIDGET(self->rows));
    self->hidden = hides_notes(self);
    gtk_widget_set_sensitive(GTK_WIDGET(self->rows), study_may_step(self->study));
    self->updating = FALSE;
}

static void move_sheet_grab_focus(GtkWidget *widget)
{
    gtk_widget_grab_focus(GTK_WIDGET(PARLOUR_MOVE_SHEET(widget)->rows));
}

static void move_sheet_finalize(GObject *object)
{
    saved_game_free(PARLOUR_MOVE_SHEET(object)->line);
    g_array_unref(PARLOUR_MOVE_SHEET(object)->outline);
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
    self->outline = g_array_new(FALSE, FALSE, sizeof(OutlineRow));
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
