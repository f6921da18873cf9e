/* What the window's layout shares with its actions and keys. */
#pragma once

#include "ui/gtk/chat/chat-pane.h"
#include "ui/gtk/network/status-line.h"
#include "ui/gtk/play/play-page.h"
#include "ui/gtk/shell/attention.h"
#include "ui/gtk/shell/theme.h"
#include "ui/gtk/shell/toasts.h"
#include "ui/gtk/shell/window.h"
#include "ui/gtk/widgets/avatar.h"

struct _MainWindow {
    GtkApplicationWindow parent;
    GtkWidget *profile, *invite, *export, *menu, *quiet, *visitor;
    Avatar *avatar;
    GtkLabel *name;
    GtkBox *column, *body, *sidebar, *table;
    GtkStack *pages;

    Toasts *toasts;
    ChatPane *chat;
    StatusLine *status;
    PlayPage *play; /* these two are NULL until the first game */
    GtkWidget *game_panel;
    GtkWidget *no_game; /* on the table between games; NULL until it is first seen */
    GtkWidget *leave_dialog, *preferences, *shortcuts, *help, *about; /* NULL unless they are up */
    GtkWidget *who, *invitation;                                      /* likewise */

    App *app;
    GSettings *settings;
    Theme *theme;
    Attention *attention;
    gboolean game_started; /* since the last update */
    gboolean local;        /* whether the game on the board is */
    gboolean hosting;
    const char *page_after; /* that game */
    gboolean awake;         /* the desktop has been asked not to sleep */
    guint awake_cookie;     /* its answer, or 0 */
    int width, height;      /* while it is not maximised */
};

static inline gboolean is_typing(MainWindow *self)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    return GTK_IS_ENTRY(focus) && gtk_widget_get_mapped(focus) &&
           gtk_entry_get_text_length(GTK_ENTRY(focus)) > 0;
}

static inline gboolean shows_page(MainWindow *self, const char *name)
{
    return g_strcmp0(gtk_stack_get_visible_child_name(self->pages), name) == 0;
}

static inline gboolean shows_game(MainWindow *self)
{
    return self->play && gtk_widget_get_visible(GTK_WIDGET(self->play)) && shows_page(self, "play");
}

static inline gboolean shows_local_game(MainWindow *self)
{
    return self->local && shows_game(self);
}

static inline gboolean shows_files(MainWindow *self)
{
    return shows_page(self, "games");
}

/* Whether the page takes the chat's room too. */
static inline gboolean shows_wide_page(MainWindow *self)
{
    return shows_files(self) || shows_page(self, "tournament");
}

void window_restore_size(MainWindow *self);
void window_note_size(MainWindow *self);
void window_store_size(MainWindow *self);

/* The "win" actions. */
void window_install_actions(MainWindow *self);

/* The button and the action that invite guests. */
void window_install_guests(MainWindow *self);

gboolean window_take_key(GtkWidget *widget, GdkEventKey *event);
