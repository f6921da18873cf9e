/* What the window's buttons and keys ask of the window itself. */
#include "src/app/challenges/challenges.h"
#include "ui/gtk/play/game-panel.h"
#include "ui/gtk/preferences/help-window.h"
#include "ui/gtk/preferences/preferences-window.h"
#include "ui/gtk/preferences/shortcuts-window.h"
#include "ui/gtk/shell/dialogs.h"
#include "ui/gtk/shell/leave-dialog.h"
#include "ui/gtk/shell/menu-popover.h"
#include "ui/gtk/shell/window-private.h"
#include "ui/gtk/who/who.h"

static void ask_to_leave(MainWindow *self)
{
    if (!games_is_playing(self->app->games)) {
        g_signal_emit_by_name(self, "done");
    } else if (!self->leave_dialog) {
        self->leave_dialog = leave_dialog_new(GTK_WINDOW(self), self->app);
        g_signal_connect(self->leave_dialog, "destroy", G_CALLBACK(gtk_widget_destroyed),
                         &self->leave_dialog);
    }
}

static void act_dismiss(GSimpleAction *action, GVariant *text, gpointer self)
{
    notices_dismiss(PARLOUR_WINDOW(self)->notices, g_variant_get_string(text, NULL));
}

static void act_page(GSimpleAction *action, GVariant *name, gpointer self)
{
    GtkStack *pages = PARLOUR_WINDOW(self)->pages;
    GtkWidget *page = gtk_stack_get_child_by_name(pages, g_variant_get_string(name, NULL));
    if (page && gtk_widget_get_visible(page))
        gtk_stack_set_visible_child(pages, page);
}

static void act_message(GSimpleAction *action, GVariant *hex, gpointer self)
{
    Key key;
    const char *player = g_variant_get_string(hex, NULL);
    if (!hex_decode(player + (*player == '#'), &key, sizeof key))
        return;
    chat_pane_show(PARLOUR_WINDOW(self)->chat, SCOPE_PRIVATE, &key);
    chat_pane_focus(PARLOUR_WINDOW(self)->chat);
}

static void act_confirm(GSimpleAction *action, GVariant *word, gpointer self)
{
    play_page_confirm(PARLOUR_WINDOW(self)->play, doubt_named(g_variant_get_string(word, NULL)));
    if (!is_typing(self))
        play_page_focus(PARLOUR_WINDOW(self)->play);
}

static void act_line(GSimpleAction *action, GVariant *unused, gpointer self)
{
    play_page_show_line(PARLOUR_WINDOW(self)->play);
}

/* FALSE if there is no such window yet. */
static gboolean raise_dialog(GtkWidget *dialog)
{
    if (dialog)
        gtk_window_present_with_time(GTK_WINDOW(dialog), gtk_get_current_event_time());
    return dialog != NULL;
}

static void act_preferences(GSimpleAction *action, GVariant *unused, gpointer window)
{
    MainWindow *self = window;
    if (!raise_dialog(self->preferences))
        dialog_attach(preferences_window_new(self->app, self->settings, self->alerts), window,
                      &self->preferences);
}

static void act_who(GSimpleAction *action, GVariant *unused, gpointer window)
{
    MainWindow *self = window;
    if (!raise_dialog(self->who))
        dialog_attach(who_window_new(self->app), window, &self->who);
}

static void act_shortcuts(GSimpleAction *action, GVariant *unused, gpointer window)
{
    MainWindow *self = window;
    if (!raise_dialog(self->shortcuts))
        dialog_attach(shortcuts_window_new(window), window, &self->shortcuts);
}

static void act_manual(GSimpleAction *action, GVariant *unused, gpointer window)
{
    MainWindow *self = window;
    if (!raise_dialog(self->help))
        dialog_attach(help_window_new(), window, &self->help);
}

static void act_help(GSimpleAction *action, GVariant *unused, gpointer self)
{
    if (shows_game(self))
        game_panel_show_help(PARLOUR_GAME_PANEL(PARLOUR_WINDOW(self)->game_panel));
    else
        widget_act(self, "win.manual", NULL);
}

