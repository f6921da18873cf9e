#include "ui/gtk/network/status-line.h"

#include "src/view/network/network.h"
#include "ui/gtk/network/network-panel.h"

struct _StatusLine {
    GtkButton parent;
    GtkWidget *light;
    GtkLabel *summary;
    App *app;
};

G_DEFINE_FINAL_TYPE(StatusLine, status_line, GTK_TYPE_BUTTON)

static void update(gpointer widget)
{
    static const char *const healths[] = {"good", "limited", "down"};
    StatusLine *self = widget;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    NetworkStatus status = network_status(pool);
    label_set(self->summary, status.summary);
    widget_set_spoken_name(self, status.spoken);
    for (gsize i = 0; i < G_N_ELEMENTS(healths); i++)
        widget_set_class(self->light, healths[i], g_str_equal(status.health, healths[i]));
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
