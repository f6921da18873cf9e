#include "ui/gtk/library/library-view.h"

#include "src/app/assistant/reviews.h"
#include "ui/gtk/library/button-act.h"
#include "ui/gtk/library/library-list.h"
#include "ui/gtk/library/player-panel.h"

#include <glib/gi18n.h>

struct _LibraryView {
    GtkBox parent;
    PlayerPanel *panel;
    GtkEntry *search;
    GtkComboBoxText *games, *results;
    LibraryList *list;
    GtkLabel *empty_title, *empty_detail, *count;
    GtkWidget *filters, *scroller, *empty, *clear, *delete, *sources;

    App *app;
    gint64 revision;
    char *player; /* NULL unless this is a player's page */
    Key key;
    gboolean has_key;
    gboolean clearing;

    GPtrArray *ticked; /* of SavedGame; NULL until they are asked for */
    Position last;     /* of the first */
};

G_DEFINE_FINAL_TYPE(LibraryView, library_view, GTK_TYPE_BOX)

static const char *const result_titles[WANT_COUNT] = {
    [WANT_ANY] = N_("Any Result"),
    /* Translators: a choice of which games to list. */
    [WANT_WON] = N_("Wins"),
    /* Translators: a choice of which games to list. */
    [WANT_LOST] = N_("Losses"),
    /* Translators: a choice of which games to list. */
    [WANT_DRAWN] = N_("Draws"),
    [WANT_BLACK_WON] = N_("Black won"),
    [WANT_WHITE_WON] = N_("White won"),
    [WANT_NO_RESULT] = N_("No result"),
};

static int choice_of(GtkComboBoxText *combo)
{
    return gtk_combo_box_get_active(GTK_COMBO_BOX(combo));
}

static gboolean is_filtered(LibraryView *self)
{
    return gtk_entry_get_text_length(self->search) || choice_of(self->games) ||
           choice_of(self->results);
}

static LibraryFilter player_filter(LibraryView *self)
{
    return (LibraryFilter){.opponent = self->has_key ? &self->key : NULL,
                           .name = self->has_key ? NULL : self->player};
}

static void show_count(LibraryView *self)
{
    g_clear_pointer(&self->ticked, g_ptr_array_unref);
    guint games = library_list_length(self->list);
    guint selected = library_list_count_selected(self->list);
    g_autofree char *count =
        selected
            ? g_strdup_printf(ngettext("%u game selected", "%u games selected", selected), selected)
            : g_strdup_printf(ngettext("%u game", "%u games", games), games);
    label_set(self->count, games ? count : "");
    gtk_widget_set_visible(self->delete, selected > 0);
    gtk_widget_set_visible(self->sources, !selected && !self->player);
}

static void show_emptiness(LibraryView *self)
{
    gboolean empty = library_list_length(self->list) == 0, filtered = is_filtered(self);
    label_set(self->empty_title, filtered ? _("No game matches the search.") : _("No games yet"));
    label_show(self->empty_detail,
               filtered || self->player
                   ? NULL
                   : _("Every game that you play is kept here, to replay and review. You can also "
                       "import game files, or drop them on this window."));
    gtk_widget_set_visible(self->clear, filtered);
    gtk_widget_set_visible(self->filters, filtered || !empty);
    gtk_widget_set_visible(self->scroller, !empty);
    gtk_widget_set_visible(self->empty, empty);
}

static void search(LibraryView *self, gboolean keep_place)
{
    LibraryFilter filter = player_filter(self);
    int game = choice_of(self->games);
    filter.words = gtk_entry_get_text(self->search);
    filter.game = game > 0 ? game_at((gsize)game - 1) : NULL;
    filter.result = (WantedResult)choice_of(self->results);
    library_list_set(self->list, self->app, library_find(self->app->library, &filter), keep_place);
    show_emptiness(self);
    show_count(self);
}

static void show_record(LibraryView *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self->panel), self->player != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->search), self->player == NULL);
    if (!self->player)
        return;
    LibraryFilter filter = player_filter(self);
    g_autofree Results *results = library_results(self->app->library, &filter);
    player_panel_set(self->panel, self->player, filter.opponent, results);
}

void library_view_refresh(LibraryView *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)) ||
        library_revision(self->app->library) == self->revision)
        return;
    self->revision = library_revision(self->app->library);
    search(self, TRUE);
    show_record(self);
}

static void on_filter(LibraryView *self)
{
    if (self->clearing)
        return;
    search(self, FALSE);
    widget_announce(self, gtk_label_get_text(library_list_length(self->list) ? self->count
                                                                             : self->empty_title));
}

static void focus_list(LibraryView *self)
{
    if (library_list_length(self->list))
        gtk_widget_grab_focus(GTK_WIDGET(self->list));
    else
        gtk_widget_child_focus(is_filtered(self) ? self->empty : GTK_WIDGET(self),
                               GTK_DIR_TAB_FORWARD);
}

static void clear_filters(LibraryView *self)
{
    self->clearing = TRUE;
    gtk_entry_set_text(self->search, "");
    gtk_combo_box_set_active(GTK_COMBO_BOX(self->games), 0);
    gtk_combo_box_set_active(GTK_COMBO_BOX(self->results), WANT_ANY);
    self->clearing = FALSE;
    search(self, FALSE);
    focus_list(self);
}

void library_view_show_player(LibraryView *self, const char *name, const Key *key)
{
    g_free(self->player);
    self->player = g_strdup(name);
    self->has_key = key != NULL;
    self->key = key ? *key : (Key){0};
    show_record(self);
    clear_filters(self);
}

static void delete_selected(LibraryView *self)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) rows = library_list_selected(self->list);
    if (rows->len && library_delete_games(self->app->library, rows, &error)) {
        library_view_refresh(self);
        focus_list(self);
    }
    widget_report(self, error);
}

