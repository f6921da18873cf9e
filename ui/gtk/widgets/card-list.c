#include "ui/gtk/widgets/card-list.h"

struct _CardList {
    GtkBox parent;
};

G_DEFINE_FINAL_TYPE(CardList, card_list, GTK_TYPE_BOX)

/* Among the boxes from `place` on. */
static CardBox *find_box(CardList *self, guint place, const Card *card)
{
    g_autoptr(GList) boxes = gtk_container_get_children(GTK_CONTAINER(self));
    for (GList *item = g_list_nth(boxes, place); item; item = item->next)
        if (card_box_matches(item->data, card))
            return item->data;
    return NULL;
}

static void put(CardList *self, guint place, const Card *card)
{
    CardBox *box = find_box(self, place, card);
    if (!box) {
        box = card_box_new();
        gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(box));
    }
    gtk_box_reorder_child(GTK_BOX(self), GTK_WIDGET(box), (int)place);
    card_box_set(box, card);
}

static void keep_only(CardList *self, guint count)
{
    g_autoptr(GList) boxes = gtk_container_get_children(GTK_CONTAINER(self));
    for (GList *item = g_list_nth(boxes, count); item; item = item->next)
        gtk_widget_destroy(item->data);
    gtk_widget_set_visible(GTK_WIDGET(self), count > 0);
}

void card_list_show(CardList *self, const Cards *cards)
{
    for (guint i = 0; i < cards->count; i++)
        put(self, i, &cards->at[i]);
    keep_only(self, cards->count);
}

CardBox *card_list_top(CardList *self)
{
    g_autoptr(GList) boxes = gtk_container_get_children(GTK_CONTAINER(self));
    return boxes->data;
}

static void card_list_class_init(CardListClass *klass)
{
}

static void card_list_init(CardList *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_set_spacing(GTK_BOX(self), 8);
}
