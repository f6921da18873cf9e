#include "ui/gtk/shell/window-private.h"

#include "src/app/app.h"
#include "src/app/guests/guests.h"
#include "src/common/event.h"
#include "src/view/shell/shell.h"
#include "ui/gtk/library/actions.h"
#include "ui/gtk/lobby/lobby-page.h"
#include "ui/gtk/play/game-panel.h"
#include "ui/gtk/play/no-game.h"
#include "ui/gtk/tournament/actions.h"
#include "ui/gtk/tournament/cards.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(MainWindow, main_window, GTK_TYPE_APPLICATION_WINDOW)

/* The header bar, the sidebar and the status line, as they depend on the pages. */
static void update_frame(MainWindow *self)
{
    gtk_widget_set_visible(self->export, shows_game(self) || shows_files(self));
    gtk_widget_set_visible(GTK_WIDGET(self->sidebar), !shows_wide_page(self));
    if (!self->play)
        return;
    gtk_widget_set_visible(GTK_WIDGET(self->chat), !shows_local_game(self));
    gtk_widget_set_visible(GTK_WIDGET(self->status), !shows_local_game(self) || self->hosting);
}

static void update_accent(MainWindow *self, const ShellView *view)
{
    theme_set_accent(self->theme, shows_game(self) ? view->accent_at_board : view->accent);
}

/* The page "play" holds the game, or else the ways to start one. */
static void update_table(MainWindow *self, const ShellView *view)
{
    gboolean in_use = self->play && view->has_game;
    if (!in_use && !self->no_game && shows_page(self, "play")) {
        self->no_game = no_game_new(self->app);
        gtk_container_add(GTK_CONTAINER(self->table), self->no_game);
    }
    if (self->no_game)
        gtk_widget_set_visible(self->no_game, !in_use);
    if (self->play)
        gtk_widget_set_visible(GTK_WIDGET(self->play), in_use);
}

static void on_page_changed(MainWindow *self)
{
    if (gtk_widget_in_destruction(GTK_WIDGET(self)))
        return;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const ShellView *view = shell_view(pool);
    update_table(self, view);
    update_frame(self);
    if (shows_files(self))
        gtk_widget_grab_focus(gtk_stack_get_visible_child(self->pages));
    if (!self->play)
        return;
    gtk_widget_set_visible(self->game_panel, shows_game(self));
    update_accent(self, view);
    if (is_typing(self))
        return;
    chat_pane_show(self->chat, shows_game(self) ? SCOPE_GAME : SCOPE_LOBBY, NULL);
    if (shows_game(self))
        play_page_focus(self->play);
}

static void add_game_widgets(MainWindow *self)
{
    self->game_panel = game_panel_new(self->app);
    gtk_container_add_with_properties(GTK_CONTAINER(self->sidebar), self->game_panel, "position", 0,
                                      NULL);
    self->play = play_page_new(self->app);
    gtk_container_add(GTK_CONTAINER(self->table), GTK_WIDGET(self->play));
}

static void update_pages(MainWindow *self, const ShellView *view)
{
    self->local = view->local;
    self->hosting = view->hosting;
    if (view->has_game && !self->play)
        add_game_widgets(self);
    if (view->has_game) {
        self->page_after = view->page_after;
    } else if (shows_game(self)) {
        /* The other page may be hidden. */
        gtk_stack_set_visible_child_name(self->pages, "lobby");
        widget_activate_action(self, "win.page", "s", self->page_after);
    }
    update_table(self, view);
    update_frame(self);
    if (view->has_game && self->game_started) {
        gtk_stack_set_visible_child_name(self->pages, "play");
        on_page_changed(self);
    }
    self->game_started = FALSE;
}

static void update(gpointer widget)
{
    MainWindow *self = widget;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const ShellView *view = shell_view(pool);
    avatar_set(self->avatar, &view->key, view->name);
    label_set(self->name, view->label);
    widget_set_spoken_name(self->profile, view->spoken);
    gtk_widget_set_visible(self->quiet, view->do_not_disturb);
    gtk_widget_set_visible(self->visitor, view->visitor);
    update_pages(self, view);
    update_accent(self, view);
    if (g_strcmp0(gtk_window_get_title(GTK_WINDOW(self)), view->title) != 0)
        gtk_window_set_title(GTK_WINDOW(self), view->title);
}

static void on_event(MainWindow *self, const Event *event)
{
    if (event->kind == EVENT_START)
        self->game_started = TRUE;
    else if (event->kind == EVENT_QUIT && guests_count_present(self->app->guests) > 0)
        widget_activate_action(self, "win.quit", NULL);
    else if (event->kind == EVENT_QUIT)
        g_signal_emit_by_name(self, "done");
}

static gboolean main_window_delete(GtkWidget *widget, GdkEventAny *event)
{
    widget_activate_action(widget, "win.quit", NULL);
    return GDK_EVENT_STOP;
}

