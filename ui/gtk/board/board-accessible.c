/* The board as a table for a screen reader. A cell is made when it is first asked for. */
#include "src/view/play/points.h"
#include "ui/gtk/board/board-cell.h"
#include "ui/gtk/board/board-private.h"

#include <gtk/gtk-a11y.h>

typedef struct {
    GtkWidgetAccessible parent;
    int size; /* of the board that the cells belong to; 0 if there is none */
    BoardCell *cells[BOARD_MAX_POINTS];
    int active; /* the point last told to be under the cursor, or POINT_NONE */
} BoardAccessible;
typedef GtkWidgetAccessibleClass BoardAccessibleClass;

static void table_init(AtkTableIface *iface);
static void component_init(AtkComponentIface *iface);

G_DEFINE_TYPE_WITH_CODE(BoardAccessible, board_accessible, GTK_TYPE_WIDGET_ACCESSIBLE,
                        G_IMPLEMENT_INTERFACE(ATK_TYPE_TABLE, table_init)
                            G_IMPLEMENT_INTERFACE(ATK_TYPE_COMPONENT, component_init))

static BoardView *board_of(gpointer accessible)
{
    return PARLOUR_BOARD_VIEW(gtk_accessible_get_widget(accessible));
}

static int table_size(AtkTable *table)
{
    return ((BoardAccessible *)table)->size;
}

static int child_count(AtkObject *object)
{
    return table_size(ATK_TABLE(object)) * table_size(ATK_TABLE(object));
}

static AtkObject *ref_child(AtkObject *object, int point)
{
    BoardAccessible *self = (BoardAccessible *)object;
    if (point < 0 || point >= child_count(object))
        return NULL;
    if (!self->cells[point])
        self->cells[point] = board_cell_new(board_of(self), point);
    return g_object_ref(ATK_OBJECT(self->cells[point]));
}

static int table_index(AtkTable *table, int row, int column)
{
    int size = table_size(table);
    return row >= 0 && row < size && column >= 0 && column < size ? row * size + column : -1;
}

static AtkObject *table_ref(AtkTable *table, int row, int column)
{
    return ref_child(ATK_OBJECT(table), table_index(table, row, column));
}

static int table_row(AtkTable *table, int point)
{
    return point >= 0 && point < child_count(ATK_OBJECT(table)) ? point / table_size(table) : -1;
}

static int table_column(AtkTable *table, int point)
{
    return table_row(table, point) >= 0 ? point % table_size(table) : -1;
}

static int table_extent(AtkTable *table, int row, int column)
{
    return table_index(table, row, column) >= 0;
}

static void table_init(AtkTableIface *iface)
{
    iface->ref_at = table_ref;
    iface->get_index_at = table_index;
    iface->get_row_at_index = table_row;
    iface->get_column_at_index = table_column;
    iface->get_n_rows = iface->get_n_columns = table_size;
    iface->get_row_extent_at = iface->get_column_extent_at = table_extent;
}

static AtkObject *ref_at_point(AtkComponent *component, int x, int y, AtkCoordType origin)
{
    if (!table_size(ATK_TABLE(component)))
        return NULL;
    int left, top;
    atk_component_get_extents(component, &left, &top, NULL, NULL, origin);
    BoardLayout layout = board_layout(board_of(component));
    return ref_child(ATK_OBJECT(component),
                     layout_point_at(&layout, (double)x - left, (double)y - top));
}

static void component_init(AtkComponentIface *iface)
{
    iface->ref_accessible_at_point = ref_at_point;
}

static void resize(BoardAccessible *self, int size)
{
    for (int point = 0; point < self->size * self->size; point++)
        g_clear_pointer(&self->cells[point], board_cell_retire);
    self->size = size;
    self->active = POINT_NONE;
}

static void describe_score(AtkObject *object, const Position *position)
{
    g_autofree char *text = score_spoken(position);
    if (g_strcmp0(object->description, text) != 0)
        atk_object_set_description(object, text);
}

void board_accessible_update(BoardView *board)
{
    AtkObject *object = gtk_widget_get_accessible(GTK_WIDGET(board));
    BoardAccessible *self = (BoardAccessible *)object;
    if (!board->position.game || !board_of(self))
        return;
    if (self->size != board->position.size) {
        resize(self, board->position.size);
        g_signal_emit_by_name(self, "model-changed");
    }
    describe_score(object, board_shown(board));
    for (int point = 0; point < self->size * self->size; point++)
        if (self->cells[point])
            board_cell_update(self->cells[point]);

    int active = gtk_widget_is_focus(GTK_WIDGET(board)) ? board->cursor : POINT_NONE;
    g_autoptr(AtkObject) cell = active != self->active ? ref_child(object, active) : NULL;
    self->active = active;
    if (cell)
        g_signal_emit_by_name(self, "active-descendant-changed", cell);
}

static AtkStateSet *ref_states(AtkObject *object)
{
    AtkStateSet *states = ATK_OBJECT_CLASS(board_accessible_parent_class)->ref_state_set(object);
    atk_state_set_add_state(states, ATK_STATE_MANAGES_DESCENDANTS);
    return states;
}

static void initialize(AtkObject *object, gpointer widget)
{
    ATK_OBJECT_CLASS(board_accessible_parent_class)->initialize(object, widget);
    object->role = ATK_ROLE_TABLE;
    atk_object_set_accessible_id(object, "board");
}

static void widget_unset(GtkAccessible *accessible)
{
    resize((BoardAccessible *)accessible, 0);
    GTK_ACCESSIBLE_CLASS(board_accessible_parent_class)->widget_unset(accessible);
}

static void board_accessible_class_init(BoardAccessibleClass *klass)
{
    AtkObjectClass *object_class = ATK_OBJECT_CLASS(klass);
    object_class->initialize = initialize;
    object_class->get_n_children = child_count;
    object_class->ref_child = ref_child;
    object_class->ref_state_set = ref_states;
    GTK_ACCESSIBLE_CLASS(klass)->widget_unset = widget_unset;
}

static void board_accessible_init(BoardAccessible *self)
{
}
