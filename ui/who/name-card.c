#include "ui/who/name-card.h"

#include "ui/who/naming.h"

#include <glib/gi18n.h>

#define PARLOUR_TYPE_NAME_CARD (name_card_get_type())
G_DECLARE_FINAL_TYPE(NameCard, name_card, PARLOUR, NAME_CARD, GtkBox)

struct _NameCard {
    GtkBox parent;
    GtkLabel *detail;
    GtkEntry *name;
    Lobby *lobby;
};

G_DEFINE_FINAL_TYPE(NameCard, name_card, GTK_TYPE_BOX)

static void update(gpointer widget)
{
    NameCard *self = widget;
    g_autofree char *detail =
        g_strdup_printf(_("For now, others see “%s”."), lobby_self(self->lobby)->name);
    label_set(self->detail, detail);
    gtk_widget_set_visible(widget, lobby_wants_name(self->lobby));
}

static void submit(NameCard *self, const char *name)
{
    g_autoptr(GError) error = NULL;
    naming_submit(self, self->lobby, name, &error);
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
    submit(self, lobby_self(self->lobby)->name);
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

GtkWidget *name_card_new(Lobby *lobby)
{
    NameCard *self = g_object_new(PARLOUR_TYPE_NAME_CARD, NULL);
    self->lobby = lobby;
    widget_follow(self, lobby, update);
    return GTK_WIDGET(self);
}
