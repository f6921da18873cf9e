#include "ui/gtk/network/network-panel.h"

#include "src/view/network/network.h"
#include "ui/gtk/network/connect-box.h"
#include "ui/gtk/widgets/card-list.h"
#include "ui/gtk/widgets/popover.h"

struct _NetworkPanel {
    GtkPopover parent;
    GtkLabel *addresses, *port, *discovery, *links, *log, *room_state, *room_problem;
    GtkLabel *subnets_state, *subnets_problem;
    GtkContainer *connect;
    CardList *typed;
    GtkEntry *passphrase, *subnets;
    GtkWidget *room_controls, *room_locked, *leave_room, *subnets_controls;
    App *app;
};

G_DEFINE_FINAL_TYPE(NetworkPanel, network_panel, GTK_TYPE_POPOVER)

static void update_log(NetworkPanel *self, const NetworkView *view)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = view->log_count; i-- > 0;) {
        /* The mark keeps a line that starts with an Arabic name from turning round. */
        g_autofree char *markup =
            g_markup_printf_escaped("\u200e<b>%s</b>  %s", view->log[i].time, view->log[i].text);
        g_string_append_printf(text, "%s%s", markup, i ? "\n" : "");
    }
    if (g_strcmp0(gtk_label_get_label(self->log), text->str) != 0)
        gtk_label_set_markup(self->log, text->str);
}

static void update(gpointer widget)
{
    NetworkPanel *self = widget;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const NetworkView *view = network_view(pool);
    label_set(self->addresses, view->addresses);
    label_set(self->port, view->port);
    label_set(self->discovery, view->discovery);
    label_set(self->links, view->links);
    update_log(self, view);
    card_list_show(self->typed, &view->typed);
    label_set(self->subnets_state, view->subnets_state);
    gtk_widget_set_visible(self->subnets_controls, !view->subnets_locked);
    label_set(self->room_state, view->room_state);
    gtk_widget_set_visible(self->room_controls, !view->room_locked);
    gtk_widget_set_visible(self->room_locked, view->room_locked);
    gtk_widget_set_visible(self->leave_room, view->in_room);
}

/* A refusal stands beside the field, since the panel would cover a toast. */
static gboolean send_request(NetworkPanel *self, Request request, GtkLabel *problem)
{
    g_autoptr(GError) error = NULL;
    command_run(self->app, AUDIENCE_OWNER, &request, NULL, &error);
    label_show(problem, error ? error->message : NULL);
    return !error;
}

static void on_save_subnets(NetworkPanel *self)
{
    const char *list = gtk_entry_get_text(self->subnets);
    send_request(self, (Request){"subnets", {*list ? list : "none"}}, self->subnets_problem);
}

static void on_enter_room(NetworkPanel *self)
{
    const char *passphrase = gtk_entry_get_text(self->passphrase);
    if (*passphrase)
        send_request(self, (Request){"room join", {passphrase}}, self->room_problem);
    else
        gtk_widget_grab_focus(GTK_WIDGET(self->passphrase));
}

static void on_leave_room(NetworkPanel *self)
{
    if (send_request(self, (Request){"room leave"}, self->room_problem))
        gtk_entry_set_text(self->passphrase, "");
}

static void on_generate(NetworkPanel *self)
{
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    gtk_entry_set_text(self->passphrase, network_new_passphrase(pool));
}

static void network_panel_class_init(NetworkPanelClass *klass)
{
    g_type_ensure(PARLOUR_TYPE_CARD_LIST);
    popover_class_prepare(klass);
    USE_TEMPLATE("network/network-panel.ui");
    BIND_CHILD(NetworkPanel, addresses);
    BIND_CHILD(NetworkPanel, port);
    BIND_CHILD(NetworkPanel, discovery);
    BIND_CHILD(NetworkPanel, links);
    BIND_CHILD(NetworkPanel, log);
    BIND_CHILD(NetworkPanel, connect);
    BIND_CHILD(NetworkPanel, typed);
    BIND_CHILD(NetworkPanel, passphrase);
    BIND_CHILD(NetworkPanel, room_state);
    BIND_CHILD(NetworkPanel, room_problem);
    BIND_CHILD(NetworkPanel, room_controls);
    BIND_CHILD(NetworkPanel, room_locked);
    BIND_CHILD(NetworkPanel, leave_room);
    BIND_CHILD(NetworkPanel, subnets);
    BIND_CHILD(NetworkPanel, subnets_state);
    BIND_CHILD(NetworkPanel, subnets_controls);
    BIND_CHILD(NetworkPanel, subnets_problem);
    BIND_CALLBACK(on_save_subnets);
    BIND_CALLBACK(on_enter_room);
    BIND_CALLBACK(on_leave_room);
    BIND_CALLBACK(on_generate);
}

static void network_panel_init(NetworkPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void network_panel_open(gpointer anchor, App *app)
{
    NetworkPanel *self = g_object_new(PARLOUR_TYPE_NETWORK_PANEL, NULL);
    self->app = app;
    GtkWidget *connect = connect_box_new(app);
    gtk_container_add(self->connect, connect);
    g_autoptr(Pool) pool = pool_new(app, AUDIENCE_OWNER);
    const NetworkView *view = network_view(pool);
    if (view->passphrase)
        gtk_entry_set_text(self->passphrase, view->passphrase);
    gtk_entry_set_text(self->subnets, view->subnets);
    widget_follow(self, app, update);
    popover_open(self, anchor);
    /* Left alone, GTK would focus the first label and select its text. */
    gtk_widget_child_focus(connect, GTK_DIR_TAB_FORWARD);
    gtk_label_select_region(self->addresses, 0, 0);
}
