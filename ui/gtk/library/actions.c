#include "ui/gtk/library/actions.h"

#include "engine/formats/charset.h"
#include "src/app/assistant/reviews.h"
#include "src/app/games/games.h"
#include "src/app/library/import-words.h"
#include "src/app/library/imports.h"
#include "src/app/library/library.h"
#include "src/match/saved-match.h"
#include "ui/gtk/library/chooser.h"
#include "ui/gtk/library/games-page.h"

#include <glib/gi18n.h>

#define FILES_KEY "parlour-files"

/* Most files are read within this time, and a word about waiting would only flash past. */
enum { QUICK_READING_MS = 200 };

typedef struct {
    GtkWindow *window;
    GtkStack *pages;
    GtkWidget *button;
    App *app;
    WindowSettings *settings;
    GamesPage *page;
    gboolean destroyed;

    GCancellable *reading; /* these two are NULL unless something is being read */
    char *title;
    guint quick;        /* the timer, until the reading turns out to be slow */
    gboolean importing; /* whether what is being read is meant for the library */
} Files;

static void open_source(Files *self, const Source *source);

static gboolean shows_page(Files *self)
{
    return gtk_stack_get_visible_child(self->pages) == GTK_WIDGET(self->page);
}

static void remember_encoding(Files *self, const char *name)
{
    g_object_set(self->settings, "encoding", name, NULL);
}

static FileView *open_view(Files *self)
{
    FileView *view = games_page_file(self->page);
    if (view)
        return view;
    view = file_view_new(self->window, self->app);
    g_signal_connect_swapped(view, "reread", G_CALLBACK(open_source), self);
    g_signal_connect_swapped(view, "encoding", G_CALLBACK(remember_encoding), self);
    games_page_cover(self->page, GTK_WIDGET(view));
    return view;
}

static void bring_to_front(Files *self)
{
    widget_act(self->window, "win.page", "games");
    gtk_widget_grab_focus(GTK_WIDGET(self->page));
}

static void leave_page(Files *self)
{
    const Session *session = games_session(self->app->games);
    widget_act(self->window, "win.page",
               session && session_state(session) == SESSION_ACTIVE ? "play" : "lobby");
}

static void stop_reading(Files *self)
{
    g_cancellable_cancel(self->reading);
    g_clear_object(&self->reading);
    g_clear_pointer(&self->title, g_free);
    g_clear_handle_id(&self->quick, g_source_remove);
}

static gboolean on_slow(gpointer data)
{
    Files *self = data;
    self->quick = 0;
    file_view_wait(open_view(self), self->title);
    bring_to_front(self);
    return G_SOURCE_REMOVE;
}

/* Games are looked over first if any was left out, or if their rules or their names are in doubt.
 */
static gboolean import_at_once(Files *self, const Reading *reading)
{
    return self->importing && !reading->problem_count && !reading->warnings->len &&
           !reading->sample &&
           library_import(self->app->library, reading->games, reading->source.title, NULL);
}

/* After a slow reading the page is up already, and whoever has left it is not called back. */
static void on_read(GObject *unused, GAsyncResult *result, gpointer data)
{
    g_autoptr(Reading) reading = reading_finish(result);
    if (!reading)
        return;
    Files *self = data;
    gboolean quick = self->quick != 0;
    stop_reading(self);
    FileView *view = games_page_file(self->page);
    if (!reading->recognised || import_at_once(self, reading)) {
        if (view && !file_view_stop_waiting(view))
            games_page_cover(self->page, NULL);
        for (guint i = 0; i < reading->problems->len; i++)
            widget_act(self->window, reading->source.text ? "win.report" : "win.fail",
                       reading->problems->pdata[i]);
        return;
    }
    file_view_show(open_view(self), g_steal_pointer(&reading));
    if (quick || shows_page(self))
        bring_to_front(self);
}

static void open_source(Files *self, const Source *source)
{
    stop_reading(self);
    widget_act(self->window, "win.report", NULL);
    self->reading = g_cancellable_new();
    self->importing = FALSE;
    self->title = g_strdup(source->title);
    self->quick = g_timeout_add(QUICK_READING_MS, on_slow, self);
    reading_start(source, self->reading, on_read, self);
}

void file_actions_open_as(gpointer window, char **paths, const char *encoding)
{
    Files *self = g_object_get_data(G_OBJECT(window), FILES_KEY);
    g_autofree char *title = import_title(paths), *remembered = NULL;
    g_object_get(self->settings, "encoding", &remembered, NULL);
    Source source = {title, paths, .encoding = (char *)encoding, .overrule = encoding != NULL};
    if (!encoding && *remembered && charset_is_known(remembered))
        source.encoding = remembered;
    open_source(self, &source);
}

void file_actions_open(gpointer window, char **paths)
{
    file_actions_open_as(window, paths, NULL);
}

static void import_files(gpointer window, char **paths)
{
    Files *self = g_object_get_data(window, FILES_KEY);
    file_actions_open(window, paths);
    self->importing = TRUE;
}

static void open_uris(Files *self, char **uris)
{
    g_auto(GStrv) paths = g_new0(char *, g_strv_length(uris) + 1);
    for (guint i = 0; uris[i]; i++) {
        paths[i] = g_filename_from_uri(uris[i], NULL, NULL);
        if (!paths[i]) {
            widget_act(self->window, "win.report",
                       _("That is a link. Save the file on this computer, and then open it."));
            return;
        }
    }
    file_actions_open(self->window, paths);
}

