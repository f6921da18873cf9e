/* What the window's buttons and keys ask of the window itself. */
#include "ui/gtk/keys/shortcuts-window.h"
#include "ui/gtk/play/game-panel.h"
#include "ui/gtk/preferences/help-window.h"
#include "ui/gtk/preferences/preferences-window.h"
#include "ui/gtk/shell/dialogs.h"
#include "ui/gtk/shell/leave-dialog.h"
#include "ui/gtk/shell/menu-popover.h"
#include "ui/gtk/shell/window-private.h"
#include "ui/gtk/who/profile-popover.h"
#include "ui/gtk/who/who.h"

static void act_dismiss(GSimpleAction *action, GVariant *text, gpointer self)
{
    toasts_dismiss(PARLOUR_WINDOW(self)->toasts, g_variant_get_string(text, NULL));
}

static void act_page(GSimpleAction *action, GVariant *name, gpointer self)
{
    GtkStack *pages = PARLOUR_WINDOW(self)->pages;
    GtkWidget *page = gtk_stack_get_child_by_name(pages, g_variant_get_string(name, NULL));
    if (page && gtk_widget_get_visible(page))
        gtk_stack_set_visible_child(pages, page);
}

static void act_message(GSimpleAction *action, GVariant *target, gpointer self)
{
    Key key;
    const char *player = g_variant_get_string(target, NULL);
    if (*player != '#' || !hex_decode(player + 1, &key, sizeof key))
        return;
    chat_pane_show(PARLOUR_WINDOW(self)->chat, SCOPE_PRIVATE, &key);
    chat_pane_focus(PARLOUR_WINDOW(self)->chat);
}

static void act_confirm(GSimpleAction *action, GVariant *word, gpointer self)
{
    const char *what = g_variant_get_string(word, NULL);
    if (!shows_game(self))
        return;
    play_page_confirm(PARLOUR_WINDOW(self)->play, what);
    if (!is_typing(self))
        play_page_focus(PARLOUR_WINDOW(self)->play);
}

static void act_line(GSimpleAction *action, GVariant *unused, gpointer self)
{
    if (shows_game(self))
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
        dialog_attach(preferences_window_new(self->app, self->settings, self->attention), window,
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
        act_manual(action, NULL, self);
}

static void act_bump(GSimpleAction *action, GVariant *unused, gpointer self)
{
    attention_bump(PARLOUR_WINDOW(self)->attention);
}

static void act_network(GSimpleAction *action, GVariant *unused, gpointer self)
{
    if (shows_local_game(self))
        gtk_stack_set_visible_child_name(PARLOUR_WINDOW(self)->pages, "lobby");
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

static void act_profile(GSimpleAction *action, GVariant *unused, gpointer self)
{
    profile_popover_open(PARLOUR_WINDOW(self)->profile, PARLOUR_WINDOW(self)->app);
}

static void act_quit(GSimpleAction *action, GVariant *unused, gpointer window)
{
    MainWindow *self = window;
    if (!self->leave_dialog && (self->leave_dialog = leave_dialog_ask(window, self->app)))
        g_signal_connect(self->leave_dialog, "destroy", G_CALLBACK(gtk_widget_destroyed),
                         &self->leave_dialog);
}

static const GActionEntry actions[] = {
    {"page", act_page, "s"},
    {"message", act_message, "s"},
    {"confirm", act_confirm, "s"},
    {"dismiss", act_dismiss, "s"},
    {"line", act_line},
    {"bump", act_bump},
    {"network", act_network},
    {"menu", act_menu},
    {"profile", act_profile},
    {"who", act_who},
    {"preferences", act_preferences},
    {"shortcuts", act_shortcuts},
    {"help", act_help},
    {"manual", act_manual},
    {"about", act_about},
    {"quit", act_quit},
};

void window_install_actions(MainWindow *self)
{
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    actions_add_commands(GTK_WIDGET(self), self->app);
}
