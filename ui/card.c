#include "ui/card.h"

#include "ui/avatar.h"

struct _Card {
    GtkBox parent;
    Avatar *avatar;
    GtkLabel *title, *detail;
    GtkButton *first, *second;
    const char *kind;
    char *target;
    CardButton buttons[CARD_BUTTONS];
};

G_DEFINE_FINAL_TYPE(Card, card, GTK_TYPE_BOX)

static char *target_of(const CardContent *content)
{
    if (content->target || !content->key)
        return g_strdup(content->target);
    Hex hex = key_hex(content->key);
    return g_strdup(hex.text);
}

gboolean card_matches(Card *self, const CardContent *content)
{
    g_autofree char *target = target_of(content);
    return g_strcmp0(self->kind, content->kind) == 0 && g_strcmp0(self->target, target) == 0;
}

static void set_button(GtkButton *button, CardButton *shown, const CardButton *wanted)
{
    if (shown->style && g_strcmp0(shown->style, wanted->style) != 0)
        widget_set_class(button, shown->style, FALSE);
    if (wanted->style)
        widget_set_class(button, wanted->style, TRUE);
    if (wanted->label)
        button_set(button, wanted->label);
    gtk_widget_set_visible(GTK_WIDGET(button), wanted->label != NULL);
    *shown = *wanted;
}

void card_set(Card *self, const CardContent *content)
{
    self->kind = content->kind;
    g_free(self->target);
    self->target = target_of(content);
    widget_set_class(self, content->kind, TRUE);

    gtk_widget_set_visible(GTK_WIDGET(self->avatar), content->key != NULL);
    if (content->key)
        avatar_set(self->avatar, content->key, content->name);
    label_set(self->title, content->title);
    label_show(self->detail, content->detail);
    set_button(self->first, &self->buttons[0], &content->buttons[0]);
    set_button(self->second, &self->buttons[1], &content->buttons[1]);
}

static void on_clicked(Card *self, GtkButton *button)
{
    widget_act(self, self->buttons[button == self->second].action, self->target);
}

static void card_finalize(GObject *object)
{
    g_free(PARLOUR_CARD(object)->target);
    G_OBJECT_CLASS(card_parent_class)->finalize(object);
}

static void card_class_init(CardClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = card_finalize;
    g_type_ensure(PARLOUR_TYPE_AVATAR);
    USE_TEMPLATE("card.ui");
    BIND_CHILD(Card, avatar);
    BIND_CHILD(Card, title);
    BIND_CHILD(Card, detail);
    BIND_CHILD(Card, first);
    BIND_CHILD(Card, second);
    BIND_CALLBACK(on_clicked);
}

static void card_init(Card *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

Card *card_new(void)
{
    return g_object_new(PARLOUR_TYPE_CARD, NULL);
}
