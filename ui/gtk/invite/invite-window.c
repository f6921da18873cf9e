#include "ui/gtk/invite/invite-window.h"

#include "src/view/invite/questions.h"
#include "ui/gtk/invite/full-screen.h"
#include "ui/gtk/invite/poster.h"
#include "ui/gtk/shell/dialogs.h"
#include "ui/gtk/who/prompt.h"
#include "ui/gtk/widgets/card-list.h"
#include "ui/gtk/widgets/popover.h"

#include <glib/gi18n.h>

#define PARLOUR_TYPE_INVITE_PANE (invite_pane_get_type())
G_DECLARE_FINAL_TYPE(InvitePane, invite_pane, PARLOUR, INVITE_PANE, GtkBox)

enum { WIDTH = 460, HEIGHT = 680, BESIDE_QR = 290, SMALLEST_QR = 150, LARGEST_QR = 264 };

struct _InvitePane {
    GtkBox parent;
    GtkWidget *invitation, *networks, *trouble, *list;
    GtkWidget *readmit_all, *dismiss, *full_screen, *new_code, *door;
    GtkLabel *notice, *audience, *or_type, *address, *code, *advice, *heading, *footnote, *problem;
    PosterArea *qr;
    CardList *returning, *guests;
    GtkWidget *projected; /* NULL unless it is up */
    App *app;
};

G_DEFINE_FINAL_TYPE(InvitePane, invite_pane, GTK_TYPE_BOX)

typedef GtkPopover NetworkMenu;
typedef GtkPopoverClass NetworkMenuClass;
GType network_menu_get_type(void);
G_DEFINE_TYPE(NetworkMenu, network_menu, GTK_TYPE_POPOVER)

static void network_menu_class_init(NetworkMenuClass *klass)
{
    popover_class_prepare(klass);
}

static void network_menu_init(NetworkMenu *self)
{
    gtk_popover_set_position(self, GTK_POS_BOTTOM);
}

static void on_networks(InvitePane *self)
{
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const InviteView *view = invite_view(pool);
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "visible", TRUE, "orientation",
                                  GTK_ORIENTATION_VERTICAL, "margin", 10, NULL);
    GtkWidget *menu = g_object_new(network_menu_get_type(), "child", box, NULL);
    for (guint i = 0; i < view->network_count; i++) {
        GtkWidget *item = g_object_new(GTK_TYPE_MODEL_BUTTON, "role", GTK_BUTTON_ROLE_RADIO,
                                       "active", i == view->network_chosen, NULL);
        button_bind(item, &view->networks[i]);
        gtk_container_add(GTK_CONTAINER(box), item);
    }
    popover_open(menu, self->networks);
}

static void embolden(GtkLabel *label, const char *part)
{
    const char *text = gtk_label_get_text(label);
    PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_BOLD);
    bold->start_index = strstr(text, part) - text;
    bold->end_index = bold->start_index + strlen(part);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, bold);
    gtk_label_set_attributes(label, attributes);
}

static void show_poster(InvitePane *self, const Poster *poster)
{
    label_set(self->audience, poster->audience);
    poster_area_show(self->qr, poster->qr.side ? poster : NULL, POSTER_QR_ALONE);
    label_set(self->or_type, poster->or_type);
    label_set(self->address, poster->address);
    if (strstr(gtk_label_get_text(self->code), poster->words))
        return;
    label_set(self->code, poster->code_line);
    embolden(self->code, poster->words);
}

static void update(gpointer widget)
{
    InvitePane *self = widget;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const InviteView *view = invite_view(pool);
    label_show(self->notice, view->notice);
    gtk_widget_set_visible(self->invitation, view->poster != NULL);
    if (view->poster)
        show_poster(self, view->poster);
    gtk_widget_set_visible(self->networks, view->network_count > 0);
    label_show(self->advice, view->advice);
    gtk_widget_set_visible(self->trouble, view->advice != NULL);

    card_list_show(self->returning, &view->returning);
    button_bind(self->readmit_all, &view->readmit_all);
    gtk_widget_set_visible(self->list, view->heading != NULL);
    label_show(self->heading, view->heading);
    card_list_show(self->guests, &view->guests);
    label_show(self->footnote, view->footnote);
    button_bind(self->dismiss, &view->dismiss);
    button_bind(self->full_screen, &view->full_screen);
    button_bind(self->new_code, &view->new_code);
    button_bind(self->door, &view->door);
}

static void on_answer(gpointer pane, const Request *request)
{
    InvitePane *self = pane;
    g_autoptr(GError) error = NULL;
    if (request)
        command_run(self->app, AUDIENCE_OWNER, request, NULL, &error);
    label_show(self->problem, error ? error->message : NULL);
    widget_announce(self, error ? error->message : NULL);
}

