#include "ui/gtk/who/who.h"

#include "src/app/switching/switching.h"
#include "src/common/text.h"
#include "ui/gtk/shell/dialogs.h"
#include "ui/gtk/who/who-private.h"
#include "ui/gtk/who/who-row.h"

#include <glib/gi18n.h>

enum { WIDTH = 440, HEIGHT = 440 };

G_DEFINE_FINAL_TYPE(Who, who, GTK_TYPE_BOX)

gboolean who_is_playing(Who *self, const char *id)
{
    return self->app && id && g_strcmp0(id, switching_profile_id(self->app->switching)) == 0;
}

static void update_players(Who *self)
{
    g_autoptr(GPtrArray) list = profiles_list();
    g_autoptr(GString) listed = g_string_new(NULL);
    for (guint i = 0; i < list->len; i++) {
        const ProfileInfo *info = list->pdata[i];
        g_string_append_printf(listed, "%s/%s/%d\n", info->id, info->name, info->in_use);
    }
    if (g_strcmp0(listed->str, self->listed) == 0)
        return;
    g_free(self->listed);
    self->listed = g_strdup(listed->str);

    g_list_free_full(gtk_container_get_children(self->players), (GDestroyNotify)gtk_widget_destroy);
    for (guint i = 0; i < list->len; i++) {
        const ProfileInfo *info = list->pdata[i];
        const Player *playing =
            who_is_playing(self, info->id) ? roster_self(self->app->roster) : NULL;
        gtk_container_add(self->players, who_row_new(info, playing));
    }
    gtk_widget_set_visible(GTK_WIDGET(self->players), list->len > 0);
}

static void update_conversations(Who *self)
{
    g_autoptr(GPtrArray) others = chat_correspondents(self->app->chat);
    for (guint i = 0; i < others->len; i++) {
        const Player *player = others->pdata[i];
        CardContent card = {"plain", NULL, &player->key, player->name, player->label};
        card.buttons[0] = (CardButton){C_("conversation", "Clear…"), "who.clear"};
        card_list_put(self->conversations, &card);
    }
    card_list_finish(self->conversations);
    gtk_widget_set_visible(self->chats, others->len > 0);
}

static void update(Who *self)
{
    if (gtk_widget_in_destruction(GTK_WIDGET(self)) || !self->players)
        return;
    update_players(self);
    if (self->app)
        update_conversations(self);
}

void who_tell(Who *self, const GError *error, const char *news)
{
    g_autofree char *text = text_clean(error ? error->message : news ? news : "");
    label_show(self->outcome, text);
    widget_set_class(self->outcome, "problem", error != NULL);
    widget_announce(self, text);
    update(self);
}

static void close_window(Who *self)
{
    gtk_window_close(GTK_WINDOW(gtk_widget_get_toplevel(GTK_WIDGET(self))));
}

static gboolean choose_first(Who *self, const char *id, const char *name, GError **error)
{
    g_autofree char *clean = name ? text_to_name(name, error) : NULL;
    g_autoptr(ProfileInfo) info = id ? profile_info_read(id) : NULL;
    if (name && !clean)
        return FALSE;
    if (info && info->in_use)
        return profiles_refuse_busy(id, error);
    app_options_choose(self->options, id, clean);
    close_window(self);
    return TRUE;
}

void who_choose(Who *self, const char *id, const char *name)
{
    g_autoptr(GError) error = NULL;
    if (!self->app)
        choose_first(self, id, name, &error);
    else if (who_is_playing(self, id))
        close_window(self);
    else
        switching_switch_player(self->app->switching, id, name, &error);
    if (error)
        who_tell(self, error, NULL);
}

static void on_row_activated(Who *self, GtkWidget *row)
{
    g_autofree char *id = g_strdup(who_row_id(row));
    who_choose(self, id, NULL);
}

/* A second Sam must not be let into the first one's profile by asking to be added. */
static void on_add(Who *self)
{
    g_autofree char *name = text_clean(gtk_entry_get_text(self->name));
    g_autoptr(GError) error = NULL;
    if (!*name)
        gtk_widget_grab_focus(GTK_WIDGET(self->name));
    else if (profiles_check_name(NULL, name, &error))
        who_choose(self, NULL, name);
    else
        who_tell(self, error, NULL);
}

static void on_visitor(Who *self)
{
    who_choose(self, NULL, NULL);
}

static void on_load(Who *self)
{
    widget_act(self, "who.load", NULL);
}

static void on_event(Who *self, const Event *event)
{
    if (event->kind == EVENT_CHAT && event->scope == SCOPE_PRIVATE)
        update_conversations(self);
}

static void who_finalize(GObject *object)
{
    g_free(PARLOUR_WHO(object)->listed);
    g_free(PARLOUR_WHO(object)->saving);
    G_OBJECT_CLASS(who_parent_class)->finalize(object);
}

static void who_class_init(WhoClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = who_finalize;
    g_type_ensure(PARLOUR_TYPE_CARD_LIST);
    USE_TEMPLATE("who/who.ui");
    BIND_CHILD(Who, players);
    BIND_CHILD(Who, name);
    BIND_CHILD(Who, chats);
    BIND_CHILD(Who, conversations);
    BIND_CHILD(Who, outcome);
    BIND_CALLBACK(on_row_activated);
    BIND_CALLBACK(on_add);
    BIND_CALLBACK(on_visitor);
    BIND_CALLBACK(on_load);
}

static void who_init(Who *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static GtkWidget *window_new(App *app, AppOptions *options)
{
    Who *self = g_object_new(PARLOUR_TYPE_WHO, NULL);
    self->app = app;
    self->options = options;
    GtkWidget *window =
        GTK_WIDGET(dialog_frame(_("Who Is Playing?"), GTK_WIDGET(self), WIDTH, HEIGHT));
    who_install_actions(self, window);
    /* Other copies of Parlour come and go while this window is not in front. */
    g_signal_connect_object(window, "notify::is-active", G_CALLBACK(update), self,
                            G_CONNECT_SWAPPED);
    if (app)
        widget_listen(self, app, G_CALLBACK(on_event));
    update(self);
    return window;
}

GtkWidget *who_window_new(App *app)
{
    return window_new(app, NULL);
}

GtkWidget *who_window_new_first(AppOptions *options)
{
    GtkWidget *window = window_new(NULL, options);
    g_object_set(window, "type-hint", GDK_WINDOW_TYPE_HINT_NORMAL, "window-position",
                 GTK_WIN_POS_CENTER, NULL);
    return window;
}
