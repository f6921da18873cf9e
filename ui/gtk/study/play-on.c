#include "ui/gtk/study/play-on.h"

#include "src/view/study/words.h"
#include "ui/gtk/study/study-actions.h"
#include "ui/gtk/widgets/choices.h"
#include "ui/gtk/widgets/levels.h"
#include "ui/gtk/widgets/popover.h"

#include <glib/gi18n.h>

#define PARLOUR_TYPE_PLAY_ON (play_on_get_type())
G_DECLARE_FINAL_TYPE(PlayOn, play_on, PARLOUR, PLAY_ON, GtkPopover)

struct _PlayOn {
    GtkPopover parent;
    GtkBox *colours;
};

G_DEFINE_FINAL_TYPE(PlayOn, play_on, GTK_TYPE_POPOVER)

static void on_start(PlayOn *self)
{
    /* First, so that the popover does not take the focus back from the game. */
    gtk_widget_hide(GTK_WIDGET(self));
    study_send_number(self, "start-game", choices_index(self->colours));
}

static void play_on_class_init(PlayOnClass *klass)
{
    popover_class_prepare(klass);
}

static void play_on_init(PlayOn *self)
{
    self->colours = g_object_new(GTK_TYPE_BOX, "visible", TRUE, "homogeneous", TRUE, NULL);
    widget_set_class(self->colours, "linked", TRUE);
}

static void add_row(GtkGrid *grid, int row, const char *title, gpointer control)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "visible", TRUE, "label", title, "xalign", 0.0, NULL);
    widget_set_spoken_name(control, title);
    gtk_grid_attach(grid, label, 0, row, 1, 1);
    gtk_grid_attach(grid, control, 1, row, 1, 1);
}

void play_on_open(gpointer anchor, App *app, Colour suggested)
{
    PlayOn *self = g_object_new(PARLOUR_TYPE_PLAY_ON, NULL);
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++)
        choices_add(self->colours, colour_title(colour), colour == suggested);

    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "visible", TRUE, "margin", 12, "row-spacing", 8,
                                 "column-spacing", 12, NULL);
    GtkWidget *heading = g_object_new(GTK_TYPE_LABEL, "visible", TRUE, "label",
                                      _("Play the Computer"), "xalign", 0.0, NULL);
    GtkWidget *start =
        g_object_new(GTK_TYPE_BUTTON, "visible", TRUE, "label", _("Start the Game"), NULL);
    widget_set_class(heading, "heading", TRUE);
    widget_set_class(start, "accent", TRUE);
    g_signal_connect_swapped(start, "clicked", G_CALLBACK(on_start), self);
    gtk_grid_attach(grid, heading, 0, 0, 2, 1);
    add_row(grid, 1, _("You play"), self->colours);
    add_row(grid, 2, _("Level"), level_box_new(app));
    gtk_grid_attach(grid, start, 0, 3, 2, 1);
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(grid));
    popover_open(self, anchor);
    gtk_widget_grab_focus(start);
}