static void lay_out_for(GtkWidget *widget, int width)
{
    enum { ROOMY_WIDTH = 980 };
    widget_set_class(widget, "narrow", width < ROOMY_WIDTH);
}

static gboolean main_window_configure(GtkWidget *widget, GdkEventConfigure *event)
{
    lay_out_for(widget, event->width);
    return GTK_WIDGET_CLASS(main_window_parent_class)->configure_event(widget, event);
}

static void main_window_size_allocate(GtkWidget *widget, GtkAllocation *allocation)
{
    GTK_WIDGET_CLASS(main_window_parent_class)->size_allocate(widget, allocation);
    window_note_size(PARLOUR_WINDOW(widget));
}

/* GtkWindow has hidden itself by the time it is destroyed, and is then no longer maximised. */
static void main_window_unmap(GtkWidget *widget)
{
    window_store_size(PARLOUR_WINDOW(widget));
    GTK_WIDGET_CLASS(main_window_parent_class)->unmap(widget);
}

static void main_window_destroy(GtkWidget *widget)
{
    MainWindow *self = PARLOUR_WINDOW(widget);
    g_clear_pointer(&self->attention, attention_free);
    GTK_WIDGET_CLASS(main_window_parent_class)->destroy(widget);
}

static void main_window_class_init(MainWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->destroy = main_window_destroy;
    widget_class->configure_event = main_window_configure;
    widget_class->size_allocate = main_window_size_allocate;
    widget_class->unmap = main_window_unmap;
    widget_class->delete_event = main_window_delete;
    widget_class->key_press_event = window_take_key;
    g_signal_new("done", PARLOUR_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_type_ensure(PARLOUR_TYPE_AVATAR);
    USE_TEMPLATE("shell/window.ui");
    BIND_CHILD(MainWindow, profile);
    BIND_CHILD(MainWindow, invite);
    BIND_CHILD(MainWindow, export);
    BIND_CHILD(MainWindow, menu);
    BIND_CHILD(MainWindow, quiet);
    BIND_CHILD(MainWindow, visitor);
    BIND_CHILD(MainWindow, avatar);
    BIND_CHILD(MainWindow, name);
    BIND_CHILD(MainWindow, column);
    BIND_CHILD(MainWindow, body);
    BIND_CHILD(MainWindow, sidebar);
    BIND_CHILD(MainWindow, pages);
    BIND_CHILD(MainWindow, table);
    BIND_CALLBACK(on_page_changed);
}

static void main_window_init(MainWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void add_contents(MainWindow *self, App *app)
{
    gtk_stack_add_titled(self->pages, lobby_page_new(app), "lobby", C_("page", "Lobby"));
    gtk_stack_add_titled(self->pages, GTK_WIDGET(self->table), "play", C_("page", "Play"));
    self->toasts = toasts_new(app, GTK_WIDGET(self->pages));
    toast_set_handler(self, toasts_show, self->toasts);
    self->chat = chat_pane_new(app);
    self->status = status_line_new(app);
    gtk_container_add_with_properties(GTK_CONTAINER(self->body), GTK_WIDGET(self->toasts),
                                      "position", 0, NULL);
    gtk_container_add(GTK_CONTAINER(self->sidebar), GTK_WIDGET(self->chat));
    gtk_container_add(GTK_CONTAINER(self->column), GTK_WIDGET(self->status));
    g_signal_connect_object(self, "notify::is-active", G_CALLBACK(chat_pane_refresh), self->chat,
                            G_CONNECT_SWAPPED);

    file_actions_install(GTK_WINDOW(self), self->pages, self->export, app, self->settings);
    tournament_actions_install(GTK_WINDOW(self), self->pages, self->menu, app);
    gtk_container_add_with_properties(GTK_CONTAINER(self->toasts),
                                      tournament_call_new(app, self->pages), "position", 0, NULL);
}

GtkWidget *main_window_new(GtkApplication *application, App *app, GSettings *settings, Theme *theme)
{
    MainWindow *self = g_object_new(PARLOUR_TYPE_WINDOW, "application", application, NULL);
    self->app = app;
    self->settings = settings;
    self->theme = theme;
    window_restore_size(self);
    /* Until its size is reported, the roomy layout could force a small window wider. */
    lay_out_for(GTK_WIDGET(self), self->width);
    window_install_actions(self);
    window_install_guests(self);
    add_contents(self, app);
    self->attention = attention_new(GTK_WINDOW(self), self->toasts, app, settings);
    widget_listen(self, app, G_CALLBACK(on_event));
    widget_follow(self, app, update);
    /* Left alone, GTK would focus an entry, whose blinking cursor draws frames. */
    gtk_widget_grab_focus(self->profile);
    return GTK_WIDGET(self);
}
