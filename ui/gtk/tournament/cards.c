#include "ui/gtk/tournament/cards.h"

#include "src/view/tournament/cards.h"
#include "ui/gtk/widgets/card-list.h"

#define PARLOUR_TYPE_CALL_BAR (call_bar_get_type())
G_DECLARE_FINAL_TYPE(CallBar, call_bar, PARLOUR, CALL_BAR, GtkBin)

struct _CallBar {
    GtkBin parent;
    CardList *cards;
    GtkStack *pages;
    App *app;
};

G_DEFINE_FINAL_TYPE(CallBar, call_bar, GTK_TYPE_BIN)

static void update(gpointer widget)
{
    CallBar *self = widget;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    Cards cards = {0};
    if (g_strcmp0(gtk_stack_get_visible_child_name(self->pages), "tournament") != 0)
        tournament_cards_add_calls(pool, &cards);
    card_list_show(self->cards, &cards);
    gtk_widget_set_visible(widget, cards.count > 0);
    widget_update_when_stale(self, pool, update);
}

static void on_page_changed(CallBar *self)
{
    if (gtk_widget_get_parent(GTK_WIDGET(self)) &&
        !gtk_widget_in_destruction(gtk_widget_get_toplevel(GTK_WIDGET(self))))
        update(self);
}

static void call_bar_class_init(CallBarClass *klass)
{
}

static void call_bar_init(CallBar *self)
{
    self->cards = g_object_new(PARLOUR_TYPE_CARD_LIST, "margin", 12, "margin-bottom", 0, NULL);
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->cards));
}

GtkWidget *tournament_call_new(App *app, GtkStack *pages)
{
    CallBar *self = g_object_new(PARLOUR_TYPE_CALL_BAR, NULL);
    self->app = app;
    self->pages = pages;
    g_signal_connect_object(pages, "notify::visible-child", G_CALLBACK(on_page_changed), self,
                            G_CONNECT_SWAPPED);
    widget_follow(self, app, update);
    return GTK_WIDGET(self);
}
