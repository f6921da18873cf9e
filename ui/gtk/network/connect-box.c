#include "ui/gtk/network/connect-box.h"

#include "src/view/network/network.h"

struct _ConnectBox {
    GtkBox parent;
    GtkEntry *address;
    GtkLabel *answer;
    App *app;
};

G_DEFINE_FINAL_TYPE(ConnectBox, connect_box, GTK_TYPE_BOX)

static void clear_answer(gpointer widget)
{
    label_show(PARLOUR_CONNECT_BOX(widget)->answer, NULL);
}

static void on_connect(ConnectBox *self)
{
    g_autofree char *address = g_strstrip(g_strdup(gtk_entry_get_text(self->address)));
    if (!*address) {
        gtk_widget_grab_focus(GTK_WIDGET(self->address));
        return;
    }
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    g_autoptr(GError) error = NULL;
    if (command_run(self->app, AUDIENCE_OWNER, &(Request){"connect", {address}}, NULL, &error))
        gtk_entry_set_text(self->address, "");
    label_show(self->answer, error ? error->message : network_trying(pool, address));
    widget_set_class(self->answer, "problem", error != NULL);
    widget_update_when_stale(self, pool, clear_answer);
}

static void connect_box_class_init(ConnectBoxClass *klass)
{
    USE_TEMPLATE("network/connect-box.ui");
    BIND_CHILD(ConnectBox, address);
    BIND_CHILD(ConnectBox, answer);
    BIND_CALLBACK(on_connect);
}

static void connect_box_init(ConnectBox *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *connect_box_new(App *app)
{
    ConnectBox *self = g_object_new(PARLOUR_TYPE_CONNECT_BOX, NULL);
    self->app = app;
    return GTK_WIDGET(self);
}
