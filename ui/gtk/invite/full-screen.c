#include "ui/gtk/invite/full-screen.h"

#include "ui/gtk/invite/poster.h"
#include "ui/gtk/tournament/projector.h"

#include <glib/gi18n.h>

#define PARLOUR_TYPE_FULL_SCREEN (full_screen_get_type())
G_DECLARE_FINAL_TYPE(FullScreen, full_screen, PARLOUR, FULL_SCREEN, GtkWindow)

enum { MARGIN = 16, WIDTH = 1280, HEIGHT = 720 };

struct _FullScreen {
    GtkWindow parent;
    GtkLabel *heading, *count;
    PosterArea *poster;
    App *app;
};

G_DEFINE_FINAL_TYPE(FullScreen, full_screen, GTK_TYPE_WINDOW)

static void update(gpointer widget)
{
    FullScreen *self = widget;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const InviteView *view = invite_view(pool);
    if (!view->full_screen.label) {
        gtk_widget_destroy(widget);
        return;
    }
    label_set(self->heading, view->poster ? view->poster->audience : view->notice);
    label_set(self->count, pool_phrases(pool, view->heading, view->waiting));
    poster_area_show(self->poster, view->poster, POSTER_WHOLE);
}

static gboolean full_screen_key_press(GtkWidget *widget, GdkEventKey *event)
{
    if (event->keyval != GDK_KEY_Escape && event->keyval != GDK_KEY_F11)
        return GTK_WIDGET_CLASS(full_screen_parent_class)->key_press_event(widget, event);
    gtk_window_close(GTK_WINDOW(widget));
    return GDK_EVENT_STOP;
}

static void full_screen_class_init(FullScreenClass *klass)
{
    GTK_WIDGET_CLASS(klass)->key_press_event = full_screen_key_press;
}

static GtkLabel *label_new(const char *style)
{
    GtkLabel *label =
        g_object_new(GTK_TYPE_LABEL, "visible", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    widget_set_class(label, style, TRUE);
    return label;
}

static void full_screen_init(FullScreen *self)
{
    GtkBox *column = g_object_new(GTK_TYPE_BOX, "visible", TRUE, "orientation",
                                  GTK_ORIENTATION_VERTICAL, "margin", MARGIN, "spacing", 8, NULL);
    GtkBox *foot = g_object_new(GTK_TYPE_BOX, "visible", TRUE, NULL);
    GtkWidget *leave = g_object_new(GTK_TYPE_BUTTON, "visible", TRUE, "label",
                                    _("Leave Full Screen"), "valign", GTK_ALIGN_CENTER, NULL);
    g_signal_connect_swapped(leave, "clicked", G_CALLBACK(gtk_window_close), self);
    self->heading = label_new("banner");
    self->count = label_new("headline");
    self->poster = g_object_new(PARLOUR_TYPE_POSTER_AREA, NULL);
    gtk_box_set_center_widget(foot, GTK_WIDGET(self->count));
    gtk_box_pack_end(foot, leave, FALSE, FALSE, 0);
    gtk_box_pack_start(column, GTK_WIDGET(self->heading), FALSE, FALSE, 0);
    gtk_box_pack_start(column, GTK_WIDGET(self->poster), TRUE, TRUE, 0);
    gtk_box_pack_end(column, GTK_WIDGET(foot), FALSE, FALSE, 0);
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(column));
    widget_set_class(self, "parlour", TRUE);
}

GtkWidget *full_screen_open(GtkWindow *opener, App *app)
{
    FullScreen *self = g_object_new(PARLOUR_TYPE_FULL_SCREEN, "title", _("Invitation"),
                                    "default-width", WIDTH, "default-height", HEIGHT, NULL);
    self->app = app;
    widget_follow(self, app, update);
    projector_show(GTK_WINDOW(self), opener);
    return GTK_WIDGET(self);
}
