#include "ui/gtk/study/panel/move-sheet.h"

#include "src/view/study/sheet.h"
#include "src/view/study/words.h"
#include "ui/gtk/library/row-list.h"
#include "ui/gtk/study/panel/sign.h"
#include "ui/gtk/study/study-actions.h"

#include <glib/gi18n.h>

enum {
    COLUMN_WIDTH = 56,
    MOVER_PADDING = 20,
    VALUE_PADDING = 12,
    DEEPEST_INDENT = 3,
};

struct _MoveSheet {
    GtkScrolledWindow parent;
    RowList *rows;
    GtkTreeViewColumn *values;
    gboolean updating;
    gboolean choosing; /* a row is chosen, and the study has yet to follow */

    Pool *pool;
    const Sheet *sheet; /* NULL before the first update */
    Hash stamp;
};

G_DEFINE_FINAL_TYPE(MoveSheet, move_sheet, GTK_TYPE_SCROLLED_WINDOW)

static const SheetRow *row_at(MoveSheet *self, guint index)
{
    return self->sheet && index < self->sheet->count ? &self->sheet->rows[index] : NULL;
}

static void append_faint(GString *markup, const char *text)
{
    g_autofree char *faint = g_markup_printf_escaped("<span alpha='70%%'>%s</span>", text);
    g_string_append(markup, faint);
}

/* Digits of one width, and a figure space, line up the shorter numbers. */
static char *mark_up_mover(const SheetRow *row)
{
    GString *text = g_string_new(NULL);
    for (int i = MIN(row->depth, DEEPEST_INDENT); i > 0; i--)
        g_string_append(text, i == 1 && row->opens ? "<tt>↳</tt> " : "<tt>│</tt> ");
    g_autofree char *number =
        g_strdup_printf("%s%d.", row->number < 10 ? "\u2007" : "", row->number);
    g_autofree char *colour = g_markup_escape_text(row->mover, -1);
    g_string_append_printf(text, "<span font_features='tnum'>%s</span>\u2002%s",
                           row->number ? number : "\u2007\u2007\u2008", colour);
    return g_string_free(text, FALSE);
}

static char *describe_mover(guint index, gpointer sheet)
{
    const SheetRow *row = row_at(sheet, index);
    if (!row)
        return g_strdup("");
    return index ? mark_up_mover(row) : g_markup_escape_text(row->mover, -1);
}

static char *describe_move(guint index, gpointer sheet)
{
    const SheetRow *row = row_at(sheet, index);
    if (!row)
        return NULL;
    g_autofree char *move = g_markup_printf_escaped(!row->kept    ? "<i>%s</i>"
                                                    : row->folded ? "%s"
                                                                  : "<b>%s</b>",
                                                    row->move);
    GString *markup = g_string_new(move);
    if (row->sign) {
        g_autofree char *badge = sign_markup(row->sign);
        g_string_append_printf(markup, "\u2002%s", badge);
    }
    if (row->preview && *row->preview)
        append_faint(g_string_append_c(markup, ' '), row->preview);
    if (row->comment)
        append_faint(g_string_append(markup, index ? "\u2002" : ""), row->comment);
    if (row->verdict) {
        g_autofree char *verdict = g_markup_escape_text(row->verdict, -1);
        g_string_append_printf(markup, " %s", verdict);
    }
    return g_string_free(markup, FALSE);
}

static char *describe_value(guint index, gpointer sheet)
{
    const SheetRow *row = row_at(sheet, index);
    return row && row->value ? g_markup_printf_escaped(row->exact ? "<b>%s</b>" : "%s", row->value)
                             : NULL;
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
    SheetRow most = {.number = 1};
    for (guint i = 0; i < self->sheet->count; i++) {
        const SheetRow *row = row_at(self, i);
        most.number = MAX(most.number, row->number);
        most.depth = MAX(most.depth, row->depth);
    }
    g_autofree char *start = describe_mover(0, self);
    int widest = width_of(self, start);
    /* A font's figure space need not be as wide as its digits. */
    const int numbers[] = {0, 1, most.number};
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(numbers); i++) {
        SheetRow row = {
            .depth = most.depth, .number = numbers[i / 2], .mover = colour_title(i % 2)};
        g_autofree char *markup = mark_up_mover(&row);
        widest = MAX(widest, width_of(self, markup));
    }
    gtk_tree_view_column_set_fixed_width(gtk_tree_view_get_column(GTK_TREE_VIEW(self->rows), 0),
                                         widest + MOVER_PADDING);

    int values =
        self->sheet->has_leads ? width_of(self, "−00.0\u200200%") + VALUE_PADDING : COLUMN_WIDTH;
    gtk_tree_view_column_set_fixed_width(self->values, values);
    gtk_tree_view_column_set_visible(self->values, self->sheet->has_values);
}

static void follow_choice(gpointer sheet)
{
    MoveSheet *self = sheet;
    gboolean wanted = self->choosing;
    self->choosing = FALSE;
    if (wanted)
        study_send_number(self, "row", row_list_chosen(self->rows));
}

/* The rows may change, which must wait until the list has finished with the click. */
static void on_chosen(MoveSheet *self)
{
    if (self->updating)
        return;
    self->choosing = TRUE;
    widget_call_later(self, 0, follow_choice);
}

static void fill(MoveSheet *self, const Study *study)
{
    g_clear_pointer(&self->pool, pool_free);
    self->pool = pool_new(NULL, AUDIENCE_OWNER);
    self->sheet = sheet_view(self->pool, study);
    row_list_fill(self->rows, self->sheet->count, describe_mover, self);
    fit_columns(self);
}

void move_sheet_update(MoveSheet *self, const Study *study, const StudyView *view)
{
    self->updating = TRUE;
    if (!hash_equal(&self->stamp, &view->panel->sheet_stamp)) {
        self->stamp = view->panel->sheet_stamp;
        self->choosing = FALSE;
        fill(self, study);
    }
    int index = (int)sheet_row_at(self->sheet, view->steps.ply);
    if (!self->choosing && row_list_chosen(self->rows) != index) {
        g_autoptr(GtkTreePath) path = gtk_tree_path_new_from_indices(index, -1);
        row_list_choose(self->rows, index);
        gtk_tree_view_scroll_to_cell(GTK_TREE_VIEW(self->rows), path, NULL, TRUE, 0.5F, 0);
    }
    gtk_widget_set_sensitive(GTK_WIDGET(self->rows), view->steps.movable);
    self->updating = FALSE;
}

static void move_sheet_grab_focus(GtkWidget *widget)
{
    gtk_widget_grab_focus(GTK_WIDGET(PARLOUR_MOVE_SHEET(widget)->rows));
}

static void move_sheet_finalize(GObject *object)
{
    g_clear_pointer(&PARLOUR_MOVE_SHEET(object)->pool, pool_free);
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

MoveSheet *move_sheet_new(void)
{
    MoveSheet *self = g_object_new(PARLOUR_TYPE_MOVE_SHEET, "visible", TRUE, "vexpand", TRUE,
                                   "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->rows));
    return self;
}
