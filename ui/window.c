#include "ui/window.h"

#include "src/lobby/challenges.h"
#include "src/lobby/games.h"
#include "ui/actions.h"
#include "ui/alerts.h"
#include "ui/avatar.h"
#include "ui/chat-pane.h"
#include "ui/dialogs.h"
#include "ui/files/actions.h"
#include "ui/game-panel.h"
#include "ui/lobby-page.h"
#include "ui/menu-popover.h"
#include "ui/notices.h"
#include "ui/play-page.h"
#include "ui/profile-popover.h"
#include "ui/status-line.h"
#include "ui/theme.h"

#include <glib/gi18n.h>

struct _MainWindow {
    GtkWindow parent;
    GtkWidget *profile, *export, *menu, *switcher, *app_name, *quiet;
    Avatar *avatar;
    GtkLabel *name;
    GtkBox *column, *body, *sidebar;
    GtkStack *pages;

    Notices *notices;
    ChatPane *chat;
    StatusLine *status;
    PlayPage *play; /* these two are NULL until the first game */
    GtkWidget *game_panel;
    GtkWidget *leave_dialog; /* NULL unless it is up */

    Lobby *lobby;
    Theme *theme;
    Alerts *alerts;
    gboolean game_started; /* since the last update */
};

G_DEFINE_FINAL_TYPE(MainWindow, main_window, GTK_TYPE_WINDOW)

static gboolean is_typing(MainWindow *self)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    return GTK_IS_ENTRY(focus) && gtk_widget_get_mapped(focus) &&
           gtk_entry_get_text_length(GTK_ENTRY(focus)) > 0;
}

static gboolean shows_game(MainWindow *self)
{
    return self->play && gtk_stack_get_visible_child(self->pages) == GTK_WIDGET(self->play);
}

static gboolean shows_local_game(MainWindow *self)
{
    const Session *session = lobby_session(self->lobby);
    return session && session_is_local(session) && shows_game(self);
}

static gboolean shows_files(MainWindow *self)
{
    return g_strcmp0(gtk_stack_get_visible_child_name(self->pages), "games") == 0;
}

/* The header bar, the sidebar and the status line, as they depend on the pages. */
static void update_frame(MainWindow *self)
{
    gboolean several =
        lobby_session(self->lobby) || gtk_stack_get_child_by_name(self->pages, "games");
    gtk_widget_set_visible(self->switcher, several);
    gtk_widget_set_visible(self->app_name, !several);
    gtk_widget_set_visible(self->export, shows_game(self) || shows_files(self));
    gtk_widget_set_visible(GTK_WIDGET(self->sidebar), !shows_files(self));
    if (!self->play)
        return;
    gtk_widget_set_visible(GTK_WIDGET(self->chat), !shows_local_game(self));
    gtk_widget_set_visible(GTK_WIDGET(self->status), !shows_local_game(self));
}

static void update_accent(MainWindow *self)
{
    const Session *session = lobby_session(self->lobby);
    gboolean active = session && session_state(session) == SESSION_ACTIVE;
    Colour colour = COLOUR_NONE;
    if (active || (session && shows_game(self)))
        colour = position_holder(match_position(session_match(session)),
                                 active ? session_seat(session) : session_viewer(session));
    theme_set_accent(self->theme, colour);
}

static void on_page_changed(MainWindow *self)
{
    if (gtk_widget_in_destruction(GTK_WIDGET(self)))
        return;
    update_frame(self);
    if (shows_files(self))
        gtk_widget_grab_focus(gtk_stack_get_visible_child(self->pages));
    if (!self->play)
        return;
    gtk_widget_set_visible(self->game_panel, shows_game(self));
    update_accent(self);
    if (is_typing(self))
        return;
    chat_pane_show(self->chat, shows_game(self) ? SCOPE_GAME : SCOPE_LOBBY, NULL);
    if (shows_game(self))
        play_page_focus(self->play);
}

static void add_game_widgets(MainWindow *self)
{
    self->game_panel = game_panel_new(self->lobby);
    gtk_container_add_with_properties(GTK_CONTAINER(self->sidebar), self->game_panel, "position", 0,
                                      NULL);
    self->play = play_page_new(self->lobby);
    gtk_stack_add_titled(self->pages, GTK_WIDGET(self->play), "play", C_("page", "Play"));
    gtk_container_child_set(GTK_CONTAINER(self->pages), GTK_WIDGET(self->play), "position", 1,
                            NULL);
}

static void update_pages(MainWindow *self)
{
    const Session *session = lobby_session(self->lobby);
    if (session && !self->play)
        add_game_widgets(self);
    if (!session && shows_game(self))
        gtk_stack_set_visible_child_name(self->pages, "lobby");
    if (self->play)
        gtk_widget_set_visible(GTK_WIDGET(self->play), session != NULL);
    update_frame(self);
    if (session && self->game_started) {
        gtk_stack_set_visible_child_name(self->pages, "play");
        on_page_changed(self);
    }
    self->game_started = FALSE;
}

