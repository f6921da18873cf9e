#include "ui/gtk/widgets/card-list.h"

struct _CardList {
    GtkBox parent;
    int placed; /* since the last finish */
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

/* OLD */
static Button old_button(const CardButton *old, const char *id)
{
    return (Button){
        old->label,
        {old->action, {old->target ? old->target : id}},
        TRUE,
        TRUE,
        NULL,
        !old->style ? BUTTON_PLAIN : *old->style == 'a' ? BUTTON_ACCENT : BUTTON_DESTRUCTIVE};
}

void card_list_put(CardList *self, const CardContent *old)
{
    Hex hex = old->key ? key_hex(old->key) : (Hex){0};
    Card card = {old->kind,         old->target ? old->target : hex.text,
                 old->key,          old->name,
                 old->title,        old->detail,
                 .note = old->note, .choice_count = old->choice_count};
    g_autofree Button *choices = g_new(Button, old->choice_count);
    for (guint i = 0; i < old->choice_count; i++)
        choices[i] = old_button(&old->choices[i], card.id);
    for (int i = 0; i < CARD_BUTTONS; i++)
        card.buttons[i] = old_button(&old->buttons[i], card.id);
    card.choices = choices;
    put(self, self->placed++, &card);
}

void card_list_finish(CardList *self)
{
    keep_only(self, self->placed);
    self->placed = 0;
}
/* END OLD */

static void card_list_class_init(CardListClass *klass)
{
}

static void card_list_init(CardList *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_set_spacing(GTK_BOX(self), 8);
}
