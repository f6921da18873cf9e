#include "ui/gtk/library/actions.h"

#include "src/view/library/games-page.h"
#include "src/view/library/opened-file.h"
#include "ui/gtk/library/chooser.h"
#include "ui/gtk/library/export.h"
#include "ui/gtk/library/games-page.h"

#include <glib/gi18n.h>

#define FILES_KEY "parlour-files"

typedef struct {
    GtkWindow *window;
    GtkStack *pages;
    GtkWidget *button;
    App *app;
    GSettings *settings;
    GamesPage *page;
    guint dropping; /* the source that will let files be dropped, or 0 */
    gboolean destroyed;
} Files;

static gboolean shows_page(Files *self)
{
    return gtk_stack_get_visible_child(self->pages) == GTK_WIDGET(self->page);
}

/* With no `charset`, it is the one that was last chosen. */
static void open_paths(gpointer window, const char *command, char **paths, const char *charset)
{
    Files *self = g_object_get_data(window, FILES_KEY);
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    g_autofree char *remembered = g_settings_get_string(self->settings, "encoding");
    toast_refuse(window, NULL);
    widget_send(window,
                &(Request){command, {pool_paths(pool, paths), charset ? charset : remembered}});
}

void file_actions_open_as(gpointer window, char **paths, const char *encoding)
{
    open_paths(window, encoding ? "library open-in" : "library open", paths, encoding);
}

void file_actions_open(gpointer window, char **paths)
{
    file_actions_open_as(window, paths, NULL);
}

static void import_files(gpointer window, char **paths)
{
    open_paths(window, "library open-to-import", paths, NULL);
}

static void open_uris(Files *self, char **uris)
{
    g_auto(GStrv) paths = g_new0(char *, g_strv_length(uris) + 1);
    for (guint i = 0; uris[i]; i++) {
        paths[i] = g_filename_from_uri(uris[i], NULL, NULL);
        if (!paths[i]) {
            toast_refuse(self->window,
                         _("That is a link. Save the file on this computer, and then open it."));
            return;
        }
    }
    file_actions_open(self->window, paths);
}

static void open_text(Files *self, const char *text, const char *title)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    toast_refuse(self->window, NULL);
    widget_send(self->window, &(Request){"library open-text", {title, valid}});
}

/* The clipboard's owner may answer after the window has closed, so a request holds a reference to
 * that. NULL if it has closed. */
static Files *files_to_paste_in(GtkWindow *window)
{
    Files *self = g_object_get_data(G_OBJECT(window), FILES_KEY);
    return self->destroyed ? NULL : self;
}

static void on_pasted_text(GtkClipboard *clipboard, const char *text, gpointer data)
{
    g_autoptr(GtkWindow) window = data;
    Files *self = files_to_paste_in(window);
    if (self && text)
        open_text(self, text, _("Pasted text"));
    else if (self)
        toast_refuse(self->window,
                     _("There is nothing to paste. Copy a game, its moves or a game file first."));
}

static void on_pasted_uris(GtkClipboard *clipboard, char **uris, gpointer data)
{
    g_autoptr(GtkWindow) window = data;
    Files *self = files_to_paste_in(window);
    if (self && uris && *uris)
        open_uris(self, uris);
    else if (self)
        gtk_clipboard_request_text(clipboard, on_pasted_text, g_steal_pointer(&window));
}

static void on_dropped(Files *self, GdkDragContext *context, int x, int y, GtkSelectionData *drop)
{
    g_auto(GStrv) uris = gtk_selection_data_get_uris(drop);
    g_autofree char *text = (char *)gtk_selection_data_get_text(drop);
    if (uris && *uris)
        open_uris(self, uris);
    else if (text)
        open_text(self, text, _("Dropped text"));
}

static void act_open(GSimpleAction *action, GVariant *unused, gpointer data)
{
    Files *self = data;
    chooser_open(self->window, _("Open a Game"), TRUE, file_actions_open);
}

static void act_import(GSimpleAction *action, GVariant *unused, gpointer data)
{
    Files *self = data;
    chooser_open(self->window, _("Import Games"), TRUE, import_files);
}

