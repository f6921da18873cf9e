#include "ui/gtk/widgets/card.h"

#include "ui/gtk/widgets/avatar.h"

#define ACTION "parlour-action"
#define TARGET "parlour-target"

enum { CHOICES_IN_A_ROW = 10 };

struct _Card {
    GtkBox parent;
    Avatar *avatar;
    GtkLabel *title, *detail, *note;
    GtkButton *first, *second;
    GtkGrid *grid;
    GPtrArray *choices; /* the buttons in the grid */
    const char *kind;
    char *target;
    const char *styles[CARD_BUTTONS];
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

static void on_clicked(Card *self, GObject *button)
{
    const char *own = g_object_get_data(button, TARGET);
    g_autofree char *target = g_strdup(own ? own : self->target);
    widget_act(self, g_object_get_data(button, ACTION), target);
}

static void set_button(GtkButton *button, const CardButton *wanted)
{
    if (wanted->label)
        button_set(button, wanted->label);
    gtk_widget_set_visible(GTK_WIDGET(button), wanted->label != NULL);
    g_object_set_data(G_OBJECT(button), ACTION, (gpointer)wanted->action);
    g_object_set_data_full(G_OBJECT(button), TARGET, g_strdup(wanted->target), g_free);
}

static void set_style(GtkButton *button, const char **shown, const char *wanted)
{
    if (*shown && g_strcmp0(*shown, wanted) != 0)
        widget_set_class(button, *shown, FALSE);
    if (wanted)
        widget_set_class(button, wanted, TRUE);
    *shown = wanted;
}

static void set_choices(Card *self, const CardButton *choices, guint count)
{
    while (self->choices->len > count)
        gtk_widget_destroy(g_ptr_array_steal_index(self->choices, self->choices->len - 1));
    for (int i = (int)self->choices->len; i < (int)count; i++) {
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), self);
        gtk_grid_attach(self->grid, button, i % CHOICES_IN_A_ROW, i / CHOICES_IN_A_ROW, 1, 1);
        g_ptr_array_add(self->choices, button);
    }
    for (guint i = 0; i < count; i++)
        set_button(self->choices->pdata[i], &choices[i]);
    gtk_widget_set_visible(GTK_WIDGET(self->grid), count > 0);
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
    label_show(self->note, content->note);
    GtkButton *buttons[CARD_BUTTONS] = {self->first, self->second};
    for (int i = 0; i < CARD_BUTTONS; i++) {
        set_button(buttons[i], &content->buttons[i]);
        set_style(buttons[i], &self->styles[i], content->buttons[i].style);
    }
    set_choices(self, content->choices, content->choice_count);
}

gboolean card_focus_choices(Card *self)
{
    if (self->choices->len)
        gtk_widget_grab_focus(self->choices->pdata[0]);
    return self->choices->len > 0;
}

void card_focus_first(Card *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->first));
}

void card_take_stroke(Card *self, Stroke stroke)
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

static void card_finalize(GObject *object)
{
    g_free(PARLOUR_CARD(object)->target);
    g_ptr_array_unref(PARLOUR_CARD(object)->choices);
    G_OBJECT_CLASS(card_parent_class)->finalize(object);
}

static void card_class_init(CardClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = card_finalize;
    g_type_ensure(PARLOUR_TYPE_AVATAR);
    USE_TEMPLATE("widgets/card.ui");
    BIND_CHILD(Card, avatar);
    BIND_CHILD(Card, title);
    BIND_CHILD(Card, detail);
    BIND_CHILD(Card, note);
    BIND_CHILD(Card, grid);
    BIND_CHILD(Card, first);
    BIND_CHILD(Card, second);
    BIND_CALLBACK(on_clicked);
}

static void card_init(Card *self)
{
    self->choices = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}

Card *card_new(void)
{
    return g_object_new(PARLOUR_TYPE_CARD, NULL);
}
