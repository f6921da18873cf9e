#include "ui/gtk/network/status-line.h"

#include "src/app/network/network.h"
#include "ui/gtk/network/network-panel.h"

#include <glib/gi18n.h>

struct _StatusLine {
    GtkButton parent;
    GtkWidget *light;
    GtkLabel *summary;
    App *app;
};

G_DEFINE_FINAL_TYPE(StatusLine, status_line, GTK_TYPE_BUTTON)

static void update(gpointer widget)
{
    StatusLine *self = widget;
    g_autoptr(NetworkReport) report = network_report(self->app->network);
    g_autofree char *spoken = g_strdup_printf(_("Network: %s"), report->summary);
    label_set(self->summary, report->summary);
    widget_set_spoken_name(self, spoken);
    widget_set_class(self->light, "good", report->health == HEALTH_GOOD);
    widget_set_class(self->light, "limited", report->health == HEALTH_LIMITED);
    widget_set_class(self->light, "down", report->health == HEALTH_DOWN);
}

void status_line_open_panel(StatusLine *self)
{
    network_panel_open(self->summary, self->app);
}

static void status_line_class_init(StatusLineClass *klass)
{
    USE_TEMPLATE("network/status-line.ui");
    BIND_CHILD(StatusLine, light);
    BIND_CHILD(StatusLine, summary);
    BIND_CALLBACK(status_line_open_panel);
}

static void status_line_init(StatusLine *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

StatusLine *status_line_new(App *app)
{
    StatusLine *self = g_object_new(PARLOUR_TYPE_STATUS_LINE, NULL);
    self->app = app;
    widget_follow(self, app, update);
    return self;
}
