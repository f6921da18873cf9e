#include "ui/gtk/network/network-panel.h"

#include "src/app/network/network.h"
#include "src/app/network/strangers.h"
#include "ui/gtk/network/connect-box.h"
#include "ui/gtk/widgets/card-list.h"
#include "ui/gtk/widgets/popover.h"

#include <glib/gi18n.h>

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

static void update_facts(NetworkPanel *self)
{
    g_autoptr(NetworkReport) report = network_report(self->app->network);
    g_autofree char *addresses = g_strjoinv("\n", report->addresses);
    g_autofree char *port = g_strdup_printf("%d", report->port);
    g_autofree char *links = g_strdup_printf("%u", report->links);
    label_set(self->addresses, *addresses ? addresses : _("No network is connected"));
    label_set(self->port, port);
    label_set(self->discovery, report->discovery);
    label_set(self->links, links);
}

static void update_log(NetworkPanel *self)
{
    const GPtrArray *lines = network_log_lines(self->app->network);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = lines->len; i-- > 0;) {
        const NetworkLogLine *line = lines->pdata[i];
        g_autoptr(GDateTime) date = g_date_time_new_from_unix_local(line->date);
        g_autofree char *time = date ? g_date_time_format(date, "%T") : g_strdup("");
        /* The mark keeps a line that starts with an Arabic name from turning round. */
        g_autofree char *markup = g_markup_printf_escaped("\u200e<b>%s</b>  %s", time, line->text);
        g_string_append_printf(text, "%s%s", markup, i ? "\n" : "");
    }
    if (g_strcmp0(gtk_label_get_label(self->log), text->str) != 0)
        gtk_label_set_markup(self->log, text->str);
}

static void update_typed(NetworkPanel *self)
{
    const GPtrArray *typed = network_typed_addresses(self->app->network);
    for (guint i = 0; i < typed->len; i++) {
        CardContent card = {"plain", typed->pdata[i], .title = typed->pdata[i]};
        card.buttons[0] = (CardButton){_("Forget"), "lobby.forget-address"};
        card_list_put(self->typed, &card);
    }
    card_list_finish(self->typed);
}

static void update_room(NetworkPanel *self)
{
    gboolean in_room = network_in_room(self->app->network);
    gboolean locked = settings_is_locked(self->app->settings, SETTING_ROOM);
    label_set(self->room_state,
              in_room ? _("You are in a room. Only players with its passphrase can see you.")
                      : _("You are in the open lobby. Players who enter the same passphrase see "
                          "only each other."));
    gtk_widget_set_visible(self->room_controls, !locked);
    gtk_widget_set_visible(self->room_locked, locked);
    gtk_widget_set_visible(self->leave_room, in_room);
}

static void update_subnets(NetworkPanel *self)
{
    g_autofree char *state = network_describe_subnets(self->app->network);
    label_set(self->subnets_state, state);
    gtk_widget_set_visible(self->subnets_controls,
                           !settings_is_locked(self->app->settings, SETTING_SUBNETS));
}

static void on_save_subnets(NetworkPanel *self)
{
    g_autoptr(GError) error = NULL;
    network_admit_subnets(self->app->network, gtk_entry_get_text(self->subnets), &error);
    label_show(self->subnets_problem, error ? error->message : NULL);
}

static void update(gpointer widget)
{
    update_facts(widget);
    update_log(widget);
    update_typed(widget);
    update_subnets(widget);
    update_room(widget);
}

static void change_room(NetworkPanel *self, const char *passphrase)
{
    g_autoptr(GError) error = NULL;
    if (network_set_room(self->app->network, passphrase, &error) && !passphrase)
        gtk_entry_set_text(self->passphrase, "");
    label_show(self->room_problem, error ? error->message : NULL);
}

static void on_enter_room(NetworkPanel *self)
{
    change_room(self, gtk_entry_get_text(self->passphrase));
}

static void on_leave_room(NetworkPanel *self)
{
    change_room(self, NULL);
}

static void on_generate(NetworkPanel *self)
{
    g_autofree char *passphrase = network_invent_passphrase();
    gtk_entry_set_text(self->passphrase, passphrase);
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
    if (network_passphrase(app->network))
        gtk_entry_set_text(self->passphrase, network_passphrase(app->network));
    g_autofree char *subnets = network_admitted_subnets(app->network);
    gtk_entry_set_text(self->subnets, subnets);
    widget_follow(self, app, update);
    popover_open(self, anchor);
    /* Left alone, GTK would focus the first label and select its text. */
    gtk_widget_child_focus(connect, GTK_DIR_TAB_FORWARD);
    gtk_label_select_region(self->addresses, 0, 0);
}