static void act_paste(GSimpleAction *action, GVariant *unused, gpointer data)
{
    Files *self = data;
    gtk_clipboard_request_uris(gtk_clipboard_get(GDK_SELECTION_CLIPBOARD), on_pasted_uris,
                               g_object_ref(self->window));
}

static void act_remember_charset(GSimpleAction *action, GVariant *name, gpointer data)
{
    Files *self = data;
    g_settings_set_value(self->settings, "encoding", name);
}

/* What the Games page has on show while it is up, and otherwise the game on the board. It says why
 * if there is nothing. */
static Exhibit find_exhibit(Files *self, Pool *pool)
{
    g_autoptr(GError) error = NULL;
    Exhibit exhibit =
        shows_page(self) ? games_page_exhibit(self->page, pool, &error) : exhibit_of_board(pool);
    if (error)
        toast_fail(self->window, error->message);
    else if (!exhibit_check(exhibit, &error))
        widget_report(self->window, error);
    return exhibit;
}

static void export(Files *self, ExportFunc *run, GVariant *format)
{
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    Exhibit exhibit = find_exhibit(self, pool);
    if (exhibit.game)
        run(self->window, pool, exhibit, format ? g_variant_get_string(format, NULL) : "");
}

static void act_copy_games(GSimpleAction *action, GVariant *format, gpointer self)
{
    export(self, copy_games, format);
}

static void act_copy_position(GSimpleAction *action, GVariant *format, gpointer self)
{
    export(self, copy_position, format);
}

static void act_save_games(GSimpleAction *action, GVariant *format, gpointer self)
{
    export(self, save_games, format);
}

static void act_save_picture(GSimpleAction *action, GVariant *format, gpointer self)
{
    export(self, save_picture, format);
}

static void act_export_menu(GSimpleAction *action, GVariant *unused, gpointer data)
{
    Files *self = data;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    Exhibit exhibit = find_exhibit(self, pool);
    if (!exhibit.game)
        return;
    ExportChoices choices = export_choices(pool, exhibit);
    export_menu_open(self->button, &choices);
}

static const GActionEntry actions[] = {
    {"open-file", act_open},
    {"import-file", act_import},
    {"paste-game", act_paste},
    {"remember-charset", act_remember_charset, "s"},
    {"export-menu", act_export_menu},
    {"copy-game", act_copy_games},
    {"copy-game-as", act_copy_games, "s"},
    {"copy-position", act_copy_position},
    {"save-game", act_save_games},
    {"save-game-as", act_save_games, "s"},
    {"save-picture", act_save_picture, "s"},
};

/* GTK waits here for the desktop's portal, and so the window is drawn first. */
static gboolean accept_drops(gpointer data)
{
    Files *self = data;
    GtkWidget *window = GTK_WIDGET(self->window);
    self->dropping = 0;
    gtk_drag_dest_set(window, GTK_DEST_DEFAULT_ALL, NULL, 0, GDK_ACTION_COPY);
    gtk_drag_dest_add_uri_targets(window);
    gtk_drag_dest_add_text_targets(window);
    return G_SOURCE_REMOVE;
}

static void on_destroy(Files *self)
{
    g_clear_handle_id(&self->dropping, g_source_remove);
    self->destroyed = TRUE;
}

void file_actions_install(GtkWindow *window, GtkStack *pages, GtkWidget *button, App *app,
                          GSettings *settings)
{
    Files *self = g_new(Files, 1);
    *self = (Files){window, pages, button, app, settings, games_page_new(window, app)};
    gtk_stack_add_titled(pages, GTK_WIDGET(self->page), "games", C_("page", "Games"));
    g_object_set_data_full(G_OBJECT(window), FILES_KEY, self, g_free);
    g_signal_connect_swapped(window, "destroy", G_CALLBACK(on_destroy), self);

    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), self);

    self->dropping = g_idle_add_full(G_PRIORITY_LOW, accept_drops, self, NULL);
    g_signal_connect_swapped(window, "drag-data-received", G_CALLBACK(on_dropped), self);
}