static void ask(InvitePane *self, Card question)
{
    if (question.title)
        prompt_ask(self, &question, on_answer);
}

static void act_rename(GSimpleAction *action, GVariant *guest, gpointer self)
{
    g_autoptr(Pool) pool = pool_new(PARLOUR_INVITE_PANE(self)->app, AUDIENCE_OWNER);
    ask(self, rename_guest_question(pool, g_variant_get_string(guest, NULL)));
}

static void act_remove(GSimpleAction *action, GVariant *guest, gpointer self)
{
    g_autoptr(Pool) pool = pool_new(PARLOUR_INVITE_PANE(self)->app, AUDIENCE_OWNER);
    ask(self, remove_guest_question(pool, g_variant_get_string(guest, NULL)));
}

static void act_dismiss(GSimpleAction *action, GVariant *unused, gpointer self)
{
    g_autoptr(Pool) pool = pool_new(PARLOUR_INVITE_PANE(self)->app, AUDIENCE_OWNER);
    ask(self, dismiss_guests_question(pool));
}

static void act_full_screen(GSimpleAction *action, GVariant *unused, gpointer pane)
{
    InvitePane *self = pane;
    if (self->projected) {
        gtk_window_present(GTK_WINDOW(self->projected));
        return;
    }
    self->projected = full_screen_open(GTK_WINDOW(gtk_widget_get_toplevel(pane)), self->app);
    g_signal_connect(self->projected, "destroy", G_CALLBACK(gtk_widget_destroyed),
                     &self->projected);
}

static void invite_pane_destroy(GtkWidget *widget)
{
    g_clear_pointer(&PARLOUR_INVITE_PANE(widget)->projected, gtk_widget_destroy);
    GTK_WIDGET_CLASS(invite_pane_parent_class)->destroy(widget);
}

static void invite_pane_class_init(InvitePaneClass *klass)
{
    GTK_WIDGET_CLASS(klass)->destroy = invite_pane_destroy;
    g_type_ensure(PARLOUR_TYPE_CARD_LIST);
    g_type_ensure(PARLOUR_TYPE_POSTER_AREA);
    USE_TEMPLATE("invite/invite-window.ui");
    BIND_CHILD(InvitePane, notice);
    BIND_CHILD(InvitePane, invitation);
    BIND_CHILD(InvitePane, audience);
    BIND_CHILD(InvitePane, networks);
    BIND_CHILD(InvitePane, qr);
    BIND_CHILD(InvitePane, or_type);
    BIND_CHILD(InvitePane, address);
    BIND_CHILD(InvitePane, code);
    BIND_CHILD(InvitePane, trouble);
    BIND_CHILD(InvitePane, advice);
    BIND_CHILD(InvitePane, returning);
    BIND_CHILD(InvitePane, readmit_all);
    BIND_CHILD(InvitePane, list);
    BIND_CHILD(InvitePane, heading);
    BIND_CHILD(InvitePane, dismiss);
    BIND_CHILD(InvitePane, guests);
    BIND_CHILD(InvitePane, footnote);
    BIND_CHILD(InvitePane, problem);
    BIND_CHILD(InvitePane, full_screen);
    BIND_CHILD(InvitePane, new_code);
    BIND_CHILD(InvitePane, door);
    BIND_CALLBACK(on_networks);
}

static void invite_pane_init(InvitePane *self)
{
    static const GActionEntry actions[] = {
        {"rename", act_rename, "s"},
        {"remove", act_remove, "s"},
        {"dismiss", act_dismiss},
        {"full-screen", act_full_screen},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    actions_add_group(self, "invite", actions, G_N_ELEMENTS(actions), self);
}

static int height_that_fits(GtkWindow *parent)
{
    enum { FRAME = 100 };
    GdkWindow *window = gtk_widget_get_window(GTK_WIDGET(parent));
    GdkRectangle room;
    gdk_monitor_get_workarea(
        gdk_display_get_monitor_at_window(gdk_window_get_display(window), window), &room);
    return MIN(HEIGHT, room.height - FRAME);
}

GtkWidget *invite_window_new(GtkWindow *parent, App *app)
{
    InvitePane *self = g_object_new(PARLOUR_TYPE_INVITE_PANE, NULL);
    self->app = app;
    int height = height_that_fits(parent);
    GtkWindow *window = dialog_frame(_("Invite Guests"), GTK_WIDGET(self), WIDTH, height);
    gtk_widget_set_size_request(GTK_WIDGET(self->qr), -1,
                                CLAMP(height - BESIDE_QR, SMALLEST_QR, LARGEST_QR));
    widget_follow(self, app, update);
    gtk_widget_grab_focus(self->full_screen);
    return GTK_WIDGET(window);
}
