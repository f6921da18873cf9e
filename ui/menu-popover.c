#include "ui/menu-popover.h"

#include "src/lobby/chat.h"
#include "src/lobby/computer.h"
#include "ui/card-list.h"
#include "ui/popover.h"

#include <glib/gi18n.h>

struct _MenuPopover {
    GtkPopover parent;
    GtkToggleButton *dots, *sound, *chat_all, *chat_games, *chat_off;
    GtkWidget *sound_locked, *sound_failed, *chat_choices, *chat_locked, *blocked_section;
    CardList *blocked;
    Lobby *lobby;
};

G_DEFINE_FINAL_TYPE(MenuPopover, menu_popover, GTK_TYPE_POPOVER)

static GtkToggleButton *chat_button(MenuPopover *self, ChatMode mode)
{
    GtkToggleButton *buttons[] = {
        [CHAT_ALL] = self->chat_all, [CHAT_GAMES] = self->chat_games, [CHAT_OFF] = self->chat_off};
    return buttons[mode];
}

static void show_lock(MenuPopover *self, Setting setting, gpointer control, GtkWidget *note)
{
    gboolean locked = lobby_is_locked(self->lobby, setting);
    gtk_widget_set_sensitive(control, !locked);
    gtk_widget_set_visible(note, locked);
}

static void update(gpointer widget)
{
    MenuPopover *self = widget;
    gtk_toggle_button_set_active(self->dots, lobby_dots(self->lobby));
    gtk_toggle_button_set_active(self->sound, lobby_sound(self->lobby));
    gtk_toggle_button_set_active(chat_button(self, lobby_chat_mode(self->lobby)), TRUE);
    show_lock(self, SETTING_SOUND, self->sound, self->sound_locked);
    show_lock(self, SETTING_CHAT, self->chat_choices, self->chat_locked);

    const GPtrArray *blocked = lobby_blocked(self->lobby);
    for (guint i = 0; i < blocked->len; i++) {
        const Player *player = blocked->pdata[i];
        CardContent card = {"plain", NULL, &player->key, player->name, player->label};
        card.buttons[0] = (CardButton){_("Unblock"), "lobby.unblock"};
        card_list_put(self->blocked, &card);
    }
    card_list_finish(self->blocked);
    gtk_widget_set_visible(self->blocked_section, blocked->len > 0);
}

static void on_dots(MenuPopover *self)
{
    gboolean on = gtk_toggle_button_get_active(self->dots);
    if (on != lobby_dots(self->lobby))
        lobby_set_dots(self->lobby, on);
}

static void on_sound(MenuPopover *self)
{
    gboolean on = gtk_toggle_button_get_active(self->sound);
    g_autoptr(GError) error = NULL;
    if (on != lobby_sound(self->lobby) && !lobby_set_sound(self->lobby, on, &error)) {
        widget_report(self, error);
        update(self);
    }
}

static void on_chat(MenuPopover *self, GtkToggleButton *button)
{
    ChatMode mode = CHAT_ALL;
    while (mode < CHAT_OFF && chat_button(self, mode) != button)
        mode++;
    g_autoptr(GError) error = NULL;
    if (gtk_toggle_button_get_active(button) && mode != lobby_chat_mode(self->lobby) &&
        !lobby_set_chat_mode(self->lobby, mode, &error)) {
        widget_report(self, error);
        update(self);
    }
}

/* Each item is named for its action. */
static void on_item(MenuPopover *self, GtkWidget *item)
{
    gtk_widget_hide(GTK_WIDGET(self));
    widget_act(self, gtk_widget_get_name(item), NULL);
}

static void menu_popover_class_init(MenuPopoverClass *klass)
{
    g_type_ensure(PARLOUR_TYPE_CARD_LIST);
    popover_class_prepare(klass);
    USE_TEMPLATE("menu-popover.ui");
    BIND_CHILD(MenuPopover, dots);
    BIND_CHILD(MenuPopover, sound);
    BIND_CHILD(MenuPopover, sound_locked);
    BIND_CHILD(MenuPopover, sound_failed);
    BIND_CHILD(MenuPopover, chat_all);
    BIND_CHILD(MenuPopover, chat_games);
    BIND_CHILD(MenuPopover, chat_off);
    BIND_CHILD(MenuPopover, chat_choices);
    BIND_CHILD(MenuPopover, chat_locked);
    BIND_CHILD(MenuPopover, blocked);
    BIND_CHILD(MenuPopover, blocked_section);
    BIND_CALLBACK(on_dots);
    BIND_CALLBACK(on_sound);
    BIND_CALLBACK(on_chat);
    BIND_CALLBACK(on_item);
}

static void menu_popover_init(MenuPopover *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void menu_popover_open(gpointer anchor, Lobby *lobby, gboolean sound_failed)
{
    MenuPopover *self = g_object_new(PARLOUR_TYPE_MENU_POPOVER, NULL);
    self->lobby = lobby;
    gtk_widget_set_visible(self->sound_failed, sound_failed);
    widget_follow(self, lobby, update);
    popover_open(self, anchor);
}