static void update(gpointer widget)
{
    MainWindow *self = widget;
    const Player *player = lobby_self(self->lobby);
    avatar_set(self->avatar, &player->key, player->name);
    label_set(self->name, player->label);
    g_autofree char *spoken = g_strdup_printf(_("Profile: %s"), player->label);
    widget_set_spoken_name(self->profile, spoken);
    gtk_widget_set_visible(self->quiet, lobby_do_not_disturb(self->lobby));
    update_pages(self);
    update_accent(self);

    const Session *session = lobby_session(self->lobby);
    const char *title = lobby_is_playing(self->lobby) && session_is_my_turn(session)
                            ? _("Your turn – Parlour")
                            : PACKAGE_NAME;
    if (g_strcmp0(gtk_window_get_title(GTK_WINDOW(self)), title) != 0)
        gtk_window_set_title(GTK_WINDOW(self), title);
}

static void on_event(MainWindow *self, const Event *event)
{
    if (event->kind == EVENT_START)
        self->game_started = TRUE;
    else if (event->kind == EVENT_QUIT)
        g_signal_emit_by_name(self, "done");
}

static void on_leave_response(MainWindow *self, int response)
{
    g_clear_pointer(&self->leave_dialog, gtk_widget_destroy);
    g_autoptr(GError) error = NULL;
    if (response == RESPONSE_RESIGN && lobby_is_playing(self->lobby))
        session_do(lobby_session(self->lobby), DEED_RESIGN, &error);
    widget_report(self, error);
    if (response >= 0 && !error)
        g_signal_emit_by_name(self, "done");
}

static void ask_to_leave(MainWindow *self)
{
    if (!lobby_is_playing(self->lobby)) {
        g_signal_emit_by_name(self, "done");
    } else if (!self->leave_dialog) {
        self->leave_dialog = dialog_leave_game(GTK_WINDOW(self));
        g_signal_connect_swapped(self->leave_dialog, "response", G_CALLBACK(on_leave_response),
                                 self);
    }
}

static gboolean main_window_delete(GtkWidget *widget, GdkEventAny *event)
{
    ask_to_leave(PARLOUR_WINDOW(widget));
    return GDK_EVENT_STOP;
}

static void on_profile(MainWindow *self)
{
    profile_popover_open(self->profile, self->lobby);
}

static void on_menu(MainWindow *self)
{
    menu_popover_open(self->menu, self->lobby, alerts_sound_has_failed(self->alerts));
}

static void act_report(GSimpleAction *action, GVariant *text, gpointer self)
{
    notices_refuse(PARLOUR_WINDOW(self)->notices, g_variant_get_string(text, NULL));
}

static void act_tell(GSimpleAction *action, GVariant *text, gpointer self)
{
    notices_tell(PARLOUR_WINDOW(self)->notices, g_variant_get_string(text, NULL));
}

