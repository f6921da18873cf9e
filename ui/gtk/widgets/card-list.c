#include "ui/gtk/widgets/card-list.h"

struct _CardList {
    GtkBox parent;
    int placed; /* since the last finish */
};

G_DEFINE_FINAL_TYPE(CardList, card_list, GTK_TYPE_BOX)

static Card *find_unplaced(CardList *self, const CardContent *content)
{
    g_autoptr(GList) cards = gtk_container_get_children(GTK_CONTAINER(self));
    for (GList *item = g_list_nth(cards, self->placed); item; item = item->next)
        if (card_matches(item->data, content))
            return item->data;
    return NULL;
}

void card_list_put(CardList *self, const CardContent *content)
{
    Card *card = find_unplaced(self, content);
    if (!card) {
        card = card_new();
        gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(card));
    }
    gtk_box_reorder_child(GTK_BOX(self), GTK_WIDGET(card), self->placed++);
    card_set(card, content);
}

void card_list_finish(CardList *self)
{
    g_autoptr(GList) cards = gtk_container_get_children(GTK_CONTAINER(self));
    for (GList *item = g_list_nth(cards, self->placed); item; item = item->next)
        gtk_widget_destroy(item->data);
    gtk_widget_set_visible(GTK_WIDGET(self), self->placed > 0);
    self->placed = 0;
}

Card *card_list_first(CardList *self)
{
    g_autoptr(GList) cards = gtk_container_get_children(GTK_CONTAINER(self));
    return cards->data;
}

static void card_list_class_init(CardListClass *klass)
{
}

static void card_list_init(CardList *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_set_spacing(GTK_BOX(self), 8);
}
