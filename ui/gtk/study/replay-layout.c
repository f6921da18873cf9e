#include "ui/gtk/study/replay-layout.h"

enum { GAP = 12, NARROWEST_SIDE = 290, WIDEST_SIDE = 480 };

struct _ReplayLayout {
    GtkBox parent;
    GtkWidget *column, *bar, *side;
};

G_DEFINE_FINAL_TYPE(ReplayLayout, replay_layout, GTK_TYPE_BOX)

static int least_width(GtkWidget *widget)
{
    int width;
    gtk_widget_get_preferred_width(widget, &width, NULL);
    return width;
}

static void replay_layout_size_allocate(GtkWidget *widget, GtkAllocation *whole)
{
    ReplayLayout *self = PARLOUR_REPLAY_LAYOUT(widget);
    gtk_widget_set_allocation(widget, whole);
    int bar_height;
    gtk_widget_get_preferred_height(self->bar, &bar_height, NULL);
    int square = whole->height - bar_height - gtk_box_get_spacing(GTK_BOX(self->column));
    int room = whole->width - GAP;

    GtkAllocation column = *whole, side = *whole;
    column.width = MAX(MIN(square, room - least_width(self->side)), least_width(self->column));
    side.width = MAX(MIN(room - column.width, WIDEST_SIDE), least_width(self->side));
    gboolean mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
    GtkAllocation *left = mirrored ? &side : &column, *right = mirrored ? &column : &side;
    left->x += (room - column.width - side.width) / 2;
    right->x = left->x + left->width + GAP;
    gtk_widget_size_allocate(self->column, &column);
    gtk_widget_size_allocate(self->side, &side);
}

static void replay_layout_class_init(ReplayLayoutClass *klass)
{
    GTK_WIDGET_CLASS(klass)->size_allocate = replay_layout_size_allocate;
    /* A box would also draw its own frame, which only its own layout places. */
    GTK_WIDGET_CLASS(klass)->draw = GTK_WIDGET_CLASS(g_type_class_peek(GTK_TYPE_CONTAINER))->draw;
}

static void replay_layout_init(ReplayLayout *self)
{
    self->column = g_object_new(GTK_TYPE_BOX, "visible", TRUE, "orientation",
                                GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
    self->side = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "visible", TRUE, "hscrollbar-policy",
                              GTK_POLICY_NEVER, "width-request", NARROWEST_SIDE, NULL);
    gtk_container_add(GTK_CONTAINER(self), self->column);
    gtk_container_add(GTK_CONTAINER(self), self->side);
}

GtkWidget *replay_layout_new(GtkWidget *board, GtkWidget *bar, GtkWidget *panel)
{
    ReplayLayout *self =
        g_object_new(PARLOUR_TYPE_REPLAY_LAYOUT, "spacing", GAP, "expand", TRUE, NULL);
    self->bar = bar;
    gtk_box_pack_start(GTK_BOX(self->column), board, TRUE, TRUE, 0);
    gtk_container_add(GTK_CONTAINER(self->column), bar);
    gtk_container_add(GTK_CONTAINER(self->side), panel);
    gtk_container_set_focus_vadjustment(
        GTK_CONTAINER(panel), gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->side)));
    return GTK_WIDGET(self);
}
