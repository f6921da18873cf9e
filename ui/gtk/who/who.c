#include "ui/gtk/who/who.h"

#include "src/common/text.h"
#include "ui/gtk/library/chooser.h"
#include "ui/gtk/shell/dialogs.h"
#include "ui/gtk/who/prompt.h"
#include "ui/gtk/who/who-row.h"
#include "ui/gtk/widgets/card-list.h"

#include <glib/gi18n.h>

enum { WIDTH = 440, HEIGHT = 440 };

#define PARLOUR_TYPE_WHO (who_get_type())
G_DECLARE_FINAL_TYPE(Who, who, PARLOUR, WHO, GtkBox)

struct _Who {
    GtkBox parent;
    GtkContainer *players;
    GtkEntry *name;
    GtkWidget *chats;
    CardList *conversations;
    GtkLabel *outcome;

    App *app; /* or NULL, and then: */
    BeforeStart before;
    char *listed;  /* all that the rows say, to tell when they must be made again */
    char *playing; /* the id of the app's profile */
    char *saving;  /* the profile for which a file is being chosen */
};

G_DEFINE_FINAL_TYPE(Who, who, GTK_TYPE_BOX)

static void update_players(Who *self, const LoginView *view)
{
    g_autoptr(GString) listed = g_string_new(NULL);
    for (const LoginPlayer *one = view->players; one < view->players + view->count; one++)
        g_string_append_printf(listed, "%s/%s/%d\n", one->id, one->name, one->in_use);
    if (g_strcmp0(listed->str, self->listed) == 0)
        return;
    g_free(self->listed);
    self->listed = g_strdup(listed->str);

    g_list_free_full(gtk_container_get_children(self->players), (GDestroyNotify)gtk_widget_destroy);
    for (const LoginPlayer *one = view->players; one < view->players + view->count; one++) {
        gtk_container_add(self->players, who_row_new(one));
        if (one->playing && !self->playing)
            self->playing = g_strdup(one->id);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->players), view->count > 0);
}

static void update_conversations(Who *self)
{
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    Cards cards = login_conversations(pool);
    card_list_show(self->conversations, &cards);
    gtk_widget_set_visible(self->chats, cards.count > 0);
}

static void update(Who *self)
{
    if (gtk_widget_in_destruction(GTK_WIDGET(self)) || !self->players)
        return;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    update_players(self, login_view(pool));
    if (self->app)
        update_conversations(self);
}

/* Says how something went, and brings the page up to date. Either may be NULL. */
static void tell(Who *self, const GError *error, const char *news)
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

static const Consent *awaited(Who *self)
{
    return self->app ? consent_awaited(self->app) : self->before.consent;
}

/* Returns the command's answer, if any. */
static char *run(Who *self, const Request *request, GError **error)
{
    char *reply = NULL;
    if (self->app)
        command_run(self->app, AUDIENCE_OWNER, request, &reply, error);
    else
        before_start_run(&self->before, request, &reply, error);
    return reply;
}

static void send_request(gpointer widget, const Request *request)
{
    Who *self = widget;
    g_autoptr(GError) error = NULL;
    g_free(run(self, request ? request : &(Request){"player cancel"}, &error));
    tell(self, error, NULL);
    if (self->before.chosen)
        close_window(self);
}

/* For a request that may need consent. */
static void propose(Who *self, Request request)
{
    send_request(self, NULL);
    send_request(self, &request);
    if (!awaited(self))
        return;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    Card question = consent_question(pool, awaited(self));
    prompt_ask(self, &question, send_request);
}

static void on_row_activated(Who *self, GtkWidget *row)
{
    g_autofree char *player = g_strconcat("#", who_row_id(row), NULL);
    if (g_strcmp0(who_row_id(row), self->playing) == 0)
        close_window(self);
    else
        send_request(self, &(Request){"player switch", {player}});
}

static void on_add(Who *self)
{
    g_autofree char *name = text_clean(gtk_entry_get_text(self->name));
    if (*name)
        send_request(self, &(Request){"player add", {name}});
    else
        gtk_widget_grab_focus(GTK_WIDGET(self->name));
}

static void on_visitor(Who *self)
{
    send_request(self, &(Request){"player visitor"});
}

static void on_backup_chosen(gpointer self, char **paths)
{
    propose(self, (Request){"player load", {paths[0]}});
}

static void on_load(Who *self)
{
    chooser_open(self, _("Load a Backup"), FALSE, on_backup_chosen);
}

static void act_rename(GSimpleAction *action, GVariant *id, gpointer data)
{
    Who *self = data;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    Card question = rename_question(pool, g_variant_get_string(id, NULL));
    prompt_ask(self, &question, send_request);
}

static void act_remove(GSimpleAction *action, GVariant *id, gpointer self)
{
    g_autofree char *player = g_strconcat("#", g_variant_get_string(id, NULL), NULL);
    propose(self, (Request){"player remove", {player}});
}

static void act_clear(GSimpleAction *action, GVariant *player, gpointer data)
{
    Who *self = data;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    Card question = clear_question(pool, g_variant_get_string(player, NULL));
    if (question.title)
        prompt_ask(self, &question, send_request);
}

/* The chooser has already asked whether to replace a file. */
static void on_place_chosen(gpointer owner, char **paths)
{
    Who *self = owner;
    g_autoptr(GError) error = NULL;
    g_autofree char *reply =
        run(self, &(Request){"player save-one", {self->saving, paths[0]}}, &error);
    if (!error && awaited(self)) {
        g_free(reply);
        reply = run(self, &(Request){"player confirm"}, &error);
    }
    tell(self, error, reply);
}

static void act_save(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    Who *self = data;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const char *id = g_variant_get_string(parameter, NULL);
    g_free(self->saving);
    self->saving = g_strconcat("#", id, NULL);
    g_autofree char *name = chooser_file_name(backup_stem(pool, id), "parlour");
    chooser_ask_place(self, _("Save a Backup"), name, on_place_chosen);
}

static void on_event(Who *self, const Event *event)
{
    if (event->kind == EVENT_CHAT && event->scope == SCOPE_PRIVATE)
        update_conversations(self);
}

static void who_finalize(GObject *object)
{
    Who *self = PARLOUR_WHO(object);
    g_clear_pointer(&self->before.consent, consent_free);
    g_free(self->listed);
    g_free(self->playing);
    g_free(self->saving);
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
    static const GActionEntry actions[] = {
        {"rename", act_rename, "s"},
        {"remove", act_remove, "s"},
        {"clear", act_clear, "s"},
        {"save", act_save, "s"},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    actions_add_group(self, "who", actions, G_N_ELEMENTS(actions), self);
}

static GtkWidget *window_new(App *app, AppOptions *options)
{
    Who *self = g_object_new(PARLOUR_TYPE_WHO, NULL);
    self->app = app;
    self->before.options = options;
    GtkWidget *window =
        GTK_WIDGET(dialog_frame(_("Who Is Playing?"), GTK_WIDGET(self), WIDTH, HEIGHT));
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
