#include "ui/gtk/study/step-bar.h"

#include <glib/gi18n.h>

struct _StepBar {
    GtkBox parent;
    GtkWidget *autoplay;
    GtkRange *slider;
    GtkLabel *place;
    gboolean playing;
};

G_DEFINE_FINAL_TYPE(StepBar, step_bar, GTK_TYPE_BOX)

static void on_slid(StepBar *self)
{
    study_send_number(self, "go", (int)gtk_range_get_value(self->slider));
}

static void show_autoplay(StepBar *self)
{
    gtk_image_set_from_icon_name(GTK_IMAGE(gtk_bin_get_child(GTK_BIN(self->autoplay))),
                                 self->playing ? "media-playback-pause-symbolic"
                                               : "media-playback-start-symbolic",
                                 GTK_ICON_SIZE_BUTTON);
    action_describe(self->autoplay, self->playing ? _("Pause") : _("Autoplay"));
}

void step_bar_update(StepBar *self, const StepsView *view)
{
    label_set(self->place, view->place);

    GtkAdjustment *adjustment = gtk_range_get_adjustment(self->slider);
    g_signal_handlers_block_by_func(self->slider, on_slid, self);
    gtk_adjustment_set_upper(adjustment, MAX(view->length, 1));
    gtk_adjustment_set_value(adjustment, view->ply);
    g_signal_handlers_unblock_by_func(self->slider, on_slid, self);
    gtk_widget_set_sensitive(GTK_WIDGET(self->slider), view->movable && view->length > 0);

    if (self->playing != view->playing) {
        self->playing = !self->playing;
        show_autoplay(self);
    }
}

/* Time runs as it does in the graph and on the arrow keys, whatever the script. */
static void keep_left_to_right(GtkWidget *widget, gpointer unused)
{
    gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);
    if (GTK_IS_CONTAINER(widget))
        gtk_container_foreach(GTK_CONTAINER(widget), keep_left_to_right, NULL);
}

static void step_bar_class_init(StepBarClass *klass)
{
}

static void step_bar_init(StepBar *self)
{
    GtkContainer *buttons = g_object_new(GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, NULL);
    widget_set_class(buttons, "linked", TRUE);
    self->autoplay = action_icon("autoplay", "media-playback-start-symbolic");
    gtk_container_add(buttons, action_icon("first", "go-first-symbolic"));
    gtk_container_add(buttons, action_icon("previous", "go-previous-symbolic"));
    gtk_container_add(buttons, self->autoplay);
    gtk_container_add(buttons, action_icon("next", "go-next-symbolic"));
    gtk_container_add(buttons, action_icon("last", "go-last-symbolic"));

    self->slider = g_object_new(GTK_TYPE_SCALE, "adjustment", gtk_adjustment_new(0, 0, 1, 1, 5, 0),
                                "draw-value", FALSE, "round-digits", 0, "hexpand", TRUE,
                                "focus-on-click", FALSE, NULL);
    widget_set_spoken_name(self->slider, _("Move"));
    g_signal_connect_swapped(self->slider, "value-changed", G_CALLBACK(on_slid), self);
    self->place = g_object_new(GTK_TYPE_LABEL, "width-chars", 8, NULL);
    widget_set_class(self->place, "small", TRUE);
    GtkWidget *numbers = action_toggle("numbers", "123");
    gtk_widget_set_valign(numbers, GTK_ALIGN_CENTER);

    gpointer parts[] = {buttons, self->slider, self->place, numbers};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_container_add(GTK_CONTAINER(self), parts[i]);
    widget_set_class(self, "steps", TRUE);
    keep_left_to_right(GTK_WIDGET(self), NULL);
    gtk_widget_set_direction(GTK_WIDGET(self->place), GTK_TEXT_DIR_NONE);
    gtk_widget_show_all(GTK_WIDGET(self));
}

StepBar *step_bar_new(void)
{
    return g_object_new(PARLOUR_TYPE_STEP_BAR, "spacing", 2, NULL);
}
