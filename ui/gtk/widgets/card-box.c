#include "ui/gtk/widgets/card-box.h"

#include "ui/gtk/widgets/actions.h"
#include "ui/gtk/widgets/avatar.h"

enum { CHOICES_IN_A_ROW = 10 };

struct _CardBox {
    GtkBox parent;
    Avatar *avatar;
    GtkLabel *title, *detail, *note;
    GtkButton *first, *second;
    GtkGrid *grid;
    GPtrArray *choices; /* the buttons in the grid */
    const char *kind;
    char *id;
};

G_DEFINE_FINAL_TYPE(CardBox, card_box, GTK_TYPE_BOX)

gboolean card_box_matches(CardBox *self, const Card *card)
{
    return g_strcmp0(self->kind, card->kind) == 0 && g_strcmp0(self->id, card->id) == 0;
}

static void set_choices(CardBox *self, const Button *choices, guint count)
{
    while (self->choices->len > count)
        gtk_widget_destroy(g_ptr_array_steal_index(self->choices, self->choices->len - 1));
    for (int i = (int)self->choices->len; i < (int)count; i++) {
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);
        gtk_grid_attach(self->grid, button, i % CHOICES_IN_A_ROW, i / CHOICES_IN_A_ROW, 1, 1);
        g_ptr_array_add(self->choices, button);
    }
    for (guint i = 0; i < count; i++)
        button_bind(self->choices->pdata[i], &choices[i]);
    gtk_widget_set_visible(GTK_WIDGET(self->grid), count > 0);
}

void card_box_set(CardBox *self, const Card *card)
{
    if (self->kind && !g_str_equal(self->kind, card->kind))
        widget_set_class(self, self->kind, FALSE);
    widget_set_class(self, card->kind, TRUE);
    self->kind = card->kind;
    g_free(self->id);
    self->id = g_strdup(card->id);

    gtk_widget_set_visible(GTK_WIDGET(self->avatar), card->key != NULL);
    if (card->key)
        avatar_set(self->avatar, card->key, card->name);
    label_set(self->title, card->title);
    /* So that a screen reader says whose buttons they are, in a list of cards that are alike. */
    if (g_str_equal(card->kind, "guest"))
        widget_set_spoken_name(self, card->title);
    label_show(self->detail, card->detail);
    label_show(self->note, card->note);
    button_bind(self->first, &card->buttons[0]);
    button_bind(self->second, &card->buttons[1]);
    set_choices(self, card->choices, card->choice_count);
}

gboolean card_box_focus_choices(CardBox *self)
{
    if (self->choices->len)
        gtk_widget_grab_focus(self->choices->pdata[0]);
    return self->choices->len > 0;
}

void card_box_focus_first(CardBox *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->first));
}

void card_box_take_stroke(CardBox *self, Stroke stroke)
{
    g_autoptr(GPtrArray) buttons = g_ptr_array_copy(self->choices, NULL, NULL);
    if (gtk_widget_get_visible(GTK_WIDGET(self->first)))
        g_ptr_array_add(buttons, self->first);
    if (gtk_widget_get_visible(GTK_WIDGET(self->second)))
        g_ptr_array_add(buttons, self->second);

    int count = (int)buttons->len, at = count - 1;
    while (at >= 0 && !gtk_widget_is_focus(buttons->pdata[at]))
        at--;
    gboolean mirrored = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;
    int step = (mirrored ? -stroke.columns : stroke.columns) +
               stroke.rows * (count > CHOICES_IN_A_ROW ? CHOICES_IN_A_ROW : 1);
    if (at < 0 && count > 0)
        gtk_widget_grab_focus(buttons->pdata[self->choices->len ? 0 : count - 1]);
    else if (at >= 0 && step == 0)
        gtk_button_clicked(buttons->pdata[at]);
    else if (at + step >= 0 && at + step < count)
        gtk_widget_grab_focus(buttons->pdata[at + step]);
}

static void card_box_finalize(GObject *object)
{
    g_free(PARLOUR_CARD_BOX(object)->id);
    g_ptr_array_unref(PARLOUR_CARD_BOX(object)->choices);
    G_OBJECT_CLASS(card_box_parent_class)->finalize(object);
}

static void card_box_class_init(CardBoxClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = card_box_finalize;
    g_type_ensure(PARLOUR_TYPE_AVATAR);
    USE_TEMPLATE("widgets/card-box.ui");
    BIND_CHILD(CardBox, avatar);
    BIND_CHILD(CardBox, title);
    BIND_CHILD(CardBox, detail);
    BIND_CHILD(CardBox, note);
    BIND_CHILD(CardBox, grid);
    BIND_CHILD(CardBox, first);
    BIND_CHILD(CardBox, second);
}

static void card_box_init(CardBox *self)
{
    self->choices = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}

CardBox *card_box_new(void)
{
    return g_object_new(PARLOUR_TYPE_CARD_BOX, NULL);
}
