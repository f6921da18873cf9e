#include "ui/status-line.h"

#include "src/lobby/network.h"
#include "ui/network-panel.h"

#include <glib/gi18n.h>

struct _StatusLine {
    GtkButton parent;
    GtkWidget *light;
    GtkLabel *summary;
    Lobby *lobby;
};

G_DEFINE_FINAL_TYPE(StatusLine, status_line, GTK_TYPE_BUTTON)

static void update(gpointer widget)
{
    StatusLine *self = widget;
    g_autoptr(NetworkReport) report = lobby_network_report(self->lobby);
    g_autofree char *spoken = g_strdup_printf(_("Network: %s"), report->summary);
    label_set(self->summary, report->summary);
    widget_set_spoken_name(self, spoken);
    widget_set_class(self->light, "good", report->health == HEALTH_GOOD);
    widget_set_class(self->light, "limited", report->health == HEALTH_LIMITED);
    widget_set_class(self->light, "down", report->health == HEALTH_DOWN);
}

void status_line_open_panel(StatusLine *self)
{
    network_panel_open(self->summary, self->lobby);
}

static void status_line_class_init(StatusLineClass *klass)
{
    USE_TEMPLATE("status-line.ui");
    BIND_CHILD(StatusLine, light);
    BIND_CHILD(StatusLine, summary);
    BIND_CALLBACK(status_line_open_panel);
}

static void status_line_init(StatusLine *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

StatusLine *status_line_new(Lobby *lobby)
{
    StatusLine *self = g_object_new(PARLOUR_TYPE_STATUS_LINE, NULL);
    self->lobby = lobby;
    widget_follow(self, lobby, update);
    return self;
}