static void on_chosen(LibraryView *self, gint64 row)
{
    g_signal_emit_by_name(self, "chosen", row);
}

/* NULL if any is damaged, since a file without it would pass for whole. */
static GPtrArray *read_ticked(LibraryView *self)
{
    g_autoptr(GArray) rows = library_list_selected(self->list);
    g_autoptr(GPtrArray) games = g_ptr_array_new_with_free_func((GDestroyNotify)saved_game_free);
    for (guint i = 0; i < rows->len; i++) {
        g_autoptr(LibraryGame) game =
            library_game(self->app->library, g_array_index(rows, gint64, i));
        if (!game) {
            widget_act(self, "win.fail", _("Some stored games could not be read."));
            return NULL;
        }
        g_ptr_array_add(games, g_steal_pointer(&game->saved));
    }
    return g_steal_pointer(&games);
}

Exhibit library_view_exhibit(LibraryView *self)
{
    library_view_refresh(self);
    if (!self->ticked)
        self->ticked = read_ticked(self);
    if (!self->ticked || self->ticked->len == 0)
        return (Exhibit){0};
    const SavedGame *game = self->ticked->pdata[0];
    self->last = saved_game_position(game, game->length);
    if (self->ticked->len > 1)
        return (Exhibit){game, &self->last, .several = self->ticked, .app = self->app};
    return (Exhibit){game, &self->last, assistant_review(self->app->assistant, game)};
}

static gboolean step_back(LibraryView *self)
{
    if (library_list_count_selected(self->list))
        library_list_unselect(self->list);
    else if (is_filtered(self))
        clear_filters(self);
    else if (self->player)
        library_view_show_player(self, NULL, NULL);
    else
        return FALSE;
    return TRUE;
}

gboolean library_view_take_key(LibraryView *self, GdkEventKey *event)
{
    GtkWidget *entry = GTK_WIDGET(self->search);
    guint key = gdk_keyval_to_lower(event->keyval);
    GdkModifierType held = event->state & (GDK_CONTROL_MASK | GDK_MOD1_MASK);
    if (key == GDK_KEY_Escape)
        return step_back(self);
    if (gtk_widget_is_focus(entry))
        return FALSE;
    if (key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete) {
        delete_selected(self);
        return TRUE;
    }
    gboolean finding = held == GDK_CONTROL_MASK && key == GDK_KEY_f;
    gboolean typing = !held && g_unichar_isgraph(gdk_keyval_to_unicode(key));
    if (!gtk_widget_get_mapped(entry) || !(finding || typing))
        return FALSE;
    gtk_widget_grab_focus(entry);
    return finding;
}

static void library_view_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(library_view_parent_class)->map(widget);
    library_view_refresh(PARLOUR_LIBRARY_VIEW(widget));
}

static void library_view_grab_focus(GtkWidget *widget)
{
    focus_list(PARLOUR_LIBRARY_VIEW(widget));
}

static void library_view_finalize(GObject *object)
{
    LibraryView *self = PARLOUR_LIBRARY_VIEW(object);
    g_free(self->player);
    g_clear_pointer(&self->ticked, g_ptr_array_unref);
    G_OBJECT_CLASS(library_view_parent_class)->finalize(object);
}

static void library_view_class_init(LibraryViewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = library_view_finalize;
    GTK_WIDGET_CLASS(klass)->map = library_view_map;
    GTK_WIDGET_CLASS(klass)->grab_focus = library_view_grab_focus;
    g_signal_new("chosen", PARLOUR_TYPE_LIBRARY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_INT64);
    g_type_ensure(PARLOUR_TYPE_LIBRARY_LIST);
    g_type_ensure(PARLOUR_TYPE_PLAYER_PANEL);
    USE_TEMPLATE("library/library-view.ui");
    BIND_CHILD(LibraryView, panel);
    BIND_CHILD(LibraryView, search);
    BIND_CHILD(LibraryView, games);
    BIND_CHILD(LibraryView, results);
    BIND_CHILD(LibraryView, list);
    BIND_CHILD(LibraryView, empty_title);
    BIND_CHILD(LibraryView, empty_detail);
    BIND_CHILD(LibraryView, count);
    BIND_CHILD(LibraryView, filters);
    BIND_CHILD(LibraryView, scroller);
    BIND_CHILD(LibraryView, empty);
    BIND_CHILD(LibraryView, clear);
    BIND_CHILD(LibraryView, delete);
    BIND_CHILD(LibraryView, sources);
    BIND_CALLBACK(on_filter);
    BIND_CALLBACK(on_chosen);
    BIND_CALLBACK(focus_list);
    BIND_CALLBACK(show_count);
    BIND_CALLBACK(clear_filters);
    BIND_CALLBACK(delete_selected);
    BIND_CALLBACK(button_act);
}

static void library_view_init(LibraryView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->revision = -1;
    self->clearing = TRUE;
    gtk_combo_box_text_append_text(self->games, _("Any Game"));
    for (gsize i = 0; game_at(i); i++)
        gtk_combo_box_text_append_text(self->games, _(game_at(i)->title));
    for (int i = 0; i < WANT_COUNT; i++)
        gtk_combo_box_text_append_text(self->results, _(result_titles[i]));
    gtk_combo_box_set_active(GTK_COMBO_BOX(self->games), 0);
    gtk_combo_box_set_active(GTK_COMBO_BOX(self->results), WANT_ANY);
    self->clearing = FALSE;
}

LibraryView *library_view_new(App *app)
{
    LibraryView *self = g_object_new(PARLOUR_TYPE_LIBRARY_VIEW, NULL);
    self->app = app;
    return self;
}
