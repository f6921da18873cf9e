#include "ui/gtk/lobby/empty-lobby.h"

#include "ui/gtk/network/connect-box.h"

struct _EmptyLobby {
    GtkBox parent;
    GtkLabel *advice;
    GtkWidget *invite;
    GtkContainer *connect;
};

G_DEFINE_FINAL_TYPE(EmptyLobby, empty_lobby, GTK_TYPE_BOX)

void empty_lobby_advise(GtkWidget *widget, const char *advice, const Button *invite)
{
    button_bind(PARLOUR_EMPTY_LOBBY(widget)->invite, invite);
    label_show(PARLOUR_EMPTY_LOBBY(widget)->advice, advice);
}

static void empty_lobby_class_init(EmptyLobbyClass *klass)
{
    USE_TEMPLATE("lobby/empty-lobby.ui");
    BIND_CHILD(EmptyLobby, advice);
    BIND_CHILD(EmptyLobby, invite);
    BIND_CHILD(EmptyLobby, connect);
}

static void empty_lobby_init(EmptyLobby *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *empty_lobby_new(App *app)
{
    EmptyLobby *self = g_object_new(PARLOUR_TYPE_EMPTY_LOBBY, NULL);
    gtk_container_add(self->connect, connect_box_new(app));
    return GTK_WIDGET(self);
}
