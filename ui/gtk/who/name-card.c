#include "ui/gtk/who/name-card.h"

#include "src/view/lobby/lobby.h"
#include "ui/gtk/who/naming.h"

#define PARLOUR_TYPE_NAME_CARD (name_card_get_type())
G_DECLARE_FINAL_TYPE(NameCard, name_card, PARLOUR, NAME_CARD, GtkBox)

struct _NameCard {
    GtkBox parent;
    GtkLabel *detail;
    GtkEntry *name;
    App *app;
};

G_DEFINE_FINAL_TYPE(NameCard, name_card, GTK_TYPE_BOX)

static void update(gpointer widget)
{
    NameCard *self = widget;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const char *wanted = name_card(pool).title;
    if (wanted)
        label_set(self->detail, wanted);
    gtk_widget_set_visible(widget, wanted != NULL);
}

static void submit(NameCard *self, const char *name)
{
    g_autoptr(GError) error = NULL;
    naming_submit(self, self->app, name, &error);
    widget_report(self, error);
}

static void on_choose(NameCard *self)
{
    if (gtk_entry_get_text_length(self->name) == 0)
        gtk_widget_grab_focus(GTK_WIDGET(self->name));
    else
        submit(self, gtk_entry_get_text(self->name));
}

static void on_keep(NameCard *self)
{
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    submit(self, name_card(pool).name);
}

static void name_card_class_init(NameCardClass *klass)
{
    USE_TEMPLATE("who/name-card.ui");
    BIND_CHILD(NameCard, detail);
    BIND_CHILD(NameCard, name);
    BIND_CALLBACK(on_choose);
    BIND_CALLBACK(on_keep);
}

static void name_card_init(NameCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *name_card_new(App *app)
{
    NameCard *self = g_object_new(PARLOUR_TYPE_NAME_CARD, NULL);
    self->app = app;
    widget_follow(self, app, update);
    return GTK_WIDGET(self);
}
