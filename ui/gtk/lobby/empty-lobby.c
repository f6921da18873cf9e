#include "ui/gtk/lobby/empty-lobby.h"

#include "src/app/network/network.h"
#include "ui/gtk/network/connect-box.h"

struct _EmptyLobby {
    GtkBox parent;
    GtkLabel *advice;
    GtkContainer *connect;
    App *app;
};

G_DEFINE_FINAL_TYPE(EmptyLobby, empty_lobby, GTK_TYPE_BOX)

static void update(gpointer widget)
{
    EmptyLobby *self = widget;
    g_autoptr(NetworkReport) report = network_report(self->app->network);
    g_autoptr(GString) paragraphs = g_string_new(report->advice);
    g_string_replace(paragraphs, "\n", "\n\n", 0);
    label_show(self->advice, paragraphs->str);
}

static void empty_lobby_class_init(EmptyLobbyClass *klass)
{
    USE_TEMPLATE("lobby/empty-lobby.ui");
    BIND_CHILD(EmptyLobby, advice);
    BIND_CHILD(EmptyLobby, connect);
}

static void empty_lobby_init(EmptyLobby *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *empty_lobby_new(App *app)
{
    EmptyLobby *self = g_object_new(PARLOUR_TYPE_EMPTY_LOBBY, NULL);
    self->app = app;
    gtk_container_add(self->connect, connect_box_new(app));
    widget_follow(self, app, update);
    return GTK_WIDGET(self);
}