static void open_text(Files *self, const char *text, char *title)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    open_source(self, &(Source){title, .text = bytes});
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
        widget_act(self->window, "win.report",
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

static void act_close(GSimpleAction *action, GVariant *unused, gpointer data)
{
    Files *self = data;
    if (!shows_page(self))
        return;
    stop_reading(self);
    games_page_cover(self->page, NULL);
}

/* With the notes that the user has made on it. */
static SavedGame *game_on_board(Files *self, const Match *match)
{
    g_autoptr(SavedGame) played = match_to_saved(match);
    gint64 row = library_row(self->app->library, match_id(match));
    g_autoptr(LibraryGame) kept = row ? library_game(self->app->library, row) : NULL;
    return kept && kept->annotated ? g_steal_pointer(&kept->saved) : g_steal_pointer(&played);
}

/* Acts on the game that the Games page has on show while it is up, and otherwise on the game on the
 * board. */
static void act_export(GSimpleAction *action, GVariant *format, gpointer data)
{
    static const struct {
        const char *name;
        ExportFunc *run;
    } exports[] = {
        {"copy-game", export_copy_game},
        {"copy-position", export_copy_position},
        {"save-game", export_save_game},
        {"save-picture", export_save_picture},
    };
    Files *self = data;
    const Session *session = games_session(self->app->games);
    g_autoptr(SavedGame) played = NULL;
    Exhibit exhibit = {0};
    if (shows_page(self)) {
        exhibit = games_page_exhibit(self->page);
    } else if (session) {
        played = game_on_board(self, session_match(session));
        exhibit = (Exhibit){played, match_position(session_match(session)),
                            assistant_review(self->app->assistant, played)};
    }
    const char *name = g_action_get_name(G_ACTION(action));
    if (!exhibit.game) {
        widget_act(self->window, "win.report", _("There is no game to copy or save."));
        return;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(exports); i++) {
        if (g_str_equal(name, exports[i].name)) {
            exports[i].run(self->window, exhibit, g_variant_get_string(format, NULL));
            return;
        }
    }
    export_menu_open(self->button, exhibit);
}

static const GActionEntry actions[] = {
    {"import", act_import, "s"},        {"open", act_open, "s"},
    {"paste", act_paste, "s"},          {"close", act_close, "s"},
    {"menu", act_export, "s"},          {"copy-game", act_export, "s"},
    {"copy-position", act_export, "s"}, {"save-game", act_export, "s"},
    {"save-picture", act_export, "s"},
};

/* Text has the first claim on the keys that copy and paste. */
static gboolean text_wants(GtkWidget *focus, guint key)
{
    if (!focus || !gtk_widget_get_mapped(focus))
        return FALSE;
    if (GTK_IS_LABEL(focus))
        return key == GDK_KEY_c && gtk_label_get_selection_bounds(GTK_LABEL(focus), NULL, NULL);
    return (GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus)) &&
           (key == GDK_KEY_c || key == GDK_KEY_v);
}

static gboolean on_key(Files *self, GdkEventKey *event)
{
    static const struct {
        guint key;
        GdkModifierType modifiers;
        const char *action;
    } shortcuts[] = {
        {GDK_KEY_o, GDK_CONTROL_MASK, "file.open"},
        {GDK_KEY_v, GDK_CONTROL_MASK, "file.paste"},
        {GDK_KEY_w, GDK_CONTROL_MASK, "file.close"},
        {GDK_KEY_s, GDK_CONTROL_MASK, "file.save-game"},
        {GDK_KEY_c, GDK_CONTROL_MASK, "file.copy-game"},
        {GDK_KEY_c, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "file.copy-position"},
    };
    GdkModifierType modifiers = event->state & gtk_accelerator_get_default_mod_mask();
    GtkWidget *focus = gtk_window_get_focus(self->window);
    guint key = gdk_keyval_to_lower(event->keyval);
    if (gtk_grab_get_current() || text_wants(focus, key))
        return GDK_EVENT_PROPAGATE;
    for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        if (key == shortcuts[i].key && modifiers == shortcuts[i].modifiers) {
            widget_act(self->window, shortcuts[i].action, writer_at(0)->name);
            return GDK_EVENT_STOP;
        }
    }
    if (!shows_page(self))
        return GDK_EVENT_PROPAGATE;
    if (games_page_take_key(self->page, event))
        return GDK_EVENT_STOP;
    if (key != GDK_KEY_Escape)
        return GDK_EVENT_PROPAGATE;
    leave_page(self);
    return GDK_EVENT_STOP;
}

static void on_destroy(Files *self)
{
    self->destroyed = TRUE;
    stop_reading(self);
}

void file_actions_install(GtkWindow *window, GtkStack *pages, GtkWidget *button, App *app,
                          WindowSettings *settings)
{
    GtkWidget *widget = GTK_WIDGET(window);
    Files *self = g_new(Files, 1);
    *self = (Files){window, pages, button, app, settings, games_page_new(window, app)};
    gtk_stack_add_titled(pages, GTK_WIDGET(self->page), "games", C_("page", "Games"));
    g_object_set_data_full(G_OBJECT(window), FILES_KEY, self, g_free);
    g_signal_connect_swapped(window, "destroy", G_CALLBACK(on_destroy), self);
    g_signal_connect_swapped(window, "key-press-event", G_CALLBACK(on_key), self);

    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), actions, G_N_ELEMENTS(actions), self);
    gtk_widget_insert_action_group(widget, "file", G_ACTION_GROUP(group));

    gtk_drag_dest_set(widget, GTK_DEST_DEFAULT_ALL, NULL, 0, GDK_ACTION_COPY);
    gtk_drag_dest_add_uri_targets(widget);
    gtk_drag_dest_add_text_targets(widget);
    g_signal_connect_swapped(window, "drag-data-received", G_CALLBACK(on_dropped), self);
}
