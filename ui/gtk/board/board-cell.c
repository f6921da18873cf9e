#include "ui/gtk/board/board-cell.h"

#include "src/view/play/points.h"
#include "ui/gtk/board/board-private.h"

#include <glib/gi18n.h>

struct _BoardCell {
    AtkObject parent;
    BoardView *board; /* NULL once retired */
    int point;
    gboolean focused;
};

static void component_init(AtkComponentIface *iface);
static void action_init(AtkActionIface *iface);
static void table_cell_init(AtkTableCellIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(BoardCell, board_cell, ATK_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(ATK_TYPE_COMPONENT, component_init)
                                  G_IMPLEMENT_INTERFACE(ATK_TYPE_ACTION, action_init)
                                      G_IMPLEMENT_INTERFACE(ATK_TYPE_TABLE_CELL, table_cell_init))

static char *make_name(BoardView *board, int point)
{
    Marks marks = board_marks(board);
    PointExtras extras = {board->my_turn && !board->editing && !board->line,
                          board->dots,
                          point == marks.earlier,
                          point == marks.hint,
                          marks.labels->texts[point],
                          marks.numbers[point]};
    return point_spoken(board_shown(board), point, &extras);
}

static gboolean has_cursor(const BoardCell *self)
{
    return self->board->cursor == self->point && gtk_widget_is_focus(GTK_WIDGET(self->board));
}

void board_cell_update(BoardCell *self)
{
    AtkObject *object = ATK_OBJECT(self);
    g_autofree char *name = make_name(self->board, self->point);
    if (g_strcmp0(name, atk_object_get_name(object)) != 0)
        atk_object_set_name(object, name);
    if (self->focused == has_cursor(self))
        return;
    self->focused = !self->focused;
    atk_object_notify_state_change(object, ATK_STATE_FOCUSED, self->focused);
}

static AtkStateSet *cell_states(AtkObject *object)
{
    AtkStateType always[] = {ATK_STATE_ENABLED, ATK_STATE_SENSITIVE, ATK_STATE_FOCUSABLE,
                             ATK_STATE_VISIBLE};
    BoardCell *self = PARLOUR_BOARD_CELL(object);
    AtkStateSet *states = atk_state_set_new();
    if (!self->board) {
        atk_state_set_add_state(states, ATK_STATE_DEFUNCT);
        return states;
    }
    atk_state_set_add_states(states, always, G_N_ELEMENTS(always));
    if (gtk_widget_get_mapped(GTK_WIDGET(self->board)))
        atk_state_set_add_state(states, ATK_STATE_SHOWING);
    if (has_cursor(self))
        atk_state_set_add_state(states, ATK_STATE_FOCUSED);
    return states;
}

static int cell_index(AtkObject *object)
{
    BoardCell *self = PARLOUR_BOARD_CELL(object);
    return self->board ? self->point : -1;
}

static AtkObject *cell_parent(AtkObject *object)
{
    BoardCell *self = PARLOUR_BOARD_CELL(object);
    return self->board ? gtk_widget_get_accessible(GTK_WIDGET(self->board)) : NULL;
}

static void cell_extents(AtkComponent *component, int *x, int *y, int *width, int *height,
                         AtkCoordType origin)
{
    BoardCell *self = PARLOUR_BOARD_CELL(component);
    *x = *y = *width = *height = -1;
    if (!self->board || !gtk_widget_get_mapped(GTK_WIDGET(self->board)))
        return;
    *x = *y = 0;
    if (origin != ATK_XY_PARENT)
        atk_component_get_extents(ATK_COMPONENT(cell_parent(ATK_OBJECT(self))), x, y, NULL, NULL,
                                  origin);
    BoardLayout layout = board_layout(self->board);
    Spot corner = layout_corner(&layout, self->point);
    *x += (int)corner.x;
    *y += (int)corner.y;
    *width = *height = layout.cell;
}

static gboolean cell_grab_focus(AtkComponent *component)
{
    BoardCell *self = PARLOUR_BOARD_CELL(component);
    if (!self->board || !gtk_widget_get_mapped(GTK_WIDGET(self->board)))
        return FALSE;
    board_aim(self->board, self->point);
    return TRUE;
}

static void component_init(AtkComponentIface *iface)
{
    iface->get_extents = cell_extents;
    iface->grab_focus = cell_grab_focus;
}

static gboolean cell_act(AtkAction *action, int index)
{
    BoardCell *self = PARLOUR_BOARD_CELL(action);
    if (index != 0 || !cell_grab_focus(ATK_COMPONENT(self)))
        return FALSE;
    board_choose(self->board, self->point);
    return TRUE;
}

static int cell_action_count(AtkAction *action)
{
    return 1;
}

static const char *cell_action_name(AtkAction *action, int index)
{
    return index == 0 ? "click" : NULL;
}

static const char *cell_action_title(AtkAction *action, int index)
{
    /* Translators: what a screen reader offers to do at a point of the board. */
    return index == 0 ? _("Play here") : NULL;
}

static void action_init(AtkActionIface *iface)
{
    iface->do_action = cell_act;
    iface->get_n_actions = cell_action_count;
    iface->get_name = cell_action_name;
    iface->get_localized_name = cell_action_title;
}

static gboolean cell_position(AtkTableCell *cell, int *row, int *column)
{
    BoardCell *self = PARLOUR_BOARD_CELL(cell);
    *row = self->board ? self->point / self->board->position.size : -1;
    *column = self->board ? self->point % self->board->position.size : -1;
    return self->board != NULL;
}

static int cell_span(AtkTableCell *cell)
{
    return 1;
}

static AtkObject *cell_table(AtkTableCell *cell)
{
    AtkObject *table = cell_parent(ATK_OBJECT(cell));
    return table ? g_object_ref(table) : NULL;
}

/* The name gives the row and the column. The AT-SPI bridge needs an array even so. */
static GPtrArray *cell_headers(AtkTableCell *cell)
{
    return g_ptr_array_new();
}

static void table_cell_init(AtkTableCellIface *iface)
{
    iface->get_row_header_cells = iface->get_column_header_cells = cell_headers;
    iface->get_position = cell_position;
    iface->get_row_span = iface->get_column_span = cell_span;
    iface->get_table = cell_table;
}

static void board_cell_class_init(BoardCellClass *klass)
{
    ATK_OBJECT_CLASS(klass)->ref_state_set = cell_states;
    ATK_OBJECT_CLASS(klass)->get_index_in_parent = cell_index;
    ATK_OBJECT_CLASS(klass)->get_parent = cell_parent;
}

static void board_cell_init(BoardCell *self)
{
    ATK_OBJECT(self)->role = ATK_ROLE_TABLE_CELL;
}

BoardCell *board_cell_new(BoardView *board, int point)
{
    BoardCell *self = g_object_new(PARLOUR_TYPE_BOARD_CELL, NULL);
    self->board = board;
    self->point = point;
    board_cell_update(self);
    return self;
}

void board_cell_retire(BoardCell *self)
{
    self->board = NULL;
    atk_object_notify_state_change(ATK_OBJECT(self), ATK_STATE_DEFUNCT, TRUE);
    g_object_unref(self);
}