static void act_bump(GSimpleAction *action, GVariant *unused, gpointer self)
{
    alerts_bump(PARLOUR_WINDOW(self)->alerts);
}

static void act_network(GSimpleAction *action, GVariant *unused, gpointer self)
{
    if (shows_local_game(self))
        widget_act(self, "win.page", "lobby");
    status_line_open_panel(PARLOUR_WINDOW(self)->status);
}

static void act_menu(GSimpleAction *action, GVariant *unused, gpointer self)
{
    menu_popover_open(PARLOUR_WINDOW(self)->menu);
}

static void act_about(GSimpleAction *action, GVariant *unused, gpointer window)
{
    MainWindow *self = window;
    if (!raise_dialog(self->about))
        dialog_attach(dialog_about(), window, &self->about);
}

static void act_quit(GSimpleAction *action, GVariant *unused, gpointer self)
{
    ask_to_leave(self);
}

static const GActionEntry actions[] = {

    {"dismiss", act_dismiss, "s"},
    {"page", act_page, "s"},
    {"message", act_message, "s"},
    {"confirm", act_confirm, "s"},
    {"help", act_help},
    {"bump", act_bump},
    {"network", act_network},
    {"menu", act_menu},
    {"about", act_about},
    {"quit", act_quit},
    {"line", act_line},
    {"manual", act_manual},
    {"preferences", act_preferences},
    {"shortcuts", act_shortcuts},
    {"who", act_who},
};

void window_install_actions(MainWindow *self)
{
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), actions, G_N_ELEMENTS(actions), self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "win", G_ACTION_GROUP(group));
}

static const struct {
    guint key;
    GdkModifierType modifiers;
    const char *action, *target;
} shortcuts[] = {
    {GDK_KEY_q, GDK_CONTROL_MASK, "win.quit"},
    {GDK_KEY_comma, GDK_CONTROL_MASK, "win.preferences"},
    {GDK_KEY_question, GDK_CONTROL_MASK, "win.shortcuts"},
    {GDK_KEY_question, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "win.shortcuts"},
    {GDK_KEY_1, GDK_MOD1_MASK, "win.page", "lobby"},
    {GDK_KEY_2, GDK_MOD1_MASK, "win.page", "play"},
    {GDK_KEY_3, GDK_MOD1_MASK, "win.page", "games"},
    {GDK_KEY_4, GDK_MOD1_MASK, "win.page", "tournament"},
    {GDK_KEY_F11, 0, "tournament.wall"},
    {GDK_KEY_F1, 0, "win.help"},
    {GDK_KEY_F10, 0, "win.menu"},
};

gboolean window_take_shortcut(GtkWidget *window, GdkEventKey *event)
{
    GdkModifierType modifiers = event->state & gtk_accelerator_get_default_mod_mask();
    for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        if (gdk_keyval_to_lower(event->keyval) == shortcuts[i].key &&
            modifiers == shortcuts[i].modifiers) {
            widget_act(window, shortcuts[i].action, shortcuts[i].target);
            return GDK_EVENT_STOP;
        }
    }
    return GDK_EVENT_PROPAGATE;
}

gboolean window_take_stray_key(MainWindow *self, GdkEventKey *event)
{
    if (gtk_grab_get_current() || shows_wide_page(self) ||
        event->state & (GDK_CONTROL_MASK | GDK_MOD1_MASK))
        return GDK_EVENT_PROPAGATE;
    if (event->keyval == GDK_KEY_Escape && shows_game(self)) {
        play_page_confirm(self->play, DOUBT_NONE);
        play_page_focus(self->play);
        return GDK_EVENT_STOP;
    }
    if (!g_unichar_isgraph(gdk_keyval_to_unicode(event->keyval)))
        return GDK_EVENT_PROPAGATE;
    if (!shows_local_game(self))
        return gtk_widget_event(chat_pane_focus(self->chat), (GdkEvent *)event);
    play_page_focus(self->play);
    return gtk_widget_event(GTK_WIDGET(self->play), (GdkEvent *)event);
}
