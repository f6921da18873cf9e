#include "ui/gtk/chat/chat-pane.h"

#include "ui/gtk/chat/chat-view.h"

#include <glib/gi18n.h>

struct _ChatPane {
    GtkNotebook parent;
    App *app;
    ChatView *everyone;
    ChatView *game; /* NULL until there has been one */
};

G_DEFINE_FINAL_TYPE(ChatPane, chat_pane, GTK_TYPE_NOTEBOOK)

static ChatView *add_view(ChatPane *self, Scope scope, const Key *key)
{
    ChatView *view = chat_view_new(self->app, scope, key);
    gtk_notebook_insert_page(GTK_NOTEBOOK(self), GTK_WIDGET(view), chat_view_tab(view),
                             scope == SCOPE_GAME ? 0 : -1);
    g_signal_connect_object(view, "map", G_CALLBACK(chat_pane_refresh), self, G_CONNECT_SWAPPED);
    return view;
}

static ChatView *private_view(ChatPane *self, const Key *key)
{
    g_autoptr(GList) views = gtk_container_get_children(GTK_CONTAINER(self));
    for (GList *item = views; item; item = item->next)
        if (chat_view_key(item->data) && key_equal(chat_view_key(item->data), key))
            return item->data;
    return add_view(self, SCOPE_PRIVATE, key);
}

static ChatView *view_of(ChatPane *self, const ConversationView *conversation)
{
    if (conversation->scope == SCOPE_PRIVATE)
        return private_view(self, &conversation->key);
    if (conversation->scope == SCOPE_GAME && !self->game)
        self->game = add_view(self, SCOPE_GAME, NULL);
    return conversation->scope == SCOPE_GAME ? self->game : self->everyone;
}

/* The game's view is only hidden, since the next game will want it. */
static void update(gpointer widget)
{
    ChatPane *self = widget;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    Conversations open = chat_conversations(pool);
    g_autoptr(GList) closed = gtk_container_get_children(GTK_CONTAINER(self));
    for (guint i = 0; i < open.count; i++) {
        ChatView *view = view_of(self, &open.at[i]);
        closed = g_list_remove(closed, view);
        gtk_widget_show(GTK_WIDGET(view));
        chat_view_update(view, &open.at[i]);
    }
    for (GList *item = closed; item; item = item->next)
        (item->data == self->game ? gtk_widget_hide : gtk_widget_destroy)(item->data);
}

void chat_pane_refresh(ChatPane *self)
{
    if (!gtk_widget_in_destruction(GTK_WIDGET(self)))
        widget_call_later(self, 0, update);
}

void chat_pane_show(ChatPane *self, Scope scope, const Key *key)
{
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    if (scope == SCOPE_PRIVATE)
        widget_send(self, &(Request){"chat open", {pool_player(pool, key)}});
    update(self);
    ChatView *view = self->everyone;
    if (scope == SCOPE_PRIVATE)
        view = private_view(self, key);
    else if (scope == SCOPE_GAME && self->game)
        view = self->game;
    GtkNotebook *notebook = GTK_NOTEBOOK(self);
    gtk_notebook_set_current_page(notebook, gtk_notebook_page_num(notebook, GTK_WIDGET(view)));
}

GtkWidget *chat_pane_focus(ChatPane *self)
{
    GtkNotebook *notebook = GTK_NOTEBOOK(self);
    GtkWidget *view = gtk_notebook_get_nth_page(notebook, gtk_notebook_get_current_page(notebook));
    GtkEntry *entry = chat_view_entry(PARLOUR_CHAT_VIEW(view));
    gtk_entry_grab_focus_without_selecting(entry);
    return GTK_WIDGET(entry);
}

/* With a screen reader running, GTK looks for the tab of the page that it has just removed, and
 * complains, unless no tabs are shown. */
static void chat_pane_remove(GtkContainer *container, GtkWidget *view)
{
    gtk_notebook_set_show_tabs(GTK_NOTEBOOK(container), FALSE);
    GTK_CONTAINER_CLASS(chat_pane_parent_class)->remove(container, view);
    if (!gtk_widget_in_destruction(GTK_WIDGET(container)))
        gtk_notebook_set_show_tabs(GTK_NOTEBOOK(container), TRUE);
}

static void chat_pane_class_init(ChatPaneClass *klass)
{
    GTK_CONTAINER_CLASS(klass)->remove = chat_pane_remove;
}

static void chat_pane_init(ChatPane *self)
{
    /* Each page needs its tab's accessible object, which GTK makes only once this exists. */
    widget_set_spoken_name(self, _("Chat"));
    g_object_set(self, "visible", TRUE, "vexpand", TRUE, "scrollable", TRUE, "show-border", FALSE,
                 NULL);
    widget_set_class(self, "chat", TRUE);
}

ChatPane *chat_pane_new(App *app)
{
    ChatPane *self = g_object_new(PARLOUR_TYPE_CHAT_PANE, NULL);
    self->app = app;
    self->everyone = add_view(self, SCOPE_LOBBY, NULL);
    widget_follow(self, app, update);
    return self;
}