static void act_fail(GSimpleAction *action, GVariant *text, gpointer self)
{
    notices_fail(PARLOUR_WINDOW(self)->notices, g_variant_get_string(text, NULL));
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
    if (!hex_decode(g_variant_get_string(hex, NULL), &key, sizeof key))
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

static void act_help(GSimpleAction *action, GVariant *unused, gpointer self)
{
    if (shows_game(self))
        game_panel_show_help(PARLOUR_GAME_PANEL(PARLOUR_WINDOW(self)->game_panel));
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
    on_menu(self);
}

static void act_about(GSimpleAction *action, GVariant *unused, gpointer self)
{
    dialog_about(self);
}

static void act_quit(GSimpleAction *action, GVariant *unused, gpointer self)
{
    ask_to_leave(self);
}

static const GActionEntry actions[] = {
    {"report", act_report, "s"},   {"tell", act_tell, "s"}, {"fail", act_fail, "s"},
    {"dismiss", act_dismiss, "s"}, {"page", act_page, "s"}, {"message", act_message, "s"},
    {"confirm", act_confirm, "s"}, {"help", act_help, "s"}, {"bump", act_bump, "s"},
    {"network", act_network, "s"}, {"menu", act_menu, "s"}, {"about", act_about, "s"},
    {"quit", act_quit, "s"},       {"line", act_line, "s"},
};

static const struct {
    guint key;
    GdkModifierType modifiers;
    const char *action, *target;
} shortcuts[] = {
    {GDK_KEY_q, GDK_CONTROL_MASK, "win.quit"},
    {GDK_KEY_1, GDK_MOD1_MASK, "win.page", "lobby"},
    {GDK_KEY_2, GDK_MOD1_MASK, "win.page", "play"},
    {GDK_KEY_3, GDK_MOD1_MASK, "win.page", "games"},
    {GDK_KEY_F1, 0, "win.help"},
    {GDK_KEY_F10, 0, "win.menu"},
};

/* A key that nothing else wanted: a letter starts a message, or goes to a game that has no chat,
 * and Escape returns to the board. */
static gboolean take_stray_key(MainWindow *self, GdkEventKey *event)
{
    if (gtk_grab_get_current() || shows_files(self) ||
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

static gboolean main_window_key_press(GtkWidget *widget, GdkEventKey *event)
{
    GdkModifierType modifiers = event->state & gtk_accelerator_get_default_mod_mask();
    for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        if (gdk_keyval_to_lower(event->keyval) == shortcuts[i].key &&
            modifiers == shortcuts[i].modifiers) {
            widget_act(widget, shortcuts[i].action, shortcuts[i].target);
            return GDK_EVENT_STOP;
        }
    }
    return GTK_WIDGET_CLASS(main_window_parent_class)->key_press_event(widget, event) ||
           take_stray_key(PARLOUR_WINDOW(widget), event);
}

static gboolean main_window_configure(GtkWidget *widget, GdkEventConfigure *event)
{
    enum { ROOMY_WIDTH = 980 };
    widget_set_class(widget, "narrow", event->width < ROOMY_WIDTH);
    return GTK_WIDGET_CLASS(main_window_parent_class)->configure_event(widget, event);
}

static void main_window_destroy(GtkWidget *widget)
{
    MainWindow *self = PARLOUR_WINDOW(widget);
    g_clear_pointer(&self->alerts, alerts_free);
    g_clear_pointer(&self->theme, theme_free);
    GTK_WIDGET_CLASS(main_window_parent_class)->destroy(widget);
}

static void main_window_class_init(MainWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->destroy = main_window_destroy;
    widget_class->configure_event = main_window_configure;
    widget_class->delete_event = main_window_delete;
    widget_class->key_press_event = main_window_key_press;
    g_signal_new("done", PARLOUR_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_type_ensure(PARLOUR_TYPE_AVATAR);
    USE_TEMPLATE("window.ui");
    BIND_CHILD(MainWindow, profile);
    BIND_CHILD(MainWindow, export);
    BIND_CHILD(MainWindow, menu);
    BIND_CHILD(MainWindow, switcher);
    BIND_CHILD(MainWindow, app_name);
    BIND_CHILD(MainWindow, quiet);
    BIND_CHILD(MainWindow, avatar);
    BIND_CHILD(MainWindow, name);
    BIND_CHILD(MainWindow, column);
    BIND_CHILD(MainWindow, body);
    BIND_CHILD(MainWindow, sidebar);
    BIND_CHILD(MainWindow, pages);
    BIND_CALLBACK(on_profile);
    BIND_CALLBACK(on_menu);
    BIND_CALLBACK(on_page_changed);
}

static void main_window_init(MainWindow *self)
{
    self->theme = theme_new(gdk_screen_get_default());
    gtk_widget_init_template(GTK_WIDGET(self));

    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), actions, G_N_ELEMENTS(actions), self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "win", G_ACTION_GROUP(group));
}

static void add_contents(MainWindow *self, Lobby *lobby)
{
    gtk_stack_add_titled(self->pages, lobby_page_new(lobby), "lobby", C_("page", "Lobby"));
    self->notices = notices_new(lobby, GTK_WIDGET(self->pages));
    self->chat = chat_pane_new(lobby);
    self->status = status_line_new(lobby);
    gtk_container_add_with_properties(GTK_CONTAINER(self->body), GTK_WIDGET(self->notices),
                                      "position", 0, NULL);
    gtk_container_add(GTK_CONTAINER(self->sidebar), GTK_WIDGET(self->chat));
    gtk_container_add(GTK_CONTAINER(self->column), GTK_WIDGET(self->status));
    g_signal_connect_object(self, "notify::is-active", G_CALLBACK(chat_pane_refresh), self->chat,
                            G_CONNECT_SWAPPED);

    file_actions_install(GTK_WINDOW(self), self->pages, self->export, lobby);
    widget_listen(self, lobby, G_CALLBACK(on_event));
    widget_follow(self, lobby, update);
    gtk_header_bar_set_show_close_button(GTK_HEADER_BAR(gtk_window_get_titlebar(GTK_WINDOW(self))),
                                         TRUE);
    gtk_widget_show(self->menu);
    gtk_widget_show(self->profile);
    /* Left alone, GTK would focus an entry, whose blinking cursor draws frames. */
    gtk_widget_grab_focus(self->profile);
}

GtkWidget *main_window_open(Lobby *lobby)
{
    MainWindow *self = g_object_new(PARLOUR_TYPE_WINDOW, NULL);
    self->lobby = lobby;
    self->alerts = alerts_new(GTK_WINDOW(self), lobby);
    actions_install(GTK_WIDGET(self), lobby);

    /* The window manager places the window while its fonts, icons and contents are loaded. */
    gtk_widget_show(GTK_WIDGET(self));
    gdk_display_flush(gtk_widget_get_display(GTK_WIDGET(self)));
    add_contents(self, lobby);
    return GTK_WIDGET(self);
}
