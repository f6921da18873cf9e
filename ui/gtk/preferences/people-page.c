#include "ui/gtk/preferences/people-page.h"

#include "src/view/preferences/preferences.h"
#include "ui/gtk/preferences/rows.h"
#include "ui/gtk/who/naming.h"
#include "ui/gtk/widgets/card-list.h"
#include "ui/gtk/widgets/choices.h"

#include <glib/gi18n.h>

struct _PeoplePage {
    GtkBox parent;
    GtkWidget *name_controls, *room, *nobody;
    GtkEntry *name;
    GtkBox *chat_choices;
    GtkWidget *chat_modes[CHAT_MODES];
    CardList *blocked;
    App *app;
    char *shown_name;
};

G_DEFINE_FINAL_TYPE(PeoplePage, people_page, GTK_TYPE_BOX)

static void update(gpointer widget)
{
    PeoplePage *self = widget;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const PreferencesView *view = preferences_view(pool);
    /* Other changes must leave a half-typed name alone. */
    if (g_strcmp0(view->name, self->shown_name) != 0) {
        g_free(self->shown_name);
        self->shown_name = g_strdup(view->name);
        gtk_entry_set_text(self->name, view->name);
    }
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->chat_modes[view->chat_mode]), TRUE);
    row_set_locked(self->name_controls, view->name_locked);
    row_set_locked(self->room, view->room_locked);
    row_set_locked(self->chat_choices, view->chat_locked);
    card_list_show(self->blocked, &view->blocked);
    gtk_widget_set_visible(self->nobody, view->blocked.count == 0);
}

static void on_rename(PeoplePage *self)
{
    g_autoptr(GError) error = NULL;
    naming_submit(self, self->app, gtk_entry_get_text(self->name), &error);
    row_set_problem(self->name_controls, error ? error->message : NULL);
}

/* The room is in the main window's network panel, which this window would cover. */
static void on_room(PeoplePage *self)
{
    widget_activate_action(self, "win.network", NULL);
    gtk_window_close(GTK_WINDOW(gtk_widget_get_toplevel(GTK_WIDGET(self))));
}

static void on_chat(PeoplePage *self, GtkToggleButton *button)
{
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const PreferencesView *view = preferences_view(pool);
    int mode = choices_index(self->chat_choices);
    g_autoptr(GError) error = NULL;
    if (!gtk_toggle_button_get_active(button) || mode == view->chat_mode)
        return;
    if (!command_run(self->app, AUDIENCE_OWNER, &view->chat_modes[mode].request, NULL, &error))
        update(self);
    row_set_problem(self->chat_choices, error ? error->message : NULL);
}

static void add_name(PeoplePage *self, GtkWidget *group)
{
    self->name_controls = rows_add(group, _("Your Name"), NULL, g_object_new(GTK_TYPE_BOX, NULL));
    widget_set_class(self->name_controls, "linked", TRUE);
    self->name = g_object_new(GTK_TYPE_ENTRY, "width-chars", 16, NULL);
    widget_set_spoken_name(self->name, _("Your name"));
    GtkWidget *rename = gtk_button_new_with_label(_("Rename"));
    g_signal_connect_swapped(self->name, "activate", G_CALLBACK(on_rename), self);
    g_signal_connect_swapped(rename, "clicked", G_CALLBACK(on_rename), self);
    gtk_container_add(GTK_CONTAINER(self->name_controls), GTK_WIDGET(self->name));
    gtk_container_add(GTK_CONTAINER(self->name_controls), rename);
    gtk_widget_show_all(self->name_controls);
}

static void add_chat(PeoplePage *self, GtkWidget *group)
{
    self->chat_choices = rows_add(group, _("Chat"), NULL, gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const PreferencesView *view = preferences_view(pool);
    for (int mode = 0; mode < CHAT_MODES; mode++) {
        GtkWidget *button =
            choices_add(self->chat_choices, view->chat_modes[mode].label, mode == view->chat_mode);
        gtk_toggle_button_set_mode(GTK_TOGGLE_BUTTON(button), TRUE);
        g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_chat), self);
        self->chat_modes[mode] = button;
    }
}

static void add_blocked(PeoplePage *self, GtkWidget *group)
{
    self->blocked = g_object_new(PARLOUR_TYPE_CARD_LIST, "margin", 12, NULL);
    self->nobody =
        g_object_new(GTK_TYPE_LABEL, "label", _("Nobody is blocked."), "margin", 12, NULL);
    widget_set_class(self->nobody, "detail", TRUE);
    gtk_container_add(GTK_CONTAINER(group), GTK_WIDGET(self->blocked));
    gtk_container_add(GTK_CONTAINER(group), self->nobody);
}

static void people_page_finalize(GObject *object)
{
    g_free(PARLOUR_PEOPLE_PAGE(object)->shown_name);
    G_OBJECT_CLASS(people_page_parent_class)->finalize(object);
}

static void people_page_class_init(PeoplePageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = people_page_finalize;
}

static void people_page_init(PeoplePage *self)
{
    rows_init_page(self);
}

GtkWidget *people_page_new(App *app)
{
    PeoplePage *self = g_object_new(PARLOUR_TYPE_PEOPLE_PAGE, NULL);
    self->app = app;
    GtkWidget *group = rows_add_group(self, C_("page", "Lobby"));
    add_name(self, group);
    self->room =
        rows_add(group, _("Room"), NULL, gtk_button_new_with_label(_("Network and Room…")));
    g_signal_connect_swapped(self->room, "clicked", G_CALLBACK(on_room), self);
    add_chat(self, group);
    add_blocked(self, rows_add_group(self, _("Blocked Players")));
    widget_follow(self, app, update);
    return GTK_WIDGET(self);
}
